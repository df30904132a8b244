package fit

import (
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
	// Exposure is the situations that his card is read in, steadied by the league's.
	Exposure trials.Exposure

	target  bb.Odds
	tactics bb.Odds
	// cardShare is the share of his plate appearances that the cards decide, not a manager's play.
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
	mixAll := func(into, own, league []int64) {
		for i := range into {
			into[i] = mix(own[i], league[i])
		}
	}
	mixAll(e.Bases[:], own.Bases[:], league.Bases[:])
	mixAll(e.Tactics[:], own.Tactics[:], league.Tactics[:])
	mixAll(e.Spots[:], own.Spots[:], league.Spots[:])
	mixAll(e.Stages[:], own.Stages[:], league.Stages[:])
	e.Fatigue, e.SacrificeFlies = mix(own.Fatigue, league.Fatigue), mix(own.SacrificeFlies, league.SacrificeFlies)
	return e
}

// UsualExposure is a modern league's, for fitting without a trial.
var UsualExposure = trials.Exposure{
	Bases: [bb.NumBaseSituations]int64{5600, 1800, 2600}, Stages: [bb.NumStages]int64{1150, 5000, 750, 3100},
	Fatigue: 2000, SacrificeFlies: 75,
}

// goals works out every card's goal from a trial with meetings or, given nil,
// from the usual situations. A whole league's goals are balanced.
func goals(set *schemas.CardSet, trial *trials.Trial) (batters, pitchers []Goal) {
	targets, flyRule := &set.Targets, set.Rules.SacrificeFlies
	var league trials.Exposure
	if trial == nil {
		league = UsualExposure
		trial = &trials.Trial{Replays: 1, Batters: make([]trials.Batter, len(targets.Batters)), Pitchers: make([]trials.Exposure, len(targets.Pitchers))}
	}
	for i := range trial.Batters {
		league.Add(&trial.Batters[i].Exposure)
	}
	meetings := Meetings(trial.Meetings)
	for i, met := range meetings.Counts(len(targets.Batters), bb.Batter) {
		batters = append(batters, NewGoal(&targets.Batters[i].Plate, bb.Batter, steadied(&trial.Batters[i].Exposure, &league), met, trial.Replays, flyRule))
	}
	for i, met := range meetings.Counts(len(targets.Pitchers), bb.Pitcher) {
		pitchers = append(pitchers, NewGoal(&targets.Pitchers[i].Plate, bb.Pitcher, steadied(&trial.Pitchers[i], &league), met, trial.Replays, flyRule))
	}
	if !targets.Partial {
		balance(&targets.Plan, meetings, batters, pitchers)
	}
	return batters, pitchers
}

// NewGoal takes a steadied exposure, and the trial's meetings by side.
func NewGoal(target *schemas.PlateTarget, role bb.Role, seen trials.Exposure, met [2]int64, replays int, flyRule schemas.SacrificeFlyRule) Goal {
	onCards := Sum(seen.Bases[:])
	all := onCards + Sum(seen.Tactics[:])
	g := Goal{Exposure: seen, target: target.Overall, cardShare: bb.Ratio(onCards, all), Weight: max(int64(target.PA), 1), Shares: UsualShares[role]}
	if total := met[0] + met[1]; total > 0 {
		g.Shares[0] = (bb.Fixed(met[0])*bb.One + g.Shares[0]) / bb.Fixed(total+1)
		g.Shares[1], g.Weight = bb.One-g.Shares[0], max(total/int64(replays), 1)
	}
	g.Flies = -target.Flies
	if flyRule != schemas.FliesAtBats {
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
	mixed := Mix(g.Shares, &g.Sides)
	for o := range g.Overall {
		g.Overall[o] = max(g.target[o]-g.tactics[o], 0).Over(g.cardShare)
		for side := range g.Sides {
			g.Sides[side][o] = g.Sides[side][o] * g.Overall[o] / max(mixed[o], 1)
		}
	}
}

// Mix weighs two sides' odds by their shares.
func Mix(shares [2]bb.Fixed, sides *[2]bb.Odds) (mixed bb.Odds) {
	for o := range mixed {
		mixed[o] = shares[0].Times(sides[0][o]) + shares[1].Times(sides[1][o])
	}
	return mixed
}

// Line returns the line that the replay should show for a card with these odds by side.
func (g *Goal) Line(sides [2]bb.Odds) (line bb.Odds) {
	for o, rate := range Mix(g.Shares, &sides) {
		line[o] = rate.Times(g.cardShare) + g.tactics[o]
	}
	return line
}

// Report writes how a card came out into its working. An edge for steals stays, since the rows have no part in it.
func (g *Goal) Report(w *schemas.CardWorking, sides [2]bb.Odds, edges []schemas.Edge) {
	w.Overall, w.VsLeft, w.VsRight = g.Line(sides), sides[bb.VsLeft], sides[bb.VsRight]
	w.Edges = slices.Concat(edges, slices.DeleteFunc(w.Edges, func(e schemas.Edge) bool { return e.Outcome != schemas.EdgeSteals }))
}

// Surplus is what the cards fitted so far give beyond their goals. The next cards
// make up for it, so that the league keeps its rare events. Take the cards busiest first.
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

// Offset returns the goal, moved against the surplus so far.
func (s *Surplus) Offset(g Goal, regular bool) Goal {
	// Spreading a surplus over several cards keeps any one from paying for it.
	const cards = 4
	for o, bound := range offsetLimits {
		if !regular {
			bound *= 2
		}
		g.Overall[o] -= Clamp(bb.Fixed(s.events[o]/(cards*g.Weight)), -bound, bound)
	}
	return g
}

// Add counts what a finished card gives beyond its goal.
func (s *Surplus) Add(g *Goal, sides [2]bb.Odds) {
	for o, rate := range g.Line(sides) {
		into := bb.Outcome(o)
		if s.HitsTogether && into <= bb.Triple {
			into = bb.Single
		}
		s.events[into] += int64(rate-g.target[o]) * g.Weight
	}
}
