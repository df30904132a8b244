// Package ratings turns a season's counts into [schemas.Targets]: the rates
// that each player's card should produce in any game, with thin samples
// steadied and gaps estimated. [Rate] is its only entry point.
package ratings

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/ratings/internal/plan"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
)

// Targets must come out the same on every processor, and some fuse x*y+z into
// one step that rounds once. So throughout this package and those under it, a
// product on its way into a sum is wrapped in float64, which forbids that.
// TestArithmeticIsTheSameOnEveryProcessor names any that is not.

// Options tune [Rate]. The zero value is the default.
type Options struct {
	// Regress defaults to [schemas.RegressReplay].
	Regress schemas.Regress
	// Context is a whole league to measure against. One team, a few players, or
	// batting or pitching alone need it.
	Context *schemas.Season
	// HittingCardAB is the at-bats that earn a pitcher a hitting card of his own. It defaults
	// to 10, and [schemas.GameName.HittingCardAB] gives each game's.
	HittingCardAB int
}

// ErrNeedsContext is wrapped by the error for a season that is not a whole
// league and has no [Options.Context].
var ErrNeedsContext = errors.New("this is not a whole league")

// Rate returns the targets for every player and park, and the plan of a replay.
func Rate(season *schemas.Season, opts Options) (*schemas.Targets, error) {
	regress := cmp.Or(opts.Regress, schemas.RegressReplay)
	if regress != schemas.RegressReplay && regress != schemas.RegressTalent {
		return nil, fmt.Errorf("%q is not a way to regress; choose replay or talent", regress)
	}
	own := stats.New(season)
	if len(own.Players) == 0 {
		return nil, errors.New("the season has no players; name a file with batting or pitching lines")
	}
	whole := own
	if opts.Context != nil {
		whole = stats.New(opts.Context)
	}
	switch shortfall := whole.WhyPartial(); {
	case shortfall != "" && opts.Context != nil:
		return nil, fmt.Errorf("the context must be a whole league, and %s; name another", shortfall)
	case shortfall != "":
		return nil, fmt.Errorf("%w: %s", ErrNeedsContext, shortfall)
	}

	r := &rater{season: own, regress: regress, regular: own.RegularPA(), norms: measureNorms(whole), partial: opts.Context != nil}
	r.hittingCardAB = cmp.Or(opts.HittingCardAB, usualHittingCardAB)
	r.useOwnScoring()
	own.AddStandIns(r.partial)
	targets := &schemas.Targets{Regress: regress, Partial: r.partial}
	targets.Plan = plan.Build(own, r.partial, r.norms.speed)
	r.parks = measureParks(own)
	targets.Parks = r.parkTargets(&targets.Plan)
	r.played = participationOf(&targets.Plan)
	targets.Pitchers = r.pitcherTargets()
	targets.Batters = r.batterTargets(staffScores(targets))
	leadWithPublished(targets, season.Published)
	targets.League = r.leagueTarget(targets)
	r.setHabits(&targets.Plan)
	if err := r.setRoles(&targets.Plan); err != nil {
		return nil, err
	}
	// One club's games are too few, so a part of a league takes its context's charts.
	var err error
	targets.Plan.Habits, err = habits.Complete(whole.Source)
	return targets, err
}

// rater holds what every target draws on.
type rater struct {
	season        *stats.Season
	norms         *norms
	parks         parkFactors
	played        participation
	regress       schemas.Regress
	regular       int
	partial       bool
	hittingCardAB int
}

// useOwnScoring reads the season's lines by its own scoring rules, whatever the context's were.
func (r *rater) useOwnScoring() {
	own := measureFallbacks(r.season)
	r.norms.flyRule = own.flyRule
	if own.intentional == 0 && totalPA(r.season) > 0 {
		r.norms.intentional = 0
	}
}

// byRegress picks the figure for the way of regressing that was asked for.
func (r *rater) byRegress(replay, talent float64) float64 {
	if r.regress == schemas.RegressTalent {
		return talent
	}
	return replay
}

// trust is the share of a rate that comes from a player's own n chances, where
// k chances would tell as much as knowing his peers. For a replay, k shrinks
// to nothing as his playing time nears a regular's.
func (r *rater) trust(n, k float64, playingTime int) float64 {
	if r.regress == schemas.RegressReplay {
		short := max(1-float64(playingTime)/float64(r.regular), 0)
		k *= short * short
	}
	return share(n, n+k)
}

// share returns part/whole, or 0 when there is no whole.
func share(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return part / whole
}

// steady pulls count/n toward a prior, which weighs as much as k chances.
func steady(count, n, prior, k float64) float64 {
	return (float64(count) + float64(prior*k)) / (float64(n) + float64(k))
}
