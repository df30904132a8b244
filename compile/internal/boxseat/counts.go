package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// halfKind is a kind of half-row that the solver may use.
type halfKind int8

const (
	single halfKind = iota
	double
	triple
	homer
	deepHit
	hitBatter
	deepFly
	// These are the high half of DFM and the low half of DFL.
	twoTenthsDeep
	threeTenthsDeep
	plainStrikeout
	firstStrikeout
	plainWalk    = firstStrikeout + fittedHeadings
	firstWalk    = plainWalk + 1
	firstStarred = firstWalk + fittedHeadings
	// plainOut fills whatever is left.
	plainOut = firstStarred + fittedHeadings
	numKinds = plainOut + 1
	// The kinds before firstBlue are red results, which need a hit check.
	firstBlue = deepFly
)

// columnCounts is a batter's column as a number of half-rows of each kind, before they are put on rolls.
type columnCounts struct {
	batterRatings
	halves [numKinds]int8
	// hitStep numbers the lines of the hit chart, and after them the hit ranges.
	hitStep int
	// fixedHitRating replaces hitStep when an override has set the hit range.
	fixedHitRating *hitRating
	// autoOut is the hit range's number in parentheses.
	autoOut             int8
	clutchRow, rangeRow bool
}

// A steadied gap in hit rate beyond these earns an SPH row, or an automatic
// out. An SPH row is worth 17 points with a runner in scoring position, and
// each number of an automatic out about 3.
const (
	clutchGap, autoOutGap = bb.One * 11 / 1000, -bb.One * 7 / 1000
	perAutoOut            = bb.One * 27 / 10_000
)

func autoOutFor(clutch bb.Fixed) int8 {
	if clutch > autoOutGap {
		return 0
	}
	return int8(100 - min((-clutch).Over(perAutoOut).Round(), 20))
}

// rangeRowSingles is the rate of singles under which a range row would be too many of a batter's hits.
const rangeRowSingles = certain * 3 / 32

func newColumnCounts(batter batterRatings, target *schemas.BatterTarget, want *odds) columnCounts {
	b := columnCounts{
		batterRatings: batter, hitStep: usualHitStep, autoOut: autoOutFor(target.Clutch.Value),
		clutchRow: target.Clutch.Value >= clutchGap, rangeRow: want[bb.Single] > rangeRowSingles,
	}
	b.halves[plainOut] = int8(2 * (bs.Rolls - len(b.fixedRows())))
	return b
}

// sameFixedRows reports whether two columns have the same fixed rows.
func (b *columnCounts) sameFixedRows(other *columnCounts) bool {
	return b.clutchRow == other.clutchRow && b.rangeRow == other.rangeRow
}

func (b *columnCounts) hitRatingAt(hitStep int) hitRating {
	if b.fixedHitRating != nil {
		return *b.fixedHitRating
	}
	if hitStep < bs.HitCharts {
		return hitRating{chart: bs.HitChart(hitStep), onChart: true}
	}
	return hitRating{hitRange: bs.HitRange{Hit: int8(hitStep - bs.HitCharts + lowestHitRange), Out: b.autoOut}}
}

// pull returns the suffix for the batter's own field, or some steps toward the other.
func (b batterRatings) pull(steps int8) int8 {
	if b.bats == bb.VsLeft {
		return bs.LastSuffix - steps
	}
	return 1 + steps
}

// deepSuffix is the suffix of his deep flies and foul pops.
func (b batterRatings) deepSuffix() int8 { return [2]int8{bb.VsLeft: 2, bb.VsRight: 1}[b.bats] }

// anyOut stands for an out until assignOuts picks its type.
var anyOut = bs.Result{Play: bs.RG, Suffix: 2}

func whole(r bs.Result) bs.Row { return bs.Row{Low: r, High: r} }

// fixedRows are the rows that the search leaves alone.
func (b *columnCounts) fixedRows() (rows []bs.Row) {
	if b.clutchRow {
		out := bs.Result{Play: bs.NF, Suffix: b.pull(1)}
		rows = append(rows, bs.Row{Low: out, High: out, SPH: true})
	}
	if b.rangeRow {
		ranged, side := bs.Marks{Range: true}, [2]int8{bb.VsLeft: 3, bb.VsRight: 2}[b.bats]
		rows = append(rows, bs.Row{Low: bs.Result{Play: bs.RG, Suffix: side, Marks: ranged}, High: bs.Result{Play: bs.NF, Suffix: b.pull(0), Marks: ranged}})
	}
	return append(rows, whole(bs.Result{Play: bs.RP}))
}

// full reports whether no half is left for a plain out.
func (b *columnCounts) full() bool { return b.halves[plainOut] == 0 }

// result returns the nth row's result for a kind of half.
func (b *columnCounts) result(kind halfKind, nth int) bs.Result {
	switch {
	case kind == single:
		return bs.Result{Play: bs.SN, Suffix: b.pull(int8(nth % 3))}
	case kind == double:
		return bs.Result{Play: bs.DB, Suffix: b.pull(0)}
	case kind == triple:
		return bs.Result{Play: bs.TP, Suffix: bs.LastSuffix}
	case kind == homer:
		return bs.Result{Play: bs.HR}
	case kind == hitBatter:
		return bs.Result{Play: bs.HBP}
	case kind < plainStrikeout:
		return bs.Result{Play: [...]bs.Play{deepHit: bs.DFH, deepFly: bs.DFO, twoTenthsDeep: bs.DFM, threeTenthsDeep: bs.DFL}[kind], Suffix: b.deepSuffix()}
	case kind == plainStrikeout:
		return bs.Result{Play: bs.K}
	case kind < plainWalk:
		return bs.Result{Play: bs.K, Marks: bs.Marks{Checked: true}, Suffix: int8(kind-firstStrikeout) + bs.FirstKHeading}
	case kind == plainWalk:
		return bs.Result{Play: bs.BB}
	}
	return bs.Result{Play: bs.BB, Marks: bs.Marks{Checked: true, Starred: kind >= firstStarred}, Suffix: int8((kind-firstWalk)%fittedHeadings) + bs.FirstWalkHeading}
}

// halfRows returns the halves whose mean stands for a kind during the search.
func (b *columnCounts) halfRows(kind halfKind) (halfRows []halfRow) {
	variants := 1
	if kind == single {
		variants = 3
	}
	for nth := range variants {
		both := halvesOf(whole(b.result(kind, nth)), b.batterRatings)
		if kind != twoTenthsDeep && kind < plainStrikeout {
			halfRows = append(halfRows, both[0])
		}
		if kind != threeTenthsDeep {
			halfRows = append(halfRows, both[1])
		}
	}
	return halfRows
}

func (b *columnCounts) rowsFor(outcome schemas.EdgeOutcome) int8 {
	switch outcome {
	case schemas.EdgeHits:
		return fit.Sum(b.halves[single:hitBatter])
	case schemas.EdgeStrikeouts:
		return fit.Sum(b.halves[plainStrikeout:plainWalk])
	}
	return 1
}
