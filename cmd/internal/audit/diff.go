package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Difference is all that changed between two sets. Their sources, credits and
// workings are left out, since those only tell how the cards came to be.
type Difference struct {
	Same bool `json:"same"`
	// Cards has the largest effect first.
	Cards []CardChange `json:"cards"`
	// Other names the parts besides players' cards that differ.
	Other []string `json:"other"`
}

// Status says what became of a card.
type Status string

// The statuses.
const (
	Changed Status = "changed"
	Added   Status = "added"
	Removed Status = "removed"
)

// CardChange is what changed on one card.
type CardChange struct {
	Player bb.PlayerID `json:"player_id"`
	Name   string      `json:"name"`
	Role   bb.Role     `json:"role"`
	Status Status      `json:"status"`
	// Runs is what his club gains at the plate in a season of his real length.
	// For a card that came or went, it is measured from an average player.
	Runs    bb.Fixed `json:"runs"`
	Old     Rates    `json:"old,omitempty"`
	New     Rates    `json:"new,omitempty"`
	Ratings []Change `json:"ratings,omitempty"`
	Rows    []Change `json:"rows,omitempty"`

	pa int
}

// Change is one rating or row. Old or New is nil when only one card has it.
type Change struct {
	What string  `json:"what"`
	Old  *string `json:"old"`
	New  *string `json:"new"`
}

// Diff compares two sets that have passed their Checks.
func Diff(before, after *schemas.CardSet) (*Difference, error) {
	was, errWas := Open(before)
	is, errIs := Open(after)
	if err := cmp.Or(errWas, errIs); err != nil {
		return nil, err
	}
	return was.Diff(is)
}

// Diff compares the set with a later one.
func (ix *Index) Diff(is *Index) (*Difference, error) {
	d, before, after := &Difference{Cards: []CardChange{}, Other: []string{}}, ix.set, is.set
	if before.Game != after.Game {
		d.Other = []string{fmt.Sprintf("the game: %s and %s cards cannot be compared", before.Game, after.Game)}
		return d, nil
	}
	gameParts, err := changedGameParts(before.Cards, after.Cards)
	if err != nil {
		return nil, err
	}
	for _, card := range is.Cards {
		if old := ix.Card(card.Key()); old == nil {
			d.Cards = append(d.Cards, is.addedOrRemoved(card, Added))
		} else if change := compare(old, card); len(change.Ratings)+len(change.Rows) > 0 {
			d.Cards = append(d.Cards, change)
		}
	}
	for _, card := range ix.Cards {
		if is.Card(card.Key()) == nil {
			d.Cards = append(d.Cards, ix.addedOrRemoved(card, Removed))
		}
	}
	slices.SortStableFunc(d.Cards, func(a, b CardChange) int {
		return cmp.Or(cmp.Compare(abs(b.Runs), abs(a.Runs)), len(b.Ratings)*b.pa-len(a.Ratings)*a.pa)
	})
	d.Other = append(append(d.Other, gameParts...), changedEvidence(before, after)...)
	d.Same = len(d.Cards)+len(d.Other) == 0
	return d, nil
}

func (ix *Index) addedOrRemoved(c *Card, status Status) CardChange {
	change := CardChange{Player: c.ID, Name: c.Name, Role: c.Role, Status: status, New: c.rates(c.Odds.Overall), pa: c.PA(),
		Runs: (runValue(c.Role, c.Odds.Overall) - runValue(c.Role, ix.set.Targets.League.Average)) * bb.Fixed(c.PA())}
	if status == Removed {
		change.Old, change.New, change.Runs = change.New, nil, -change.Runs
	}
	return change
}

