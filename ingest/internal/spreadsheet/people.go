package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// person is one player across all the tables.
type person struct {
	// first is the row that named him.
	first        *record
	id           string
	identity     schemas.Identity
	bats, throws bb.Hand
	positions    bb.Positions
	teams        map[string]bool
	lines        map[part][]*record
	// seenIn is the last table that he was found in.
	seenIn *table
}

// directory finds the people who are known so far.
type directory struct {
	everyone  []*person
	byID      map[string]*person
	byName    map[string][]*person
	idHeaders map[string]bool
	teams     map[string]bool
}

func newDirectory() *directory {
	return &directory{byID: map[string]*person{}, byName: map[string][]*person{}, idHeaders: map[string]bool{}, teams: map[string]bool{}}
}

// join matches a table's players with those already known, and adds its lines.
// Only batting and pitching tables bring in new people.
func (r *reader) join(d *directory, t *table) {
	sameIDs := d.sharesIDs(t)
	d.translateTeams(t, sameIDs)
	entries := t.entries()
	namesakes := map[string]int{}
	for _, e := range entries {
		namesakes[e.rows[0].key]++
	}
	var unmatched, doubtful, disputed []string
	for _, e := range entries {
		first := e.rows[0]
		p, inDoubt := d.find(e, sameIDs, namesakes[first.key] == 1)
		if p == nil && t.kind&plate == 0 {
			unmatched = append(unmatched, first.label())
			continue
		}
		if inDoubt {
			doubtful = append(doubtful, first.nameAndRow())
		}
		if p == nil {
			p = d.addPerson(first)
		}
		d.learn(p, e)
		for _, rows := range lists.GroupBy(e.rows, partOf) {
			if !p.take(r.lines(rows)) {
				disputed = append(disputed, first.nameAndRow())
			}
		}
	}
	d.idHeaders[t.idHeader()] = true
	r.list(t, unmatched, "match no batter or pitcher, and were left out", "give them the same id, or the same name and team, in every table")
	r.list(t, doubtful, "share a name with another row and were kept as different people", "if they are the same, give them one id in an ID column")
	r.list(t, disputed, "have other figures in a fuller table, which was followed", "")
}

// list warns of some of a table's players in one message.
func (r *reader) list(t *table, names []string, what, fix string) {
	if names != nil {
		r.add(t.problem(schemas.Warning, 0, "", fmt.Sprintf("these %s: %s", what, some(names, namesShown)), fix))
	}
}

func (t *table) idHeader() string {
	if column, found := t.columns["id"]; found {
		return t.keys[column]
	}
	return ""
}

// sharesIDs reports whether a table's ids come from the same list as those
// known. Two sites' numbers, or two files' row numbers, collide by chance.
func (d *directory) sharesIDs(t *table) bool {
	agree, clash := 0, 0
	for _, row := range t.records {
		if p := d.byID[row.id]; p != nil && differ(p.first.key, row.key) {
			clash++
		} else if p != nil {
			agree++
		}
	}
	return agree > clash || clash == 0 && (len(d.byID) == 0 || t.has("id") && d.idHeaders[t.idHeader()])
}

// find returns the person whom an entry describes, if it is certain. inDoubt
// is true when he may be someone known, but nothing proves it.
func (d *directory) find(e *entry, sameIDs, onlyOfName bool) (p *person, inDoubt bool) {
	first := e.rows[0]
	if p := d.byID[first.id]; p != nil && sameIDs {
		return p, false
	}
	all := d.byName[first.key]
	candidates := slices.DeleteFunc(slices.Clone(all[max(0, len(all)-mostNamesakes):]), func(p *person) bool {
		return first.name == "" || sameIDs && differ(p.id, first.id) || differ(p.first.age, first.age) && !p.playsFor(e) ||
			p.playsFor(e) && differ(p.first.number, first.number)
	})
	free := slices.DeleteFunc(slices.Clone(candidates), func(p *person) bool { return p.seenIn == e.table })
	teammates := slices.DeleteFunc(slices.Clone(free), func(p *person) bool { return !p.playsFor(e) })
	if i := slices.IndexFunc(teammates, func(p *person) bool { return p.repeats(first) }); i >= 0 {
		return teammates[i], false
	}
	switch {
	case len(teammates) == 1:
		return teammates[0], false
	case len(candidates) == 1 && len(free) == 1 && onlyOfName &&
		(len(e.teams) == 0 || len(free[0].teams) == 0 || first.age != "" && first.age == free[0].first.age):
		return free[0], false
	}
	return nil, len(candidates) > 0
}

