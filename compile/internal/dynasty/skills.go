package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/skills"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Skills reads the fielding, running and endurance ratings on the charts.
func (Game) Skills(set *schemas.CardSet) *skills.Set {
	cards, all := set.Cards.(*dy.Cards), skills.New()
	c := &compiler{league: newLeague(cards), targets: &set.Targets, cards: cards}
	steals, lines, gloves := c.stealRatings(), c.meanLines(), map[dy.Fielding]skills.Glove{}
	for i := range cards.Batters {
		card := &cards.Batters[i]
		b := &skills.Batter{Running: skills.Runners{ExtraBases: c.extraBases(card.Running)}}
		b.Attempts, b.Running.StealSuccess = steals.Rated(i)
		for position := bb.C; position <= bb.RF; position++ {
			f := card.At(position)
			f.Position = position
			if _, known := gloves[f]; !known {
				gloves[f] = steals.glove(f, &lines)
			}
			b.Gloves[position] = gloves[f]
		}
		all.Batters[card.ID] = b
	}
	for i := range cards.Pitchers {
		card := &cards.Pitchers[i]
		all.Pitchers[card.ID] = skills.Pitcher{Against: skills.Runners{StealSuccess: steals.safeAgainst(card.HoldSteal)}, Endurance: int(card.Endurance)}
	}
	return all
}

// meanLines is how often the league's rolls go to each chart.
func (c *compiler) meanLines() (mean lineOdds) {
	for _, r := range c.roles() {
		var sum lineOdds
		var time bb.Fixed
		for i := range r.cards {
			pa := bb.Fixed(fit.Person(c.targets, r.name, i).Plate.PA + 1)
			sum.add(new(lineOddsOf(*r.cards[i].rows(bb.VsRight), 0)), pa*bb.One)
			time += pa
		}
		fit.Divide(sum[:], time)
		mean.add(&sum, bb.One)
	}
	return mean
}

func (s *stealRatings) safeAgainst(adjustment int8) bb.Fixed {
	return perChartRoll * bb.Fixed(s.Steals.SafeFor(int(s.usual+adjustment)))
}

func (s *stealRatings) glove(f dy.Fielding, lines *lineOdds) (glove skills.Glove) {
	var reach, errs defenseRatings
	s.put(&reach, f.Position, f, bb.One)
	errs.errs[f.Position] = perChartRoll * bb.Fixed(s.Errors.RollsFor(f.Error))
	glove.Range, glove.Errors = s.oddsWith(&reach, lines), s.oddsWith(&errs, lines)
	switch {
	case f.Position == bb.C:
		glove.Against.StealSuccess = s.safeAgainst(f.Throwing)
	case f.Position.Outfield():
		// The usual runner lies between two ratings.
		slower := int8(usualRunning / bb.One)
		glove.Against.ExtraBases = (s.extraBases(slower+f.Throwing) + s.extraBases(slower+1+f.Throwing)) / 2
	case f.Position == bb.SecondBase || f.Position == bb.SS:
		glove.Against.DoublePlays = s.doublePlayShare(f.Pivot)
	}
	return glove
}

// oddsWith is the outcomes of one roll on grass, over the four stances. It leaves out the charts that no fielder affects.
func (c *chartOdds) oddsWith(d *defenseRatings, lines *lineOdds) bb.Odds {
	var results chartResults
	for stance := range dy.Stance(dy.Stances) {
		results.add(new(c.defenseResults(d, dy.Grass, stance)), bb.One/dy.Stances)
	}
	all := results.resolve(lines)
	return bb.Odds(all[:reroll])
}

// extraBases goes through every try on a hit, to each field and with each number
// of outs. The total is the runner's base running and the outfielder's throwing.
func (c *chartOdds) extraBases(total int8) bb.Fixed {
	var sum, tries bb.Fixed
	chart := &c.Advancement
	for _, fields := range chart.Adjustments[:dy.TagToThird] {
		for _, field := range fields {
			for _, outs := range []int8{0, 0, chart.TwoOuts} {
				sum, tries = sum+skills.Try(perChartRoll*bb.Fixed(chart.SafeFor(int(total+field+outs)))), tries+1
			}
		}
	}
	return sum / tries
}

// doublePlayShare takes the three speeds of grounder alike.
func (c *chartOdds) doublePlayShare(pivot int8) (share bb.Fixed) {
	for _, chart := range &c.GroundBalls.Force {
		for roll := range dy.ChartRolls {
			if chart[fit.Clamp(roll+int(pivot), 0, dy.ChartRolls-1)] == dy.DoublePlay {
				share += perChartRoll
			}
		}
	}
	return share / bb.Fixed(len(c.GroundBalls.Force))
}
