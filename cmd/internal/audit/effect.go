package audit

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/skills"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Effect says what became of one card that two sets both have: its odds, the
// play that its other ratings govern, and what is printed on it.
func Effect(before, after *Index, key Key) []Section {
	old, now := before.Card(key), after.Card(key)
	change := compare(old, now)
	sections := []Section{plateEffect(old, now, change)}
	if rows := skillEffect(before.skills(), after.skills(), key); rows != nil {
		sections = append(sections, Section{Title: "In the field and on the bases", Layout: Prose, Head: []string{"", "Change"}, Rows: rows,
			Notes: []string{"These are read from the game's charts, with average players around him."}})
	}
	printed := Section{Title: "On the card", Layout: Columns, Head: []string{"", "Before", "", "After"}}
	for _, c := range change.Ratings {
		printed.Rows = append(printed.Rows, []string{c.What, c.Was(), "→", c.Is()})
	}
	if len(change.Rows) > 0 {
		printed.Notes = []string{"The rows change too. They are fitted again around the ratings, to keep him as near his target as they can."}
	} else if printed.Rows == nil {
		printed.Notes = []string{"No rating or row changes."}
	}
	return append(sections, printed)
}

func plateEffect(old, now *Card, change CardChange) Section {
	s := Section{Title: "At the plate", Layout: Figures, Head: stepHead}
	if old.Odds == now.Odds {
		s.Notes = []string{"His odds stay at " + change.New.slashLine() + "."}
		return s
	}
	for _, split := range []struct {
		name    bb.Split
		was, is bb.Odds
	}{{bb.SplitAll, old.Odds.Overall, now.Odds.Overall}, {bb.SplitVsLeft, old.Odds.VsLeft, now.Odds.VsLeft}, {bb.SplitVsRight, old.Odds.VsRight, now.Odds.VsRight}} {
		was, is := old.rates(split.was), now.rates(split.is)
		s.Rows = append(s.Rows, []string{splitTitles[split.name]}, was.cells("  before", rate), is.cells("  after", rate), is.minus(was).cells("  change", signedRate))
	}
	s.Notes = []string{"For his club: " + change.Effect() + "."}
	return s
}

// skillEffect lists the figures that moved. They are given as changes, since a fielder's mean something only beside another's.
func skillEffect(before, after *skills.Set, key Key) (rows [][]string) {
	add := func(what string, was, is bb.Fixed, per float64) {
		if text := fmt.Sprintf("%+.1f", per*(is-was).Float()); text[1:] != "0.0" {
			rows = append(rows, []string{what, text})
		}
	}
	addRunners := func(whose string, was, is skills.Runners) {
		add("Safe steals in 100 tries, "+whose, was.StealSuccess, is.StealSuccess, 100)
		add("Extra bases in 100 chances, less the outs, "+whose, was.ExtraBases, is.ExtraBases, 100)
		add("Double plays in 100 ground balls, "+whose, was.DoublePlays, is.DoublePlays, 100)
	}
	if key.Role == bb.Pitcher {
		was, is := before.Pitchers[key.ID], after.Pitchers[key.ID]
		addRunners("against him", was.Against, is.Against)
		add("Batters in a start before he can tire", whole(was.Endurance), whole(is.Endurance), 1)
		return rows
	}
	was, is := before.Batters[key.ID], after.Batters[key.ID]
	if was == nil || is == nil {
		return nil
	}
	if was.Attempts > 0 {
		add("Steal attempts, for each 100 that he made before", bb.One, is.Attempts.Over(was.Attempts), 100)
	}
	addRunners("with him running", was.Running, is.Running)
	for position := bb.C; position <= bb.RF; position++ {
		a, b, where := was.Gloves[position], is.Gloves[position], "with him at "+position.String()
		add("Opponents' hits in 1,000 batters, "+where, a.Range.Hits(), b.Range.Hits(), 1000)
		add("Opponents safe on errors in 1,000 batters, "+where, a.Errors[bb.OnError], b.Errors[bb.OnError], 1000)
		addRunners(where, a.Against, b.Against)
	}
	return rows
}
