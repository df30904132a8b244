package dynasty

import (
	"math"

	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	dy "github.com/waxpack/waxpack/schemas/dynasty"
)

// No card can give less than its opponents' cards already do. So the season's
// first choice is how much of each outcome the pitchers' cards should carry.

// floorWeights say how much worse a floor is for a hitter than for a pitcher:
// the squared ratio of the accuracy limits, or of our own where it has none.
var floorWeights = [bb.Strikeout + 1]int64{bb.Single: 3, bb.Double: 12, bb.Walk: 3, bb.HitByPitch: 6, bb.Strikeout: 1}

// pitchersShare returns the chance of an outcome that an average pitcher's card
// should hold, for the floors on both sides to cost the least.
func pitchersShare(targets *schemas.Targets, o bb.Outcome) (best bb.Fixed) {
	league := targets.League.Average[o]
	// shortfall is the mean square by which players lie under a floor. Regulars are what is judged.
	shortfall := func(n int, plate func(int) *schemas.PlateTarget, floor bb.Fixed) int64 {
		var sum, weights int64
		for i := range n {
			p := plate(i)
			weight := int64(p.PA) / 10
			if p.PA >= targets.League.RegularPA {
				weight = int64(targets.League.RegularPA)
			}
			under := int64(max(floor-p.Overall[o], 0))
			sum, weights = sum+weight*under*under, weights+weight
		}
		return sum / max(weights, 1)
	}
	least := int64(math.MaxInt64)
	for percent := bb.Fixed(15); percent <= 85; percent++ {
		share := league * percent / 100
		// Where no floor is near, the cards split the outcome evenly.
		uneven := int64(share-league/2) / 200
		cost := uneven*uneven +
			floorWeights[o]*shortfall(len(targets.Batters), func(i int) *schemas.PlateTarget { return &targets.Batters[i].Plate }, share) +
			shortfall(len(targets.Pitchers), func(i int) *schemas.PlateTarget { return &targets.Pitchers[i].Plate }, league-share)
		if cost < least {
			best, least = share, cost
		}
	}
	return best
}

const (
	// driveShare is the part of the league's home runs that deep drives should give.
	driveShare = bb.One * 85 / 100
	// usualDrives is the width of Deep Drive? that leaves the powers room to
	// differ. It is wider when the average drive would otherwise leave the park
	// more than mostDriveHomers of the time.
	usualDrives, mostDriveHomers = 45 * perRoll, bb.One * 45 / 100
	// leastDriveHomers keeps the weakest power from being the average one.
	leastDriveHomers = bb.One * 15 / 100
)

// drawReferences makes the average opponents, in a neutral park, whom the first draft and stand-ins are fitted to.
func (c *compiler) drawReferences() {
	league, park, air := c.targets.League.Average, neutralPark(), c.stillAir()
	for o := range c.shares {
		c.shares[o] = pitchersShare(c.targets, bb.Outcome(o))
	}
	c.shares[bb.Triple], c.shares[bb.HomeRun] = 0, league[bb.HomeRun].Times(driveShare)

	var defense fielders
	for position := bb.P; position <= bb.RF; position++ {
		c.put(&defense, position, averageFielder, bb.One)
	}
	c.answer(&defense.asked, dy.Chemistry, dy.C, bb.One)
	usual := opposition{rated: mix{{0, bb.One}}, around: c.inThePark(&park, air)}
	usual.around.add(new(c.inTheField(&defense, park.Surface, dy.StanceOf(bb.VsRight, dy.Spray))), bb.One)

	// The average hitter is only his outcomes.
	hitter := usual
	for o, share := range c.shares {
		hitter.normal[o] = league[o] - share
	}
	hitter.normal[bb.InPlayOut] = max(bb.One/2-fit.Sum(hitter.normal[:]), 0)
	homers := fit.Clamp(c.shares[bb.HomeRun].Over(usualDrives), leastDriveHomers, mostDriveHomers)
	hitter.drives[0][0] = odds{bb.HomeRun: homers, bb.Double: bb.One / 16, bb.InPlayOut: bb.One - homers - bb.One/16}

	average := card{pitcher: &dy.Pitcher{WildPitch: dy.C, Balk: dy.C}, against: [2]opposition{hitter, hitter},
		goal: fit.Goal{Sides: [2]bb.Odds{league, league}, Shares: fit.UsualShares[bb.Pitcher]}}
	c.solveCard(&c.pitchers, &average, &schemas.Person{}, &bb.Odds{})
	pitcher := usual
	pitcher.normal = tallyOf(average.pitcher.VsRight.Rows, 0)
	for power := dy.APlus; power <= dy.F; power++ {
		drives := c.drives(&park, air, power)
		for hits := range pitcher.drives {
			pitcher.drives[hits][power.Index()] = drives[dy.StanceOf(bb.VsRight, dy.Tendency(hits))]
		}
	}
	c.references = map[bb.Role]opposition{bb.Batter: pitcher, bb.Pitcher: hitter}
}
