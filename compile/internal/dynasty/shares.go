package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// No card can give less of an outcome than its opponents' cards already do: that is
// its floor. So the first choice is how much of each outcome goes on the pitchers' cards.

// floorWeights say how much worse a floor is for a batter than for a pitcher:
// the squared ratio of the accuracy limits, or of our own where it has none.
var floorWeights = [bb.Strikeout + 1]int64{bb.Single: 3, bb.Double: 12, bb.Walk: 3, bb.HitByPitch: 6, bb.Strikeout: 1}

// pitchersShare returns the chance of an outcome that an average pitcher's card
// should hold, for the floors on both sides to cost the least.
func pitchersShare(targets *schemas.Targets, o bb.Outcome) bb.Fixed {
	league := targets.League.Average[o]
	// shortfall is the mean square by which players lie under a floor. Regulars are what is judged.
	shortfall := func(role bb.Role, cards int, floor bb.Fixed) int64 {
		var sum, weights int64
		for i := range cards {
			p := &fit.Person(targets, role, i).Plate
			weight := int64(p.PA) / 10
			if p.PA >= targets.League.RegularPA {
				weight = int64(targets.League.RegularPA)
			}
			under := int64(max(floor-p.Overall[o], 0))
			sum, weights = sum+weight*under*under, weights+weight
		}
		return sum / max(weights, 1)
	}
	const leastPercent, mostPercent = 15, 85
	return league * fit.Cheapest(leastPercent, mostPercent, func(percent bb.Fixed) int64 {
		share := league * percent / 100
		// Where no floor is near, the cards split the outcome evenly.
		uneven := int64(share-league/2) / 200
		return uneven*uneven + floorWeights[o]*shortfall(bb.Batter, len(targets.Batters), share) + shortfall(bb.Pitcher, len(targets.Pitchers), league-share)
	}) / 100
}

const (
	// driveShare is the part of the league's home runs that deep drives should give.
	driveShare = bb.One * 85 / 100
	// usualDrives is the width of Deep Drive? that lets the power ratings
	// differ. It is wider when the average drive would otherwise leave the park
	// more than mostDriveHomers of the time.
	usualDrives, mostDriveHomers = 45 * perRoll, bb.One * 45 / 100
	// leastDriveHomers keeps the weakest power from being the average one.
	leastDriveHomers = bb.One * 15 / 100
)

// makeAverageOpponents sets averageOpponents, in a neutral park with average fielders.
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
	c.averageEnvironment = c.parkResults(&park, air)
	c.averageEnvironment.add(new(c.defenseResults(&defense, park.Surface, dy.StanceOf(bb.VsRight, dy.Spray))), bb.One)

	// The average batter needs no card, only his share of each outcome.
	batter := opposition{rated: situationMix{{0, bb.One}}}
	for o, share := range c.shares {
		batter.normal[o] = league[o] - share
	}
	batter.normal[bb.InPlayOut] = max(bb.One/2-fit.Sum(batter.normal[:]), 0)
	homers := fit.Clamp(c.shares[bb.HomeRun].Over(usualDrives), leastDriveHomers, mostDriveHomers)
	batter.drivesAllowed = odds{bb.HomeRun: homers, bb.Double: bb.One / 16, bb.InPlayOut: bb.One - homers - bb.One/16}

	average := cardFit{pitcher: &dy.Pitcher{WildPitch: dy.C, Balk: dy.C}, against: [2]opposition{batter, batter},
		environment: [2]chartResults{c.averageEnvironment, c.averageEnvironment},
		goal:        fit.Goal{Sides: [2]bb.Odds{league, league}, Shares: fit.UsualShares[bb.Pitcher]}}
	c.solveCard(&c.pitchers, &average, &schemas.Person{}, &bb.Odds{})
	pitcher := opposition{rated: batter.rated, normal: lineOddsOf(average.pitcher.VsRight.Rows, 0)}
	for power := dy.APlus; power <= dy.F; power++ {
		drives := c.drives(&park, air, power)
		for hits := range pitcher.drives {
			pitcher.drives[hits][power.Index()] = drives[dy.StanceOf(bb.VsRight, dy.Tendency(hits))]
		}
	}
	c.averageOpponents = map[bb.Role]opposition{bb.Batter: pitcher, bb.Pitcher: batter}
}

