package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// entry is one player's rows in one table.
type entry struct {
	table *table
	rows  []*record
	parts map[part]bool
	teams map[string]bool
	// remaining is his total less the stints that have been seen so far.
	remaining map[part]int
}

// part is a line's place in a player's season, apart from its club.
type part struct {
	kind     kind
	split    bb.Split
	position bb.Position
}

func partOf(r *record) part { return part{r.table.kind, r.split, r.position} }

// mostNamesakes bounds the search among players of one name.
const mostNamesakes = 32

// entries gathers a table's rows by player.
func (t *table) entries() []*entry {
	var all []*entry
	byID, byName := map[string]*entry{}, map[string][]*entry{}
	// Totals go first, so that stints can join them wherever they stand.
	rows := slices.Clone(t.records)
	slices.SortStableFunc(rows, func(a, b *record) int { return compareFirst(a.total, b.total) })
	for _, r := range rows {
		key := r.key
		e := byID[r.id]
		if r.id == "" {
			namesakes := byName[key][max(0, len(byName[key])-mostNamesakes):]
			if i := slices.IndexFunc(namesakes, func(e *entry) bool { return e.takes(r) }); i >= 0 {
				e = namesakes[i]
			}
		}
		if e == nil {
			e = &entry{table: t, parts: map[part]bool{}, teams: map[string]bool{}, remaining: map[part]int{}}
			all, byName[key] = append(all, e), append(byName[key], e)
			if r.id != "" {
				byID[r.id] = e
			}
		}
		e.add(r)
	}
	return all
}

// compareFirst sorts what is true before what is false.
func compareFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func (e *entry) add(r *record) {
	e.rows, e.parts[partOf(r)] = append(e.rows, r), true
	if r.team != "" {
		e.teams[r.team] = true
	}
	if r.total {
		e.remaining[partOf(r)] = max(e.remaining[partOf(r)], r.size())
	} else if _, hasTotal := e.remaining[partOf(r)]; hasTotal {
		e.remaining[partOf(r)] -= r.size()
	}
}

func differ(a, b string) bool { return a != "" && b != "" && a != b }

// takes reports whether a row with the same name and no id is the same man. A
// name alone is never enough.
func (e *entry) takes(r *record) bool {
	first := e.rows[0]
	remaining, hasTotal := e.remaining[partOf(r)]
	sameClub := e.teams[r.team] || r.team == "" && len(e.teams) == 0
	switch {
	case differ(first.age, r.age), sameClub && differ(first.number, r.number):
		return false
	case hasTotal:
		return r.total || r.size() <= remaining
	case sameClub && (r.table.isLog() || !e.parts[partOf(r)]):
		return true
	}
	return differ(first.stint, r.stint) || !sameClub && first.age != "" && first.age == r.age
}

// lines counts a player once: it returns his stints when they make up his
// season, and otherwise his total.
func (r *reader) lines(rows []*record) []*record {
	var total *record
	var stints []*record
	for _, row := range rows {
		if !row.total {
			stints = append(stints, row)
		} else if total == nil || row.size() > total.size() {
			total = row
		}
	}
	if total == nil && len(stints) > 2 {
		total, stints = unlabelledTotal(stints)
	}
	if total != nil && (stints == nil || added(stints).size() != total.size()) {
		if sum := added(append(stints, total)); stints != nil && sum.size() > 2*total.size()+len(stints) && total.table.kind&plate != 0 && total.doubted == nil {
			r.add(total.table.problem(schemas.Warning, total.row, "", total.label()+"'s rows for his clubs add up to more than his total, which was followed", "correct the row that is wrong"))
		}
		return []*record{total}
	}
	slices.SortStableFunc(stints, func(a, b *record) int { return cmp.Compare(a.stint, b.stint) })
	var lines []*record
	for _, clubRows := range lists.GroupBy(stints, teamOf) {
		first, line := clubRows[0], added(clubRows)
		switch t := first.table; {
		case t.isLog() && !t.has("g"):
			line.derive("g", len(clubRows))
		case len(clubRows) > 1 && total == nil && !t.isLog() && !t.has("stint") && t.kind&plate != 0:
			r.add(t.problem(schemas.Warning, clubRows[1].row, "", fmt.Sprintf("%s has another row for the same team, row %d, and the two were added", first.label(), first.row), "if one replaces the other, remove it"))
		}
		lines = append(lines, line)
	}
	return lines
}

// unlabelledTotal picks out a row with no team that is the sum of the others.
func unlabelledTotal(rows []*record) (total *record, stints []*record) {
	i := slices.IndexFunc(rows, func(r *record) bool { return r.team == "" })
	if i < 0 || rows[i].table.isLog() || 2*rows[i].size() != added(rows).size() {
		return nil, rows
	}
	return rows[i], slices.Delete(slices.Clone(rows), i, i+1)
}

// label is what a message calls the row's player.
func (r *record) label() string { return cmp.Or(r.name, "Player "+r.id) }

func (r *record) nameAndRow() string { return fmt.Sprintf("%s (row %d)", r.label(), r.row) }
