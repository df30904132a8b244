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
	numKinds     = firstStarred + fittedHeadings
	// plainOut fills whatever is left.
	plainOut  = numKinds
	firstBlue = deepFly
)

// columnCounts is a column before its halves are put on rolls.
type columnCounts struct {
	batterRatings
	halves  [numKinds]int8
	hitStep int
	// fixedHitRating replaces the dial when an override has set the hit range.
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

// rangeRowHits is the hit rate under which a range row would be too many of a batter's hits.
const rangeRowHits = certain / 8

func newColumnCounts(batter batterRatings, target *schemas.BatterTarget, want *odds) columnCounts {
	return columnCounts{
		batterRatings: batter, hitStep: bs.HitCharts + usualHitRange - lowestHitRange, autoOut: autoOutFor(target.Clutch.Value),
		clutchRow: target.Clutch.Value >= clutchGap, rangeRow: want[bb.Single] > rangeRowHits*3/4,
	}
}

// sameFixedRows reports whether two blueprints have the same fixed rows.
func (b *columnCounts) sameFixedRows(other *columnCounts) bool {
	return b.clutchRow == other.clutchRow && b.rangeRow == other.rangeRow
}

func (b *columnCounts) hitRatingAt(hitStep int) hitRating {
	if b.fixedHitRating != nil {
		return *b.fixedHitRating
	}
	if hitStep < bs.HitCharts {
		return hitRating{chart: uint8(hitStep) + 1}
	}
	return hitRating{hitRange: bs.HitRange{Hit: int8(hitStep - bs.HitCharts + lowestHitRange), Out: b.autoOut}}
}

// pull returns the suffix for the batter's own field, or some steps toward the other.
func (b *columnCounts) pull(steps int8) int8 {
	if b.bats == bb.VsLeft {
		return bs.LastSuffix - steps
	}
	return 1 + steps
}

func (b *columnCounts) deepSuffix() int8 { return 2 - int8(b.bats) }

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
		rows = append(rows, bs.Row{Low: bs.Result{Play: bs.RG, Suffix: 2 + int8(1-b.bats), Marks: bs.Marks{Range: true}}, High: bs.Result{Play: bs.NF, Suffix: b.pull(0), Marks: bs.Marks{Range: true}}})
	}
	return append(rows, whole(bs.Result{Play: bs.RP}))
}

// spare counts the halves left for plain outs.
func (b *columnCounts) spare() int {
	spare := 2 * (bs.Rolls - 1)
	if b.clutchRow {
		spare -= 2
	}
	if b.rangeRow {
		spare -= 2
	}
	for _, n := range b.halves {
		spare -= int(n)
	}
	return spare
}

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

// part is a part of a column whose halves are priced together.
type part uint8

const (
	// contactPart is the red halves, the deep flies and the dial.
	contactPart part = iota
	strikeoutPart
	walkPart
	parts
)

func (h halfKind) part() part {
	switch {
	case h < plainStrikeout:
		return contactPart
	case h < plainWalk:
		return strikeoutPart
	}
	return walkPart
}

// penalties prices, in the search's cost, what makes a card play or read worse:
// suffixes and a hit range that leave the pitcher too little or too much say,
// home runs that ignore his rating, and needless special results.
func (b *columnCounts) penalties() int64 {
	return b.penaltyOf(contactPart) + b.penaltyOf(strikeoutPart) + b.penaltyOf(walkPart)
}

func (b *columnCounts) penaltyOf(p part) int64 {
	count := func(kind halfKind) int64 { return int64(b.halves[kind]) }
	var counts [fittedHeadings]int64
	switch p {
	case strikeoutPart:
		for i := range halfKind(fittedHeadings) {
			counts[i] = count(firstStrikeout + i)
		}
		return 10 * profileError(count(plainStrikeout), &counts, &strikeoutProfile)
	case walkPart:
		var starred int64
		for i := range halfKind(fittedHeadings) {
			counts[i], starred = count(firstWalk+i)+count(firstStarred+i), starred+count(firstStarred+i)
		}
		return 10*profileError(count(plainWalk), &counts, &walkProfile) + percentCost*2*starred
	}
	deepMix := 3*count(deepHit) - count(deepFly)
	penalty := percentCost*(25*count(homer)+count(twoTenthsDeep)+count(threeTenthsDeep)) + percentCost*deepMix*deepMix/16
	if b.hitStep >= bs.HitCharts {
		off := int64(b.hitStep - bs.HitCharts + lowestHitRange - usualHitRange)
		penalty += percentCost * off * off / 10
	}
	return penalty
}

// profileError is the squared gap, heading by heading, between the running count
// of halves and the profile's, over the number of halves.
func profileError(plain int64, counts, profile *[fittedHeadings]int64) int64 {
	n := plain + fit.Sum(counts[:])
	gap := 100 * plain
	squares := gap * gap
	for i, count := range counts {
		gap += 100*count - n*profile[i]
		squares += gap * gap
	}
	return squares * percentCost / (100 * 100 * (n + 1))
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

// family groups the halves that trade off against one another.
type family uint8

const (
	hitFamily family = iota
	walkFamily
	strikeoutFamily
	families
)

// swap turns one half-row into another kind, or turns the dial.
type swap struct {
	from, to  halfKind
	hitChange int8
	part      part
	family    family
}

// swaps lists the single changes that the search tries.
var swaps = listSwaps()

func listSwaps() (swaps []swap) {
	add := func(from, to halfKind, f family) {
		swaps = append(swaps, swap{from: from, to: to, part: min(from, to).part(), family: f})
	}
	both := func(a, b halfKind, f family) {
		add(a, b, f)
		add(b, a, f)
	}
	for kind := single; kind < plainStrikeout; kind++ {
		both(kind, plainOut, hitFamily)
	}
	for _, pair := range [][2]halfKind{{single, double}, {single, triple}, {double, triple}, {deepHit, deepFly}, {deepFly, homer},
		{deepFly, twoTenthsDeep}, {deepFly, threeTenthsDeep}, {twoTenthsDeep, threeTenthsDeep}} {
		both(pair[0], pair[1], hitFamily)
	}
	both(hitBatter, plainOut, walkFamily)
	for i := range halfKind(fittedHeadings + 1) {
		both(plainStrikeout+i, plainOut, strikeoutFamily)
		both(plainWalk+i, plainOut, walkFamily)
		if i < fittedHeadings {
			both(plainStrikeout+i, plainStrikeout+i+1, strikeoutFamily)
			both(plainWalk+i, plainWalk+i+1, walkFamily)
			both(firstWalk+i, firstStarred+i, strikeoutFamily)
		}
		if i > 1 {
			// The pitcher blocks most of the high headings, so a full column trades them down.
			add(plainStrikeout+i, plainStrikeout, strikeoutFamily)
			add(plainWalk+i, plainWalk, walkFamily)
		}
	}
	for _, hitChange := range [...]int8{-12, -9, -7, -5, -3, -2, -1, 1, 2, 3, 5, 7, 9, 12} {
		swaps = append(swaps, swap{from: plainOut, to: plainOut, hitChange: hitChange, part: contactPart, family: hitFamily})
	}
	return swaps
}
