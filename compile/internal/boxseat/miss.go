package boxseat

import bb "github.com/waxpack/waxpack/schemas/baseball"

// miss is how far a card is from its goal on each line that is judged. A miss of
// exactly the line's tolerance counts as tolerance units.
type miss [missLines]int64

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
	missLines
)

const tolerance = 1 << 10

// The tolerances, in millionths of a plate appearance. They are the accuracy
// standard's limits, with ours for the three hits and the hit batters that it
// judges only for the league. A pitcher's card cannot move the lines left at 0.
var (
	batterTolerances  = [missLines]bb.Fixed{1800, 2500, 4500, 4000, 3000, 1300, 5000, 4000, 5000}
	pitcherTolerances = [missLines]bb.Fixed{missAverage: 3000, missStrikeouts: 4000, missWalks: 4000, missHomers: 1500}
)

// missUnits turns one card's odds into a miss.
type missUnits struct {
	// perUnit turns a chance into units on each line.
	perUnit [missLines]int64
	// average and slugging are the goal's, since a walk takes away an at-bat.
	average, slugging chance
}

const unitBits = 32

func newMissUnits(tolerances [missLines]bb.Fixed) (u missUnits) {
	for i, t := range tolerances {
		if t > 0 {
			u.perUnit[i] = tolerance << unitBits / int64(chanceOf(t))
		}
	}
	return u
}

// measure is linear, so the miss of a card is the sum over its rows less its goal's.
func (u *missUnits) measure(o *odds) (m miss) {
	hits, free := o[bb.Single]+o[bb.Double]+o[bb.Triple]+o[bb.HomeRun], o[bb.Walk]+o[bb.HitByPitch]
	bases := hits + o[bb.Double] + 2*o[bb.Triple] + 3*o[bb.HomeRun]
	for i, c := range [missLines]chance{hits + u.average.times(free), hits + free, bases + u.slugging.times(free),
		o[bb.Strikeout], o[bb.Walk], o[bb.HomeRun], o[bb.Double], o[bb.Triple], o[bb.HitByPitch]} {
		m[i] = (int64(c)*u.perUnit[i] + 1<<(unitBits-1)) >> unitBits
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

// leastWeight gives him a sensible column even on a side that he never meets.
const leastWeight = weightUnit / 16

// sideCost is the cost of a card as one side changes and the other stays: the
// squared overall miss, plus a little of each side's.
type sideCost struct {
	weight int64
	miss   miss
	// otherMiss and otherSquares are the other side's part of the two sums.
	otherMiss    miss
	otherSquares int64
}

// costOf takes both sides' misses, and how far the overall goal lies from the sides' goals put together.
func (w weights) costOf(side bb.Side, misses *[2]miss, shift *miss) *sideCost {
	c := &sideCost{weight: w[side], miss: misses[side]}
	for i, n := range misses[1-side] {
		c.otherMiss[i] = w[1-side]*n - shift[i]*weightUnit
		c.otherSquares += (w[1-side] + leastWeight) * n * n
	}
	return c
}

func (c *sideCost) after(change *miss) (cost int64) {
	var squares int64
	for i := range change {
		n := c.miss[i] + change[i]
		overall := (c.weight*n + c.otherMiss[i]) >> weightBits
		cost += overall * overall
		squares += n * n
	}
	return cost + (c.otherSquares+(c.weight+leastWeight)*squares)>>weightBits/sideDiscount
}

// shared is the weight of the interaction between changes on two sides.
func (w weights) shared(a, b bb.Side) int64 {
	weight := w[a] * w[b] >> weightBits
	if a == b {
		weight += (w[a] + leastWeight) / sideDiscount
	}
	return weight
}

// interaction is about what two changes cost together beyond what each does
// alone. It is the search's innermost step, and Go does not unroll loops.
func interaction(a, b *miss, weight int64) int64 {
	return 2 * (a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5] + a[6]*b[6] + a[7]*b[7] + a[8]*b[8]) * weight >> weightBits
}

// percentCost is the cost of one percent of a tolerance squared.
const percentCost = tolerance * tolerance / 100
