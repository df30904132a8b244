package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/skills"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Skills reads the fielding, running and fatigue ratings on the charts.
func (Game) Skills(set *schemas.CardSet) *skills.Set {
	cards, all := set.Cards.(*bs.Cards), skills.New()
	c := &compiler{league: newLeague(cards), targets: &set.Targets}
	steals, gloves := c.stealRatings(), newGloves(c)
	for i := range cards.Batters {
		card := &cards.Batters[i]
		b := &skills.Batter{Running: skills.Runners{ExtraBases: c.extraBases(card.Running, bs.C), DoublePlays: c.doublePlayShare(card.Running, 0)}}
		b.Attempts, b.Running.StealSuccess = steals.Rated(i)
		for position := bb.C; position <= bb.RF; position++ {
			b.Gloves[position] = gloves.at(position, card.At(position))
		}
		all.Batters[card.ID] = b
	}
	for i := range cards.Pitchers {
		card := &cards.Pitchers[i]
		all.Pitchers[card.ID] = skills.Pitcher{Against: skills.Runners{StealSuccess: c.safeAgainst(card.SBR, bs.C)}, Endurance: int(card.Fatigue1)}
	}
	return all
}

func (c *compiler) safeAgainst(pitcher int8, catcher bs.Grade) bb.Fixed {
	return c.safeChance(bs.StealHalves(0, pitcher, catcher) + int(c.cards.StealAdjustment))
}

// extraBases goes through the advances on every line of the singles and doubles charts, with each number of outs.
func (c *charts) extraBases(runner bs.Running, arm bs.Grade) bb.Fixed {
	var sum, tries bb.Fixed
	coach := &c.Hits.Coach
	add := func(code *bs.Advance, safeFaces int8) {
		sent := skills.Try(bb.Fixed(fit.Clamp(safeFaces+coach.Arm[arm-bs.A], 0, 10)) * bb.One / 10)
		for outs := range 3 {
			for black := 1; black <= 6; black++ {
				if tries++; code.Takes(runner, outs == 2, black) {
					sum += bb.One
				} else if code.Coach() {
					sum += sent
				}
			}
		}
	}
	for line := range bs.ChartLines {
		add(&c.Hits.Singles[line].FromFirst, coach.ToThird[runner])
		add(&c.Hits.Singles[line].FromSecond, coach.ToHome[runner])
		add(&c.Hits.Doubles[line].FromFirst, coach.ToHome[runner])
	}
	return sum / tries
}

// doublePlayShare takes the three speeds of grounder alike.
func (c *charts) doublePlayShare(batter bs.Running, middleMan int8) (share bb.Fixed) {
	if !c.options.DoublePlayRatings {
		middleMan = 0
	}
	grounders := []*bs.GrounderChart{&c.Outs.Hard, &c.Outs.Regular, &c.Outs.Slow}
	for _, chart := range grounders {
		if len(chart.Force) > 0 {
			share += bb.Fixed(fit.Clamp(chart.DoublePlay[batter]-middleMan, 0, 10)) * bb.One / 10
		}
	}
	return share / bb.Fixed(len(grounders))
}

// gloves works out each fielding rating once.
type gloves struct {
	*compiler
	// batters and pitchers are the busiest, who meet in pairs.
	batters, pitchers []int
	odds              map[bs.Fielding]bb.Odds
	rated             map[bs.Fielding]skills.Glove
}

func newGloves(c *compiler) *gloves {
	// So many pairs spread the ball over the field much as the league does.
	const sample = 24
	batters := fit.BusiestFirst(len(c.cards.Batters), func(i int) int64 { return int64(c.targets.Batters[i].Plate.PA) })
	pitchers := fit.BusiestFirst(len(c.cards.Pitchers), func(i int) int64 { return int64(c.targets.Pitchers[i].Plate.PA) })
	n := min(sample, len(batters), len(pitchers))
	return &gloves{c, batters[:n], pitchers[:n], map[bs.Fielding]bb.Odds{}, map[bs.Fielding]skills.Glove{}}
}

func (g *gloves) at(position bb.Position, f bs.Fielding) skills.Glove {
	f.Position = position
	glove, known := g.rated[f]
	if known {
		return glove
	}
	reach, clumsy := averageFielder(position), averageFielder(position)
	reach.Range, clumsy.Error = f.Range, 0
	switch {
	case position == bb.C:
		glove.Against.StealSuccess = g.safeAgainst(0, f.Arm)
	case position.Outfield():
		reach.Arm, glove.Against.ExtraBases = f.Arm, g.extraBases(bs.RunsB, f.Arm)
	case position == bb.SecondBase || position == bb.SS:
		glove.Against.DoublePlays = g.doublePlayShare(bs.RunsB, f.DP)
	}
	glove.Range = g.oddsWith(reach)
	// Errors rise in a line from the average rating to the worst.
	average, worst := g.oddsWith(averageFielder(position)), g.oddsWith(clumsy)
	usual := averageFielder(position).Error
	for outcome := range worst {
		glove.Errors[outcome] = (worst[outcome] - average[outcome]) * bb.Fixed(usual-f.Error) / bb.Fixed(usual)
	}
	g.rated[f] = glove
	return glove
}

// oddsWith is the sample's mean odds, with one fielder among average ones.
func (g *gloves) oddsWith(fielder bs.Fielding) bb.Odds {
	sum, known := g.odds[fielder]
	if known {
		return sum
	}
	park, fielders := neutralPark(), averageFielders()
	fielders[fielder.Position] = fielder
	fielding := g.fieldingWith(&fielders, &park)
	for n, i := range g.batters {
		batter := &g.cards.Batters[i]
		odds := exactOdds(fielding, batter, batter.Bats, &g.cards.Pitchers[g.pitchers[n]], &park, schemas.Matchup{})
		fit.AddTimes(sum[:], odds[:], 1)
	}
	fit.Divide(sum[:], bb.Fixed(max(len(g.batters), 1)))
	g.odds[fielder] = sum
	return sum
}
