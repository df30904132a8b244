package ratings

import (
	"math"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// estimate is what a player's target is made from: his own rates, the prior and the trust in each.
type estimate struct {
	*playerSample
	// environment is the effect of the opponents and parks that he met.
	environment, prior, trust rates
}

func (e *estimate) rate(o int) float64 {
	return float64(e.trust[o]*share(e.all.count[o], e.all.n)) + float64((1-e.trust[o])*e.prior[o])
}

// The usual share of plate appearances against a left-hander.
const usualLeftPitchers, usualLeftBatters = 0.29, 0.41

// plateTargets returns a target for each player.
func (r *rater) plateTargets(players []playerSample, role bb.Role) []schemas.PlateTarget {
	pop, leftShare := &r.norms.batters, usualLeftPitchers
	if role == bb.Pitcher {
		pop, leftShare = &r.norms.pitchers, usualLeftBatters
	}
	environments := r.environments(role)
	estimates := make([]estimate, len(players))
	for i := range players {
		s, base := &players[i], r.norms.average
		if role == bb.Batter && s.peers == secondary {
			base = r.norms.pitchersBatting
		}
		e := estimate{playerSample: s, environment: environments(s.player)}
		e.prior = pop.prior(s, r.regular, base).times(e.environment)
		if s.player.StandIn {
			e.prior = base
		}
		for o := range e.trust {
			if s.all.known[o] {
				e.trust[o] = r.trust(s.all.n, pop.k[o], s.time)
			}
		}
		estimates[i] = e
	}
	r.keepTotals(estimates, role)

	targets := make([]schemas.PlateTarget, len(players))
	for i, e := range estimates {
		var overall rates
		var trust float64
		for o := range overall {
			overall[o] = e.rate(o)
			trust += e.trust[o] / float64(rated)
		}
		left, right := r.sides(e.playerSample, overall, pop, leftShare)
		flies := r.norms.flies
		if r.norms.flyRule == schemas.FliesAtBats {
			flies = 0
		}
		flies += float64(e.trust[bb.Single] * (share(e.all.notAtBats, e.all.n) - flies))
		targets[i] = schemas.PlateTarget{PA: int(math.Round(e.all.n)), Trust: bb.Fix(trust), Overall: overall.odds(),
			VsLeft: left.odds(), VsRight: right.odds(), Neutral: overall.over(e.environment).odds(), Flies: bb.Fix(flies)}
	}
	return targets
}

// keepTotals scales the priors so that steadying leaves each league's totals as
// they were, and for a replay each club's.
func (r *rater) keepTotals(estimates []estimate, role bb.Role) {
	// Without a bound, a club's only call-up would get his own unsteadied line back.
	const clubBound, leagueBound = 0.25, 0.5
	if r.regress == schemas.RegressReplay {
		scalePriors(estimates, role, clubBound, func(c *stats.Club) string { return string(c.ID) })
	}
	for range 2 {
		scalePriors(estimates, role, leagueBound, func(c *stats.Club) string { return string(c.League) })
	}
}

func scalePriors(estimates []estimate, role bb.Role, bound float64, groupOf func(*stats.Club) string) {
	// short is the events that a group has lost by steadying, and room those that its priors give.
	type group struct{ short, room rates }
	groups := map[string]*group{}
	each := func(visit func(e *estimate, g *group, part float64)) {
		for i := range estimates {
			e := &estimates[i]
			for _, stint := range e.player.Stints {
				name, time := groupOf(stint.Club), stint.PA
				if role == bb.Pitcher {
					time = stint.BF
				}
				if groups[name] == nil {
					groups[name] = &group{}
				}
				if !e.player.StandIn {
					visit(e, groups[name], share(float64(time), float64(e.time)))
				}
			}
		}
	}
	each(func(e *estimate, g *group, part float64) {
		for o := range g.short {
			if e.all.known[o] {
				g.short[o] += float64(part * (e.all.count[o] - float64(e.all.n*e.rate(o))))
				g.room[o] += float64(part * e.all.n * (1 - e.trust[o]) * e.prior[o])
			}
		}
	})
	each(func(e *estimate, g *group, part float64) {
		for o := range g.short {
			// The added 1 leaves a tiny group nearly unchanged.
			e.prior[o] *= 1 + float64(part*min(max(g.short[o]/(g.room[o]+1), -bound), bound))
		}
	})
}

// unknowns names the outcomes that a line lacks.
func unknowns(c *schemas.PlateCounts, s *playerSample) (names []string) {
	if s.time == 0 {
		return []string{"whole line"}
	}
	for _, stat := range []struct {
		name  string
		count bb.Count
	}{{"hits", c.H}, {"doubles", c.Doubles}, {"triples", c.Triples}, {"home runs", c.HR}, {"walks", c.BB}, {"hit batters", c.HBP}, {"strikeouts", c.SO}} {
		if !stat.count.IsKnown() {
			names = append(names, stat.name)
		}
	}
	if s.sides[bb.VsLeft].n+s.sides[bb.VsRight].n < 0.99*s.all.n {
		names = append(names, "splits")
	}
	return names
}