// shiftShares moves singles, walks and strikeouts between the two roles' cards in each
// schedule group, now that the floors are known. It fits the pitchers as if the
// batters' cards had already changed, and the batters then follow.
func (c *compiler) shiftShares() {
	groupOf, most := map[bb.PlayerID]int{}, map[bb.PlayerID]int{}
	for i, group := range fit.ScheduleGroups(&c.targets.Plan) {
		club := &c.targets.Plan.Clubs[i]
		for _, m := range club.Roster {
			if m.PlayingTime() >= most[m.ID] {
				groupOf[m.ID], most[m.ID] = group, m.PlayingTime()
			}
		}
	}
	for _, o := range []bb.Outcome{bb.Single, bb.Walk, bb.Strikeout} {
		batters, pitchers := c.headroom(&c.batters, o, groupOf), c.headroom(&c.pitchers, o, groupOf)
		moves := map[int]bb.Fixed{}
		for group := range pitchers {
			moves[group] = bestMove(batters[group], pitchers[group], floorWeights[o])
		}
		for i := range c.pitchers.cards {
			card := &c.pitchers.cards[i]
			for side := range card.against {
				card.against[side].normal[o] -= moves[groupOf[card.pitcher.ID]]
				card.against[side].normal[bb.InPlayOut] += moves[groupOf[card.pitcher.ID]]
			}
		}
	}
}

// headroom lists, by schedule group, how far each regular's goal lies above his floor.
func (c *compiler) headroom(r *roleCards, o bb.Outcome, groupOf map[bb.PlayerID]int) map[int][]bb.Fixed {
	room := map[int][]bb.Fixed{}
	for i := range r.cards {
		if card, t := &r.cards[i], fit.Person(c.targets, r.name, i); t.Plate.PA >= c.targets.League.RegularPA && t.ID != schemas.GenericBatter {
			var above bb.Fixed
			for side, share := range card.goal.Shares {
				short := card.goal.Sides[side][o] - card.odds[side][o]
				if o == bb.Single {
					short = card.goal.Sides[side].Hits() - card.odds[side].Hits() + perRoll*chartHits
					// Doubles can be given up too, but that costs a batter slugging.
					if doubles := perRoll * bb.Fixed(card.rolls[side][bb.Double]); card.pitcher != nil {
						short += doubles
					} else {
						short += doubles / 4
					}
				}
				above += share.Times(perRoll*bb.Fixed(card.rolls[side][o]) + short)
			}
			room[groupOf[t.ID]] = append(room[groupOf[t.ID]], above)
		}
	}
	return room
}

// bestMove returns the chance to move from batters' cards to pitchers'. Each
// role has its own limit to meet, so the worse off counts for more.
func bestMove(batters, pitchers []bb.Fixed, batterWeight int64) bb.Fixed {
	const mostMove, step = 20 * perRoll, perRoll / 2
	// Squares are in hundredths of a roll squared.
	meanSquare := func(room []bb.Fixed, loss bb.Fixed) (sum int64) {
		for _, above := range room {
			under := int64(max(loss-above, 0) * 10 / perRoll)
			sum += under * under
		}
		return sum / int64(max(len(room), 1))
	}
	return step * fit.Cheapest(-mostMove/step, mostMove/step, func(steps bb.Fixed) int64 {
		move := steps * step
		b, p := batterWeight*meanSquare(batters, move), meanSquare(pitchers, -move)
		return b*b + p*p + int64(fit.Abs(move))
	})
}
