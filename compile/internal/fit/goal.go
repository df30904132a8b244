package fit

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Goal is what one card's own odds should be. It differs from the target by
// what the managers' plays add, and by the mix of hands in the replay.
type Goal struct {
	Overall bb.Odds
	Sides   [2]bb.Odds
	// Shares is the part of his plate appearances against each hand.
	Shares [2]bb.Fixed
	// Flies is the replay's sacrifice flies for each plate appearance, less the target's.
	Flies bb.Fixed
	// Weight is his plate appearances in a season, at least 1.
	Weight int64

	target  bb.Odds
	tactics bb.Odds
	// cardShare is the share of his plate appearances that the cards settle.
	cardShare bb.Fixed
}

// UsualShares stand in for the mix of hands until a trial gives the real one.
var UsualShares = map[bb.Role][2]bb.Fixed{
	bb.Batter:  {bb.One * 3 / 10, bb.One * 7 / 10},
	bb.Pitcher: {bb.One * 4 / 10, bb.One * 6 / 10},
}

// steadyingPA is the plate appearances of the whole league's that are added
// to a player's own in a trial, for those who hardly played in it.
const steadyingPA = 100

// steadied returns a card's exposure with a little of the league's added, all
// times 100 to keep the fractions.
func steadied(own, league *trials.Exposure) (e trials.Exposure) {
	all := max(Sum(league.Bases[:]), 1)
	mix := func(own, league int64) int64 { return 100*own + 100*steadyingPA*league/all }
	for i := range e.Bases {
		e.Bases[i] = mix(own.Bases[i], league.Bases[i])
	}
	for i := range e.Tactics {
		e.Tactics[i] = mix(own.Tactics[i], league.Tactics[i])
	}
	for i := range e.Spots {
		e.Spots[i] = mix(own.Spots[i], league.Spots[i])
	}
	for i := range e.Stages {
		e.Stages[i] = mix(own.Stages[i], league.Stages[i])
	}
	e.Fatigue, e.SacrificeFlies = mix(own.Fatigue, league.Fatigue), mix(own.SacrificeFlies, league.SacrificeFlies)
	return e
}

// UsualExposure is a modern league's, for fitting without a trial.
var UsualExposure = trials.Exposure{
	Bases: [bb.NumBaseSituations]int64{5600, 1800, 2600}, Stages: [bb.NumStages]int64{1150, 5000, 750, 3100},
	Fatigue: 2000, SacrificeFlies: 75,
}

// LeagueExposure adds up a trial's batters, or is the usual one without a trial.
func LeagueExposure(trial *trials.Trial) (league trials.Exposure) {
	if trial == nil {
		return UsualExposure
	}
	for i := range trial.Batters {
		league.Add(&trial.Batters[i].Exposure)
	}
	return league
}

// NewGoal takes a steadied exposure, and the trial's meetings by side.
func NewGoal(target *schemas.PlateTarget, role bb.Role, seen *trials.Exposure, met [2]int64, replays int, flyRule schemas.SacrificeFlyRule) Goal {
	cardShare := Sum(seen.Bases[:])
	all := cardShare + Sum(seen.Tactics[:])
	g := Goal{target: target.Overall, cardShare: bb.Ratio(cardShare, all), Weight: max(int64(target.PA), 1), Shares: UsualShares[role]}
	if total := met[0] + met[1]; total > 0 {
		g.Shares[0] = (bb.Fixed(met[0])*bb.One + g.Shares[0]) / bb.Fixed(total+1)
		g.Shares[1], g.Weight = bb.One-g.Shares[0], max(total/int64(replays), 1)
	}
	if g.Flies = -target.Flies; flyRule != schemas.FliesAtBats {
		g.Flies += bb.Ratio(seen.SacrificeFlies, all)
	}
	for o := range g.tactics {
		g.tactics[o] = bb.Ratio(seen.Tactics[o], all)
	}
	g.Sides = [2]bb.Odds{target.VsLeft, target.VsRight}
	g.update()
	return g
}

// update sets Overall from the target, and scales the sides to add up to it.
func (g *Goal) update() {
	for o := range g.Overall {
		g.Overall[o] = max(g.target[o]-g.tactics[o], 0).Over(g.cardShare)
		mixed := g.Shares[0].Times(g.Sides[0][o]) + g.Shares[1].Times(g.Sides[1][o])
		for side := range g.Sides {
			g.Sides[side][o] = g.Sides[side][o] * g.Overall[o] / max(mixed, 1)
		}
	}
}

// Line returns the line that the replay should show for a card with these odds by side.
func (g *Goal) Line(sides [2]bb.Odds) (line bb.Odds) {
	for o := range line {
		line[o] = (g.Shares[0].Times(sides[0][o]) + g.Shares[1].Times(sides[1][o])).Times(g.cardShare) + g.tactics[o]
	}
	return line
}

// BusiestFirst returns the indexes of n things in order of falling weight.
func BusiestFirst(n int, weight func(i int) int64) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return order
}

// Surplus passes each card's rounding on to the next, so that the league keeps
// its rare events. Take the cards busiest first.
type Surplus struct {
	// HitsTogether counts doubles and triples as singles, for cards that cannot tell them apart.
	HitsTogether bool
	// events is in millionths of an event.
	events [bb.NumOutcomes]int64
}

// offsetLimits is how far a regular's goal may be moved. A bench player's may
// go twice as far. Each is a small part of the accuracy limit, except for the
// rare events, which have none and round the worst.
var offsetLimits = bb.Odds{bb.Single: 400, bb.Double: 1200, bb.Triple: 1500, bb.HomeRun: 300, bb.Walk: 700, bb.HitByPitch: 1500, bb.Strikeout: 1000}

// Offset returns the goal, leaning against the surplus so far.
func (c *Surplus) Offset(g Goal, regular bool) Goal {
	// Spreading a surplus over several cards keeps any one from paying for it.
	const cards = 4
	for o, bound := range offsetLimits {
		if !regular {
			bound *= 2
		}
		g.Overall[o] -= Clamp(bb.Fixed(c.events[o]/(cards*g.Weight)), -bound, bound)
	}
	return g
}

// Add counts what a finished card gives beyond its goal.
func (c *Surplus) Add(g *Goal, sides [2]bb.Odds) {
	for o, rate := range g.Line(sides) {
		into := bb.Outcome(o)
		if c.HitsTogether && into <= bb.Triple {
			into = bb.Single
		}
		c.events[into] += int64(rate-g.target[o]) * g.Weight
	}
}
