package boxseat

import bb "github.com/waxpack/waxpack/schemas/baseball"

// miss is how far a card is from its goal on each line that is judged, in
// units of which tolerance make one.
type miss [9]int64

// The lines of a miss. A pitcher's average is his hit rate.
const (
	missAverage = iota
	missOnBase
	missSlugging
	missStrikeouts
	missWalks
	missHomers
	missDoubles
	missTriples
	missHitBatters
)

const tolerance = 1 << 10

// The tolerances, in millionths of a plate appearance. They are the accuracy
// standard's limits, with ours for the three hits and the hit batters that it
// judges only for the league. A pitcher has no dial for the lines left at 0.
var (
	batterTolerances  = [9]bb.Fixed{1800, 2500, 4500, 4000, 3000, 1300, 5000, 4000, 5000}
	pitcherTolerances = [9]bb.Fixed{missAverage: 3000, missStrikeouts: 4000, missWalks: 4000, missHomers: 1500}
)

// ruler measures misses for one card.
type ruler struct {
	// perUnit turns a chance into units on each line.
	perUnit [9]int64
	// average and slugging are the goal's, since a walk takes away an at-bat.
	average, slugging chance
}

const rulerBits = 32

func newRuler(tolerances [9]bb.Fixed) (r ruler) {
	for i, t := range tolerances {
		if t > 0 {
			r.perUnit[i] = tolerance << rulerBits / int64(chanceOf(t))
		}
	}
	return r
}

// measure is linear, so the miss of a card is the sum over its rows less its goal's.
func (r *ruler) measure(o *odds) (m miss) {
	hits, free := o[bb.Single]+o[bb.Double]+o[bb.Triple]+o[bb.HomeRun], o[bb.Walk]+o[bb.HitByPitch]
	bases := hits + o[bb.Double] + 2*o[bb.Triple] + 3*o[bb.HomeRun]
	for i, c := range [9]chance{hits + r.average.times(free), hits + free, bases + r.slugging.times(free),
		o[bb.Strikeout], o[bb.Walk], o[bb.HomeRun], o[bb.Double], o[bb.Triple], o[bb.HitByPitch]} {
		m[i] = (int64(c)*r.perUnit[i] + 1<<(rulerBits-1)) >> rulerBits
	}
	return m
}

func (m *miss) add(other *miss, times int64) {
	for i := range m {
		m[i] += other[i] * times
	}
}

// weights are each side's share of the plate appearances, out of weightUnit.
type weights [2]int64

const weightBits, weightUnit = 10, 1 << 10

func weightsOf(shares [2]bb.Fixed) weights {
	left := int64(shares[0] * weightUnit / bb.One)
	return weights{left, weightUnit - left}
}

// sideEmphasis is how much less a side's miss counts than the overall one. The
// two sides may miss in opposite ways to make the overall line right.
const sideEmphasis = 14

// leastWeight makes even a side that he never sees a sensible column.
const leastWeight = weightUnit / 16

// cost is the squared overall miss plus a little of each side's. Shift is how
// far the overall goal lies from the sides' goals put together.
func (w weights) cost(left, right, shift *miss) (cost int64) {
	var sides int64
	for i := range left {
		overall := (w[0]*left[i]+w[1]*right[i])>>weightBits - shift[i]
		cost += overall * overall
		sides += (w[0]+leastWeight)*left[i]*left[i] + (w[1]+leastWeight)*right[i]*right[i]
	}
	return cost + sides>>weightBits/sideEmphasis
}

// slope returns how the cost rises with each line of one side's miss, times half of weightUnit.
func (w weights) slope(side bb.Side, left, right, shift *miss) (slope miss) {
	own := [2]*miss{left, right}[side]
	for i := range slope {
		overall := (w[0]*left[i]+w[1]*right[i])>>weightBits - shift[i]
		slope[i] = w[side]*overall + (w[side]+leastWeight)*own[i]/sideEmphasis
	}
	return slope
}

// shared weighs the product of two changes in the cost, by the sides that they are on.
func (w weights) shared(a, b bb.Side) int64 {
	weight := w[a] * w[b] >> weightBits
	if a == b {
		weight += (w[a] + leastWeight) / sideEmphasis
	}
	return weight
}

// dot is the search's innermost step. It is written out because Go does not unroll loops.
func (m *miss) dot(n *miss) int64 {
	return m[0]*n[0] + m[1]*n[1] + m[2]*n[2] + m[3]*n[3] + m[4]*n[4] + m[5]*n[5] + m[6]*n[6] + m[7]*n[7] + m[8]*n[8]
}

// percentCost is the cost of one percent of a tolerance squared.
const percentCost = tolerance * tolerance / 100