func compare(old, now *Card) CardChange {
	// Both sets of odds must be against the same kind of opponents.
	was, is := old.Odds.Overall, now.Odds.Overall
	if old.Edited || now.Edited {
		was, is = old.scheduled, now.scheduled
	}
	change := CardChange{Player: now.ID, Name: now.Name, Role: now.Role, Status: Changed, pa: now.PA(), Old: old.rates(was), New: now.rates(is),
		Runs: (runValue(now.Role, is) - runValue(old.Role, was)) * bb.Fixed(now.PA()), Ratings: changes(old.ratingCells(), now.ratingCells())}
	for _, side := range bb.Sides {
		if !slices.Equal(old.Columns[side], now.Columns[side]) {
			change.Rows = append(change.Rows, changes(old.rowCells(side), now.rowCells(side))...)
		}
	}
	return change
}

// cell is something printed on a card, and where.
type cell struct{ what, value string }

func (c *Card) ratingCells() []cell {
	cells := []cell{{"Name", c.Name}, {"Clubs", lists.Join(c.Teams, ", ")}}
	for _, r := range c.Ratings {
		cells = append(cells, cell{RatingLabel(r.Name, r.Where), r.Value})
	}
	return cells
}

func (c *Card) rowCells(side bb.Side) (cells []cell) {
	for _, row := range c.Columns[side] {
		cells = append(cells, cell{strings.Join(strings.Fields(spaced(side.Split())+" "+row.Table+" "+row.Roll), " "), row.Result})
	}
	return cells
}

func changes(old, now []cell) (changed []Change) {
	find := func(cells []cell, what string) *string {
		if i := slices.IndexFunc(cells, func(c cell) bool { return c.what == what }); i >= 0 {
			return &cells[i].value
		}
		return nil
	}
	for _, c := range now {
		if was := find(old, c.what); was == nil || *was != c.value {
			changed = append(changed, Change{c.what, was, &c.value})
		}
	}
	for _, c := range old {
		if find(now, c.what) == nil {
			changed = append(changed, Change{c.what, &c.value, nil})
		}
	}
	return changed
}

// changedGameParts compares a game's kit, parks and options by their saved
// form, which needs no knowledge of the game.
func changedGameParts(before, after schemas.Cards) (changed []string, err error) {
	var parts [2]map[string]json.RawMessage
	for i, cards := range []schemas.Cards{before, after} {
		saved, err := json.Marshal(cards)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(saved, &parts[i]); err != nil {
			return nil, err
		}
	}
	either := maps.Clone(parts[0])
	maps.Copy(either, parts[1])
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if !slices.Contains([]string{"batters", "generic_batter", "pitchers"}, name) && !bytes.Equal(parts[0][name], parts[1][name]) {
			changed = append(changed, spaced(name))
		}
	}
	return changed, nil
}

func changedEvidence(before, after *schemas.CardSet) (changed []string) {
	a, b := before.Targets, after.Targets
	planA, planB := a.Plan, b.Plan
	a.Plan, b.Plan, planA.Schedule, planB.Schedule = schemas.Plan{}, schemas.Plan{}, nil, nil
	for _, part := range []struct {
		name string
		same bool
	}{
		{"year", before.Year == after.Year},
		{"era", before.Translation.Conditions() == after.Translation.Conditions()},
		{"rules", before.Rules == after.Rules},
		{"schedule and lineups", reflect.DeepEqual(before.Targets.Plan.Schedule, after.Targets.Plan.Schedule)},
		{"rosters and managers", reflect.DeepEqual(planA, planB)},
		{"History Maker qualities or charts", reflect.DeepEqual(before.HistoryMaker, after.HistoryMaker)},
		{"targets", reflect.DeepEqual(a, b)},
		{"real lines", reflect.DeepEqual(withoutOrigins(before.Real), withoutOrigins(after.Real))},
	} {
		if !part.same {
			changed = append(changed, part.name)
		}
	}
	return changed
}

func withoutOrigins(real schemas.RealLines) schemas.RealLines {
	real.Batting, real.Pitching = slices.Clone(real.Batting), slices.Clone(real.Pitching)
	for i := range real.Batting {
		real.Batting[i].Origin = schemas.Origin{}
	}
	for i := range real.Pitching {
		real.Pitching[i].Origin = schemas.Origin{}
	}
	return real
}
