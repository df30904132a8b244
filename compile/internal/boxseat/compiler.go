package boxseat

import (
	"context"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// compiler holds the cards between rounds.
type compiler struct {
	*league
	targets     *schemas.Targets
	adjustments *fit.Adjustments
	steals      fit.StealFitter
	// averagePitcher and averageBatter are the opponents of the first draft and of stand-ins, by side.
	averagePitcher [2]*meanPitcher
	averageBatter  [2]*meanBatter
	// opponentsKnown says that a trial has been played, which makes a longer search worth while.
	opponentsKnown bool
}

func newCompiler(targets *schemas.Targets, adjustments *fit.Adjustments, cards *bs.Cards) *compiler {
	cards.Batters, cards.Pitchers = make([]bs.Batter, len(targets.Batters)-1), make([]bs.Pitcher, len(targets.Pitchers))
	c := &compiler{league: newLeague(cards), targets: targets, adjustments: adjustments}
	adjustments.MostErrors = mostErrorFactor
	for i := range targets.Parks {
		cards.Parks = append(cards.Parks, c.parkCard(&targets.Parks[i]))
	}
	cards.StealAdjustment = c.stealAdjustment()
	pitcher := newAveragePitcher(c.charts, targets)
	c.averagePitcher = [2]*meanPitcher{pitcher, pitcher}
	c.averageBatter = c.newAverageBatter()
	return c
}

// Cards returns the cards as they now stand, with their outs filled in.
func (c *compiler) Cards() schemas.Cards {
	c.assignOuts()
	c.cards.Season = c.adjustments.SeasonChart(&c.targets.League)
	return c.cards
}

// Solve fits the pitchers to the batters and then the batters to the pitchers.
// Batters go last because their 72 half-rows can absorb what pitchers cannot.
func (c *compiler) Solve(ctx context.Context, meetings fit.Meetings, batterGoals, pitcherGoals []fit.Goal) {
	c.opponentsKnown = len(meetings) > 0
	var env *environment
	if c.opponentsKnown {
		env = c.newEnvironment(&c.targets.Plan)
		c.setBattersMet(env, meetings)
	}
	c.solveRole(ctx, bb.Pitcher, pitcherGoals, func(i int, aim fit.Goal) [2]bb.Odds {
		p, target := &c.pitchers[i], &c.targets.Pitchers[i]
		p.goal = pitcherGoals[i]
		if !c.opponentsKnown || fit.MeetsAverage(c.targets, &target.Person) {
			p.against = c.averageBatter
		}
		solvePitcher(p, target, aim)
		return p.odds
	})
	if c.opponentsKnown {
		c.setPitchersMet(env, meetings)
	}
	c.solveRole(ctx, bb.Batter, batterGoals, func(i int, aim fit.Goal) [2]bb.Odds {
		b, target := &c.batters[i], &c.targets.Batters[i]
		b.goal = batterGoals[i]
		if !c.opponentsKnown || fit.MeetsAverage(c.targets, &target.Person) {
			b.against = c.averagePitcher
		}
		c.solveBatter(b, target, aim)
		return b.odds
	})
}

// solveRole has each card aim a little off its goal, to make up for the rounding of the cards before it.
func (c *compiler) solveRole(ctx context.Context, role bb.Role, goals []fit.Goal, solve func(card int, aim fit.Goal) [2]bb.Odds) {
	surplus := fit.Surplus{HitsTogether: role == bb.Pitcher}
	for _, i := range fit.BusiestFirst(len(goals), func(i int) int64 { return goals[i].Weight }) {
		switch person := fit.Person(c.targets, role, i); {
		case ctx.Err() != nil:
			return
		case fit.MeetsAverage(c.targets, person):
			solve(i, goals[i])
		default:
			odds := solve(i, surplus.Offset(goals[i], person.Plate.PA >= c.targets.League.RegularPA))
			surplus.Add(&goals[i], odds)
		}
	}
}

// Explain fills in the workings of the cards as they now stand.
func (c *compiler) Explain(w *schemas.Workings) {
	w.Scales = describeScales()
	w.Adjustments = append(w.Adjustments, schemas.Adjustment{Name: "steal total", Value: bb.Fixed(c.cards.StealAdjustment) * bb.One / 2, Meaning: "added to every total on the stolen-base chart"})
	c.rateAll(w)
	steals := c.stealRatings()
	for i := range c.batters {
		b, target, working := &c.batters[i], &c.targets.Batters[i], &w.Batters[i]
		steals.explain(i, working)
		b.goal.Report(working, b.odds, b.edges)
		clutchScale.Rate(target.Clutch, "", &working.Ratings)
		for _, side := range bb.Sides {
			hitRangeScale.Note(b.card.Column(side).HitRating(), schemas.Measure{Value: target.Plate.Side(side).Hits()}, string(side.Split()), &working.Ratings)
		}
	}
	for i := range c.pitchers {
		p, target, working := &c.pitchers[i], &c.targets.Pitchers[i], &w.Pitchers[i]
		p.goal.Report(working, p.odds, p.edges)
		for _, side := range bb.Sides {
			homerScale.Note(p.card.Column(side).HomeRun, schemas.Measure{Value: target.Plate.Side(side)[bb.HomeRun]}, string(side.Split()), &working.Ratings)
		}
	}
}
