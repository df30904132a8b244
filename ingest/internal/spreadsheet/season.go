package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// assembly is a season being written out.
type assembly struct {
	*reader
	season schemas.Season
	teams  map[string]bool
	// raised are the rows whose plate appearances were raised.
	raised []*record
}

func (r *reader) assemble(people []*person, tables []*table) *schemas.Season {
	a := &assembly{reader: r, teams: map[string]bool{}}
	giveIDs(people)
	slices.SortFunc(people, func(p, q *person) int { return cmp.Compare(p.id, q.id) })
	for _, p := range people {
		p.addSides(batting)
		p.addSides(pitching)
		p.dropWholeOutfield()
		a.addPerson(p)
	}
	for _, rows := range lists.GroupBy(a.raised, func(row *record) *table { return row.table }) {
		var names []string
		for _, row := range rows {
			names = append(names, row.nameAndRow())
		}
		r.list(rows[0].table, names, "have fewer plate appearances than at-bats, walks, times hit and sacrifices, and were given that sum", "")
	}
	delete(a.teams, "")
	a.season.Teams = listTeams(a.teams, tables)
	r.add(a.season.Check()...)
	return &a.season
}

// giveIDs makes an id from the name of each player who has none, with his club
// where the name is shared. It does not depend on the order of other players.
func giveIDs(people []*person) {
	taken, namesakes := map[string]int{}, map[string]int{}
	for _, p := range people {
		taken[p.id]++
		namesakes[slug(p.first.label())]++
	}
	for _, p := range people {
		if p.id != "" {
			continue
		}
		base := cmp.Or(slug(p.first.label()), "player")
		if namesakes[base] > 1 && p.first.team != "" {
			base += "-" + slug(p.first.team)
		}
		for p.id = base; taken[p.id] > 0; {
			taken[base]++
			p.id = fmt.Sprint(base, "-", taken[base])
		}
		taken[p.id]++
	}
}

// addSides gives his left and right splits his season's club, and adds them up
// into a season where the tables have none.
func (p *person) addSides(k kind) {
	all, left, right := part{kind: k, split: bb.SplitAll}, part{kind: k, split: bb.SplitVsLeft}, part{kind: k, split: bb.SplitVsRight}
	if p.lines[all] == nil && p.lines[left] != nil && p.lines[right] != nil {
		sides := slices.Concat(p.lines[left], p.lines[right])
		clubs := lists.GroupBy(sides, teamOf)
		if slices.ContainsFunc(clubs, func(rows []*record) bool { return len(rows) != 2 }) {
			clubs = [][]*record{sides}
		}
		for _, rows := range clubs {
			sum := added(rows)
			sum.split = bb.SplitAll
			// A game can be in both splits, so games do not add up.
			maps.DeleteFunc(sum.counts, func(f field, _ int) bool { return f == "g" || f == "gs" })
			p.lines[all] = append(p.lines[all], sum)
		}
	}
	for _, side := range []part{left, right} {
		if len(p.lines[all]) == 1 && p.lines[side] != nil {
			p.lines[side] = []*record{added(p.lines[side])}
			p.lines[side][0].team = p.lines[all][0].team
		}
	}
}

// dropWholeOutfield removes an OF line that only sums up his fields.
func (p *person) dropWholeOutfield() {
	for _, field := range []bb.Position{bb.LF, bb.CF, bb.RF} {
		if p.lines[part{fielding, bb.SplitAll, field}] != nil {
			delete(p.lines, part{fielding, bb.SplitAll, bb.OF})
		}
	}
}

func (a *assembly) addPerson(p *person) {
	id, lines := bb.PlayerID(p.id), len(a.season.Batting)+len(a.season.Pitching)
	parts := slices.SortedFunc(maps.Keys(p.lines), func(x, y part) int {
		return cmp.Or(cmp.Compare(x.kind, y.kind), cmp.Compare(x.split, y.split), cmp.Compare(x.position, y.position))
	})
	joined := map[string]bool{"": true}
	for _, at := range parts {
		for _, r := range p.lines[at] {
			key := schemas.LineKey{Player: id, Name: p.first.label(), Team: bb.TeamID(r.team), Split: at.split}
			if !a.addLine(key, r, len(a.season.Batting)+len(a.season.Pitching) > lines) || joined[r.team] {
				continue
			}
			joined[r.team], a.teams[r.team] = true, true
			a.season.Stints = append(a.season.Stints, schemas.Stint{Player: id, Team: key.Team})
		}
	}
	if len(a.season.Batting)+len(a.season.Pitching) > lines {
		a.season.Players = append(a.season.Players, schemas.Player{ID: id, Name: p.first.label(), Bats: p.bats, Throws: p.throws, Positions: p.positions, Identity: p.identity})
	}
}

// plateFields are all that a left or right split keeps.
var plateFields = []field{"pa", "bf", "ab", "h", "doubles", "triples", "hr", "tb", "bb", "ibb", "hbp", "so", "sh", "sf", "gidp", "xi", "roe"}

// addLine reports whether the row became a line.
func (a *assembly) addLine(key schemas.LineKey, r *record, played bool) bool {
	if key.Split != bb.SplitAll {
		maps.DeleteFunc(r.counts, func(f field, _ int) bool { return !slices.Contains(plateFields, f) })
	}
	// Figures that agreed in their own rows may not once rows and tables are combined.
	r.rates = nil
	if found := r.dropDoubtful(); found != "" {
		a.add(r.doubtWarning(found))
	}
	switch r.table.kind {
	case batting:
		a.completePA(r)
		line := schemas.BattingLine{LineKey: key}
		line.Origin = fill(&line, r)
		a.season.Batting = append(a.season.Batting, line)
	case pitching:
		line := schemas.PitchingLine{LineKey: key}
		line.Origin = fill(&line, r)
		a.season.Pitching = append(a.season.Pitching, line)
	case fielding:
		if !played || r.position == bb.NoPosition {
			return false
		}
		if r.position != bb.C {
			maps.DeleteFunc(r.counts, func(f field, _ int) bool { return isCatchers(f) })
		}
		line := schemas.FieldingLine{Player: key.Player, Team: key.Team, Position: r.position}
		line.Origin = fill(&line, r)
		a.season.Fielding = append(a.season.Fielding, line)
	default:
		return false
	}
	return true
}

// completePA derives plate appearances, and raises a figure that leaves out
// sacrifices or times hit.
func (a *assembly) completePA(r *record) {
	if r.knows(paParts...) {
		r.derive("pa", r.sum(paParts...)+r.counts["xi"])
	}
	if r.omitsSacrifices() {
		r.counts["pa"] = r.sum(paParts...)
		r.markDerived("pa")
		a.raised = append(a.raised, r)
	}
	if r.knows("doubles", "triples") {
		delete(r.counts, "tb")
	}
}

func fill[L counts.Line](line *L, r *record) schemas.Origin {
	var derived []field
	for name, count := range counts.All(line) {
		if *count = r.count(field(name)); count.IsKnown() && r.derived[field(name)] {
			derived = append(derived, field(name))
		}
	}
	return schemas.Origin{Source: r.table.source(r.row), Derived: lists.Join(derived, " ")}
}

func (r *record) count(f field) bb.Count {
	if n, known := r.counts[f]; known {
		return bb.Known(n)
	}
	return bb.Count{}
}
