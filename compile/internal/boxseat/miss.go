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

// missUnits measures misses for one card.
type missUnits struct {
	// perUnit turns a chance into units on each line.
	perUnit [9]int64
	// average and slugging are the goal's, since a walk takes away an at-bat.
	average, slugging chance
}

const unitBits = 32

func newMissUnits(tolerances [9]bb.Fixed) (r missUnits) {
	for i, t := range tolerances {
		if t > 0 {
			r.perUnit[i] = tolerance << unitBits / int64(chanceOf(t))
		}
	}
	return r
}

// measure is linear, so the miss of a card is the sum over its rows less its goal's.
func (r *missUnits) measure(o *odds) (m miss) {
	hits, free := o[bb.Single]+o[bb.Double]+o[bb.Triple]+o[bb.HomeRun], o[bb.Walk]+o[bb.HitByPitch]
	bases := hits + o[bb.Double] + 2*o[bb.Triple] + 3*o[bb.HomeRun]
	for i, c := range [9]chance{hits + r.average.times(free), hits + free, bases + r.slugging.times(free),
		o[bb.Strikeout], o[bb.Walk], o[bb.HomeRun], o[bb.Double], o[bb.Triple], o[bb.HitByPitch]} {
		m[i] = (int64(c)*r.perUnit[i] + 1<<(unitBits-1)) >> unitBits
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

// sideDiscount is how much less a side's miss counts than the overall one. The
// two sides may miss in opposite ways to make the overall line right.
const sideDiscount = 14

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
	return cost + sides>>weightBits/sideDiscount
}

// holding is the cost as one side changes and the other is held still.
type holding struct {
	weight int64
	own    *miss
	// overall is the other side's weighted miss less the shift, and held its own weighted squares.
	overall miss
	held    int64
}

func (w weights) hold(side bb.Side, own, other, shift *miss) holding {
	h := holding{weight: w[side], own: own}
	for i, n := range other {
		h.overall[i] = w[1-side]*n - shift[i]<<weightBits
		h.held += (w[1-side] + leastWeight) * n * n
	}
	return h
}

func (h *holding) costAfter(change *miss) (cost int64) {
	var squares int64
	for i := range change {
		n := h.own[i] + change[i]
		overall := (h.weight*n + h.overall[i]) >> weightBits
		cost += overall * overall
		squares += n * n
	}
	return cost + (h.held+(h.weight+leastWeight)*squares)>>weightBits/sideDiscount
}

// shared is the weight of the interplay between changes on two sides.
func (w weights) shared(a, b bb.Side) int64 {
	weight := w[a] * w[b] >> weightBits
	if a == b {
		weight += (w[a] + leastWeight) / sideDiscount
	}
	return weight
}

// interaction is what two changes cost together beyond what each does alone.
// It is the search's innermost step, and Go does not unroll loops.
func interaction(a, b *miss, weight int64) int64 {
	return 2 * (a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5] + a[6]*b[6] + a[7]*b[7] + a[8]*b[8]) * weight >> weightBits
}

// percentCost is the cost of one percent of a tolerance squared.
const percentCost = tolerance * tolerance / 100
