package league

import (
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/skills"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// What a play on the bases is worth, in runs, as the usual tables of run expectancy have it.
const (
	stealRuns, caughtStealingRuns = bb.One * 20 / 100, bb.One * 42 / 100
	extraBaseRuns, secondOutRuns  = bb.One * 27 / 100, bb.One * 45 / 100
)

// chancesToRun is how often a man on base has the chance of an extra one on a hit.
const chancesToRun = bb.One * 3 / 10

// usualDoublePlays is the share of ground balls with a man on first that get two, as in the standard kits.
const usualDoublePlays = bb.One * 46 / 100

// ratingRuns weighs the printed ratings, in runs a plate appearance.
type ratingRuns struct {
	*rosters.Players
	skills  *skills.Set
	weights rosters.Weights
	// These are the league's, for each plate appearance.
	attempts, forceGrounders, runners bb.Fixed
	// chartAttempts is the same as attempts on the scale of the runners' skills.
	chartAttempts bb.Fixed
	// successOffset brings the charts' share of safe steals to the league's.
	successOffset bb.Fixed
	// glove and reach are the means at each position: of all a man's ratings, and of his range alone.
	glove, reach [bb.RF + 1]mean
	// clubRange is the runs that each club's range saves.
	clubRange map[bb.TeamID]bb.Fixed
	// endurance and startLength are the means of the league's starts.
	endurance, startLength mean
}

func newRatingRuns(ps *rosters.Players, rated *skills.Set) *ratingRuns {
	league := &ps.Set.Targets.League
	perPA := func(n int) bb.Fixed { return bb.Ratio(int64(n), int64(league.PA)) }
	r := &ratingRuns{Players: ps, skills: rated, weights: rosters.WeightsOf(league), runners: onBases(league.Average),
		attempts: perPA(league.Steals + league.CaughtStealing), forceGrounders: perPA(league.DoublePlays).Over(usualDoublePlays)}
	var attempts, success mean
	for _, p := range ps.All {
		if b := rated.Batters[p.ID]; b != nil {
			tries := b.Attempts.Times(onFirst(p.Batter.Plate.Overall))
			attempts.add(tries, p.PA)
			success.add(b.Running.StealSuccess, (tries * bb.Fixed(p.PA)).Round())
			for position := bb.C; position <= bb.RF; position++ {
				r.glove[position].add(r.saved(&b.Gloves[position], position), p.OutsAt(position))
				r.reach[position].add(-r.weights.Runs(b.Gloves[position].Range), p.OutsAt(position))
			}
		}
		if work := p.Pitching; work != nil && work.Starts > 0 {
			r.endurance.add(bb.Fixed(rated.Pitchers[p.ID].Endurance)*bb.One, work.Starts)
			r.startLength.add(bb.Ratio(int64(work.StartBF), int64(work.Starts)), work.Starts)
		}
	}
	r.chartAttempts = attempts.value()
	r.successOffset = bb.Ratio(int64(league.Steals), int64(league.Steals+league.CaughtStealing)) - success.value()
	r.measureClubs(ps.Set.Targets.Plan.Schedule)
	return r
}

func onFirst(odds bb.Odds) bb.Fixed { return odds[bb.Single] + odds[bb.Walk] + odds[bb.HitByPitch] }
func onBases(odds bb.Odds) bb.Fixed { return odds.OnBase() - odds[bb.HomeRun] }

func (r *ratingRuns) measureClubs(schedule []schemas.Game) {
	r.clubRange = map[bb.TeamID]bb.Fixed{}
	games := map[bb.TeamID]bb.Fixed{}
	add := func(club bb.TeamID, lineup bb.Lineup) {
		games[club]++
		for _, spot := range lineup {
			if b := r.skills.Batters[spot.Player]; b != nil && spot.Position >= bb.C && spot.Position <= bb.RF {
				r.clubRange[club] -= r.weights.Runs(b.Gloves[spot.Position].Range) + r.reach[spot.Position].value()
			}
		}
	}
	for _, g := range schedule {
		add(g.Away, g.AwayLineup)
		add(g.Home, g.HomeLineup)
	}
	for club, n := range games {
		r.clubRange[club] /= n
	}
}

// rangeBehind is the runs that a pitcher's real fielders saved him.
func (r *ratingRuns) rangeBehind(p *rosters.Player) bb.Fixed {
	var clubs mean
	for _, club := range p.Clubs {
		clubs.add(r.clubRange[club], 1)
	}
	return clubs.value()
}

// stealsAllowed is the runs that the league's runners gain at this rate of success, less a constant.
func (r *ratingRuns) stealsAllowed(success bb.Fixed) bb.Fixed {
	return r.attempts.Times(success).Times(stealRuns + caughtStealingRuns)
}

// saved is for each batter who comes up while he is in the field.
func (r *ratingRuns) saved(g *skills.Glove, position bb.Position) bb.Fixed {
	runs := -r.weights.Runs(g.Range) - r.weights.Runs(g.Errors)
	switch {
	case position == bb.C:
		runs -= r.stealsAllowed(g.Against.StealSuccess)
	case position.Outfield():
		runs -= r.runners.Times(chancesToRun).Times(g.Against.ExtraBases).Times(extraBaseRuns) / 3
	case position == bb.SecondBase || position == bb.SS:
		runs += r.forceGrounders.Times(g.Against.DoublePlays).Times(secondOutRuns) / 2
	}
	return runs
}

// fielding is at his first position, against the others who played it.
func (r *ratingRuns) fielding(p *rosters.Player) bb.Fixed {
	if len(p.Positions) == 0 || p.Positions[0] == bb.DH {
		return 0
	}
	position := p.Positions[0]
	if position == bb.OF {
		position = bb.RF
	}
	// He is in the field for nine batters for each turn of his own.
	return 9 * (r.saved(&r.skills.Batters[p.ID].Gloves[position], position) - r.glove[position].value())
}

// running takes the odds of his card, which put him on base.
func (r *ratingRuns) running(p *rosters.Player, odds bb.Odds) bb.Fixed {
	b := r.skills.Batters[p.ID]
	attempts := b.Attempts.Times(onFirst(odds)).Over(r.chartAttempts).Times(r.attempts)
	safe := min(b.Running.StealSuccess+r.successOffset, bb.One)
	steals := attempts.Times(safe.Times(stealRuns) - (bb.One - safe).Times(caughtStealingRuns))
	// The league's rate of reaching base keeps his own, which his odds have been paid for, from counting twice.
	extraBases := r.runners.Times(chancesToRun).Times(b.Running.ExtraBases).Times(extraBaseRuns)
	return steals + extraBases - r.forceGrounders.Times(b.Running.DoublePlays).Times(secondOutRuns)
}

func (r *ratingRuns) holding(p *rosters.Player) bb.Fixed {
	return -r.stealsAllowed(r.skills.Pitchers[p.ID].Against.StealSuccess)
}

// battersAllowed is the starts that a pitcher may make, each as long as his
// endurance allows, and his real work in relief.
func (r *ratingRuns) battersAllowed(p *rosters.Player) int {
	work, starts := p.Pitching, r.PitchingStarts(p)
	length := r.startLength.value().Times(bb.Fixed(r.skills.Pitchers[p.ID].Endurance) * bb.One).Over(r.endurance.value())
	return starts.Times(length).Round() + work.ReliefBF
}
