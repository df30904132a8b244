package spreadsheet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// record is one row of a table, or several added together.
type record struct {
	table *table
	row   int
	cells []string

	id, name, mark string
	// key is the name as it is matched.
	key                string
	team, league       string
	age, number, stint string
	identity           schemas.Identity
	// game is a log's date or opponent.
	game, gameID string
	// gameType is empty in the regular season.
	gameType string
	// total is true of a row that covers all of a traded player's clubs.
	total        bool
	year         int
	split        bb.Split
	bats, throws bb.Hand
	positions    bb.Positions
	// position is a fielding line's.
	position bb.Position

	// counts lacks what is unknown.
	counts  map[field]int
	rates   map[field]float64
	derived map[field]bool
	// blanks are the counts whose cells were empty.
	blanks []field
	// doubted are the figures that the others contradicted. They stay unknown.
	doubted []field
}

func (r *record) knows(fields ...field) bool {
	return !slices.ContainsFunc(fields, func(f field) bool {
		_, known := r.counts[f]
		return !known
	})
}

// sum adds up those of the fields that are known.
func (r *record) sum(fields ...field) (total int) {
	for _, f := range fields {
		total += r.counts[f]
	}
	return total
}

// derive sets a count that was not read. A negative one is a sign of a wrong
// rate, and stays unknown.
func (r *record) derive(f field, n int) {
	if r.knows(f) || n < 0 || n > largestCount || slices.Contains(r.doubted, f) {
		return
	}
	r.counts[f] = n
	r.markDerived(f)
}

func (r *record) markDerived(f field) {
	if r.derived == nil {
		r.derived = map[field]bool{}
	}
	r.derived[f] = true
}

// size measures playing time in a unit that adds up across a table's rows.
func (r *record) size() int {
	return cmp.Or(r.counts["pa"], r.counts["bf"], r.counts["ab"], r.counts["outs"])
}

// roughPA is roughly the plate appearances or batters faced, for judging what is likely.
func (r *record) roughPA() int {
	return cmp.Or(r.counts["pa"], r.counts["bf"], r.sum("ab", "bb")*min(r.counts["ab"], 1), r.sum("outs", "h", "bb"))
}

// player is the same for the rows of one table that may be one man's.
func (r *record) player() string { return r.id + " " + r.key }

// added returns the sum of some rows, in the place of the first. It has a team
// only when they share one.
func added(rows []*record) *record {
	sum := *rows[0]
	sum.counts, sum.derived = maps.Clone(sum.counts), maps.Clone(sum.derived)
	for _, row := range rows[1:] {
		if row.team != sum.team {
			sum.team = ""
		}
		for f := range sum.counts {
			sum.counts[f] = min(sum.counts[f]+row.counts[f], bb.MaxCount)
			if !row.knows(f) {
				delete(sum.counts, f)
			} else if row.derived[f] {
				sum.markDerived(f)
			}
		}
	}
	return &sum
}

func teamOf(r *record) string { return r.team }
