package dynasty

import (
	"math"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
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

// makeAverageOpponents makes the average opponents, in a neutral park, whom the first draft and stand-ins are fitted to.
func (c *compiler) makeAverageOpponents() {
	league, park, air := c.targets.League.Average, neutralPark(), c.stillAir()
	for o := range c.shares {
		c.shares[o] = pitchersShare(c.targets, bb.Outcome(o))
	}
	c.shares[bb.Triple], c.shares[bb.HomeRun] = 0, league[bb.HomeRun].Times(driveShare)

	var defense defenseRatings
	for position := bb.P; position <= bb.RF; position++ {
		c.put(&defense, position, averageFielder, bb.One)
	}
	c.addAnswers(&defense.answers, dy.Chemistry, dy.C, bb.One)
	usual := opposition{rated: situationMix{{0, bb.One}}, environment: c.parkResults(&park, air)}
	usual.environment.add(new(c.defenseResults(&defense, park.Surface, dy.StanceOf(bb.VsRight, dy.Spray))), bb.One)

	// The average hitter is only his outcomes.
	hitter := usual
	for o, share := range c.shares {
		hitter.normal[o] = league[o] - share
	}
	hitter.normal[bb.InPlayOut] = max(bb.One/2-fit.Sum(hitter.normal[:]), 0)
	homers := fit.Clamp(c.shares[bb.HomeRun].Over(usualDrives), leastDriveHomers, mostDriveHomers)
	hitter.drives[0][0] = odds{bb.HomeRun: homers, bb.Double: bb.One / 16, bb.InPlayOut: bb.One - homers - bb.One/16}

	average := cardFit{pitcher: &dy.Pitcher{WildPitch: dy.C, Balk: dy.C}, against: [2]opposition{hitter, hitter},
		goal: fit.Goal{Sides: [2]bb.Odds{league, league}, Shares: fit.UsualShares[bb.Pitcher]}}
	c.solveCard(&c.pitchers, &average, &schemas.Person{}, &bb.Odds{})
	pitcher := usual
	pitcher.normal = lineOddsOf(average.pitcher.VsRight.Rows, 0)
	for power := dy.APlus; power <= dy.F; power++ {
		drives := c.drives(&park, air, power)
		for hits := range pitcher.drives {
			pitcher.drives[hits][power.Index()] = drives[dy.StanceOf(bb.VsRight, dy.Tendency(hits))]
		}
	}
	c.averageOpponents = map[bb.Role]opposition{bb.Batter: pitcher, bb.Pitcher: hitter}
}

// shiftShares moves singles, walks and strikeouts between the two roles' cards in each
// circuit, now that the floors are known. It makes the hitters look weaker or
// stronger to the pitchers for one fitting; the hitters' next one makes it true.
func (c *compiler) shiftShares() {
	circuitOf, most := map[bb.PlayerID]int{}, map[bb.PlayerID]int{}
	for i, circuit := range fit.ScheduleGroups(&c.targets.Plan) {
		club := &c.targets.Plan.Clubs[i]
		for _, m := range club.Roster {
			if m.PlayingTime() >= most[m.ID] {
				circuitOf[m.ID], most[m.ID] = circuit, m.PlayingTime()
			}
		}
	}
	for _, o := range []bb.Outcome{bb.Single, bb.Walk, bb.Strikeout} {
		batters, pitchers := c.headroom(&c.batters, o, circuitOf), c.headroom(&c.pitchers, o, circuitOf)
		moves := map[int]bb.Fixed{}
		for circuit := range pitchers {
			moves[circuit] = bestMove(batters[circuit], pitchers[circuit], floorWeights[o])
		}
		for i := range c.pitchers.cards {
			card := &c.pitchers.cards[i]
			for side := range card.against {
				card.against[side].normal[o] -= moves[circuitOf[card.pitcher.ID]]
				card.against[side].normal[bb.InPlayOut] += moves[circuitOf[card.pitcher.ID]]
			}
		}
	}
}

// headroom lists, by circuit, how far each regular's goal lies above his floor.
func (c *compiler) headroom(r *roleCards, o bb.Outcome, circuitOf map[bb.PlayerID]int) map[int][]bb.Fixed {
	room := map[int][]bb.Fixed{}
	for i := range r.cards {
		if card, t := &r.cards[i], c.target(r, i); t.Plate.PA >= c.targets.League.RegularPA && t.ID != schemas.GenericBatter {
			var above bb.Fixed
			for side, share := range card.goal.Shares {
				short := card.goal.Sides[side][o] - card.odds[side][o]
				if o == bb.Single {
					short = card.goal.Sides[side].Hits() - card.odds[side].Hits() + perRoll*chartHits
					// Doubles can give way too, but for a hitter at a cost in slugging.
					if doubles := perRoll * bb.Fixed(card.rolls[side][bb.Double]); card.pitcher != nil {
						short += doubles
					} else {
						short += doubles / 4
					}
				}
				above += share.Times(perRoll*bb.Fixed(card.rolls[side][o]) + short)
			}
			room[circuitOf[t.ID]] = append(room[circuitOf[t.ID]], above)
		}
	}
	return room
}

// bestMove returns the chance to move from hitters' cards to pitchers'. Each
// role has its own limit to meet, so the worse off counts for more.
func bestMove(batters, pitchers []bb.Fixed, batterWeight int64) (best bb.Fixed) {
	const mostMove, step = 20 * perRoll, perRoll / 2
	// Squares are in hundredths of a roll squared.
	meanSquare := func(room []bb.Fixed, loss bb.Fixed) (sum int64) {
		for _, above := range room {
			under := int64(max(loss-above, 0) * 10 / perRoll)
			sum += under * under
		}
		return sum / int64(max(len(room), 1))
	}
	least := int64(math.MaxInt64)
	for move := -mostMove; move <= mostMove; move += step {
		b, p := batterWeight*meanSquare(batters, move), meanSquare(pitchers, -move)
		if cost := b*b + p*p + int64(fit.Abs(move)); cost < least {
			best, least = move, cost
		}
	}
	return best
}