func (p *person) playsFor(e *entry) bool {
	for team := range e.teams {
		if p.teams[team] {
			return true
		}
	}
	return false
}

// repeats reports whether a row is plainly a copy of one of his lines.
func (p *person) repeats(r *record) bool {
	return slices.ContainsFunc(p.lines[partOf(r)], func(line *record) bool {
		return line.size() == r.size() && line.counts["h"] == r.counts["h"]
	})
}

func (d *directory) addPerson(first *record) *person {
	p := &person{first: first, teams: map[string]bool{}, lines: map[part][]*record{}}
	key := first.key
	d.everyone, d.byName[key] = append(d.everyone, p), append(d.byName[key], p)
	return p
}

func (d *directory) learn(p *person, e *entry) {
	p.seenIn = e.table
	if id := e.rows[0].id; id != "" && d.byID[id] == nil {
		p.id, d.byID[id] = cmp.Or(p.id, id), p
	}
	if p.first.name == "" && e.rows[0].name != "" {
		p.first = e.rows[0]
	}
	maps.Copy(p.teams, e.teams)
	maps.Copy(d.teams, e.teams)
	listed := p.positions != nil
	for _, row := range e.rows {
		p.bats, p.throws = cmp.Or(p.bats, row.bats), cmp.Or(p.throws, row.throws)
		p.identity = p.identity.Or(row.identity)
		for _, position := range row.positions {
			if !listed && !slices.Contains(p.positions, position) {
				p.positions = append(p.positions, position)
			}
		}
	}
}

// mostClubs bounds the search among one player's lines.
const mostClubs = 64

// take adds a table's lines for one part of his season. An earlier table's
// figures are kept; agreed is false when this one's differ.
func (p *person) take(lines []*record) (agreed bool) {
	at := partOf(lines[0])
	known := p.lines[at]
	if known == nil {
		p.lines[at] = lines
		return true
	}
	if len(known) == 1 && known[0].team == "" {
		whole := added(lines)
		if !known[0].total {
			known[0].team = whole.team
		}
		return known[0].fillFrom(whole)
	}
	if len(lines) == 1 && lines[0].team == "" {
		return len(known) > 1 || known[0].fillFrom(lines[0])
	}
	agreed, known = true, known[:min(len(known), mostClubs)]
	whole := added(known)
	for _, line := range lines {
		// Some tables put his whole season under one club's name.
		if len(known) > 1 && line.size() == whole.size() && line.counts["h"] == whole.counts["h"] {
			continue
		}
		if i := slices.IndexFunc(known, func(k *record) bool { return k.team == line.team }); i >= 0 {
			agreed = known[i].fillFrom(line) && agreed
		} else if line.size() != whole.size() || line.counts["h"] != whole.counts["h"] {
			p.lines[at] = append(p.lines[at], line)
		}
	}
	return agreed
}

// fillFrom takes the counts that r lacks or only derived. It takes none from a
// line with very different playing time, which must cover other games.
func (r *record) fillFrom(other *record) (agreed bool) {
	agreed = true
	for f, n := range other.counts {
		if mine, known := r.counts[f]; known && mine != n && !r.derived[f] && !other.derived[f] {
			agreed = false
			if slack := 2 + mine/20; (f == "pa" || f == "bf" || f == "ab" || f == "outs") && max(mine-n, n-mine) > slack {
				return false
			}
		}
	}
	for f, n := range other.counts {
		// Where the lines differ, the other's at-bats would not add up with r's walks.
		if f == "ab" && !agreed || r.knows(f) && (!r.derived[f] || other.derived[f]) {
			continue
		}
		r.counts[f] = n
		delete(r.derived, f)
		if other.derived[f] {
			r.markDerived(f)
		}
	}
	return agreed
}
