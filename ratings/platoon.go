package ratings

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The platoon gaps of 1961, 1982, 1996 and 2022 together, for sources without
// splits: the rate against left less that against right, over the overall rate.
var (
	usualBatterPlatoon = map[bb.Hand]rates{
		bb.Left:  {-0.04, -0.20, -0.21, -0.37, -0.10, 0.69, 0.28},
		bb.Right: {0.02, 0.16, 0.15, 0.12, 0.12, -0.42, -0.11},
		bb.Both:  {0.02, 0.06, -0.10, -0.04, -0.10, 0.02, -0.01},
	}
	usualPitcherPlatoon = map[bb.Hand]rates{
		bb.Left:  {-0.03, -0.22, 0.06, -0.27, -0.01, 0.59, 0.16},
		bb.Right: {0.01, 0.05, 0.43, -0.02, 0.20, -0.39, -0.16},
		bb.Both:  {},
	}
)

// gapWeight is the chances that a difference between two samples rests on.
func gapWeight(a, b float64) float64 { return share(a*b, a+b) }

func measurePlatoon(players []playerSample, usual map[bb.Hand]rates) map[bb.Hand]rates {
	// The usual gap counts for this many events of each outcome.
	const usualWeight = 50
	measured := map[bb.Hand]rates{}
	for hand, prior := range usual {
		var gaps, events rates
		for _, s := range players {
			left, right := s.sides[bb.VsLeft], s.sides[bb.VsRight]
			weight := gapWeight(left.n, right.n)
			for o := range gaps {
				if s.hand == hand && weight > 0 && left.known[o] && right.known[o] {
					gaps[o] += float64(weight * (left.count[o]/left.n - right.count[o]/right.n))
					events[o] += weight * (left.count[o] + right.count[o]) / (left.n + right.n)
				}
			}
		}
		for o := range gaps {
			gaps[o] = steady(gaps[o], events[o], prior[o], usualWeight)
		}
		measured[hand] = gaps
	}
	return measured
}

// sides splits an overall line so that the two sides still add up to it.
func (r *rater) sides(s *playerSample, overall rates, pop *population, usualLeftShare float64) (left, right rates) {
	vsLeft, vsRight := s.sides[bb.VsLeft], s.sides[bb.VsRight]
	if pop.leftShare > 0 {
		usualLeftShare = pop.leftShare
	}
	leftShare, weight := usualLeftShare, gapWeight(vsLeft.n, vsRight.n)
	if vsLeft.n+vsRight.n > 0 {
		// A missing side may be one that he never saw or one that the source left out.
		const steadying = 5
		leftShare = steady(vsLeft.n, vsLeft.n+vsRight.n, usualLeftShare, steadying)
	}
	// A replay keeps most of a gap that rests on 100 chances a side, luck and
	// all. True platoon skill takes some 600 to show.
	const replayHalf, talentHalf = 40.0, 600.0
	trust := weight * weight / (float64(weight*weight) + replayHalf*replayHalf)
	if r.regress == schemas.RegressTalent {
		trust = weight / (weight + talentHalf)
	}
	for o, rate := range overall {
		gap := float64(pop.platoon[s.hand][o] * rate)
		if weight > 0 && vsLeft.known[o] && vsRight.known[o] {
			gap += float64(trust * (vsLeft.count[o]/vsLeft.n - vsRight.count[o]/vsRight.n - gap))
		}
		// Neither side may fall below a tenth of the overall rate.
		gap = min(max(gap, -0.9*rate/(1-leftShare)), 0.9*rate/leftShare)
		left[o], right[o] = rate+float64((1-leftShare)*gap), rate-float64(leftShare*gap)
	}
	return left, right
}
