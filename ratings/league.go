package ratings

import (
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The usual rates per plate appearance, for a league that recorded none.
const (
	usualDoublePlays, usualWildPitches, usualErrors = 0.0195, 0.008, 0.018
	// groundedShare is the part of all double plays that are ground balls.
	groundedShare = 0.79
	// safeShare is the part of all errors that put the batter on. It has stayed near this from the 1920s to the 2010s.
	safeShare = 0.55
)

// usualErrorShares is by position, from pitcher to right field, in 1961, 1982,
// 1996 and 2022 together.
var usualErrorShares = [9]float64{0.109, 0.100, 0.098, 0.135, 0.180, 0.212, 0.060, 0.049, 0.057}

func (r *rater) leagueTarget(targets *schemas.Targets) schemas.LeagueTarget {
	season := r.norms.season
	var doublePlays, teamDoublePlays, wildPitches, runs, runsAllowed, outs, flies, teamErrors, safeOnError fraction
	pa := totalPA(season)
	for _, p := range season.Players {
		bat, pitch := p.Bat(), p.Pitch()
		doublePlays.add(bat.GIDP, float64(p.PA))
		safeOnError.add(bat.ROE, float64(p.PA))
		flies.add(bat.SF, float64(p.PA))
		runs.add(bat.R, float64(p.PA))
		runsAllowed.add(pitch.R, float64(p.BF))
		wildPitches.add(pitch.WP, float64(p.BF))
		outs.add(pitch.Outs, float64(p.BF))
	}
	for _, club := range season.Clubs {
		clubPA, _ := club.Totals()
		teamDoublePlays.add(club.DP, float64(clubPA))
		teamErrors.add(club.E, float64(clubPA))
	}
	t := schemas.LeagueTarget{Average: r.norms.average.odds(), RegularPA: r.regular}
	if r.partial {
		// The replay's runs and outs depend on how good these few players are.
		pa = 2 * float64(len(targets.Plan.Schedule)*r.season.Innings) * stats.PAPerInning
	} else {
		t.PA, t.Outs, t.Runs = round(pa), round(pa*outs.or(0)), round(pa*runs.or(runsAllowed.or(0)))
	}
	total := func(name string, f fraction, fallback float64) int {
		if f.chances == 0 {
			t.Estimated = append(t.Estimated, name)
		}
		return round(pa * f.or(fallback))
	}
	t.DoublePlays = total("double plays", doublePlays, groundedShare*teamDoublePlays.or(usualDoublePlays/groundedShare))
	r.narrowDoublePlays(&t)
	t.WildPitches = total("wild pitches", wildPitches, usualWildPitches)
	if r.norms.flyRule == schemas.FliesAtBats || r.norms.flyRule == schemas.FliesInBunts {
		flies = fraction{}
	}
	t.SacrificeFlies = total("sacrifice flies", flies, r.norms.flies)

	perInning, recorded, whole := r.errorsByPosition()
	if teamErrors.chances == 0 && whole {
		teamErrors = fraction{recorded, totalPA(r.norms.season)}
	}
	errors, all := float64(total("errors", teamErrors, usualErrors)), 0.0
	for _, rate := range perInning {
		all += rate
	}
	for i, rate := range perInning {
		t.Errors[i] = round(errors * rate / all)
	}
	t.Grounders, t.HomeWins = bb.Fix(r.norms.skills.grounders.or(0)), common.UsualHomeWins
	for _, figure := range shape.Real(season.Source) {
		switch figure.Measure {
		case shape.HomeWins:
			t.HomeWins = figure.Value
		case shape.SafeOnError:
			// A batter's own line leaves out the errors that are not at-bats.
			safeOnError = fraction{figure.Value.Float(), 1000}
		}
	}
	t.SafeOnError = total("safe on errors", safeOnError, safeShare*share(errors, pa))
	r.addSteals(&t)
	return t
}

// narrowDoublePlays keeps to the clubs that recorded them, in a year when one league did not.
func (r *rater) narrowDoublePlays(t *schemas.LeagueTarget) {
	var clubs []bb.TeamID
	var total float64
	for _, club := range r.season.Clubs {
		var recorded fraction
		for _, s := range club.Stints {
			recorded.add(s.Bat().GIDP, float64(s.PA))
		}
		if pa, _ := club.Totals(); 2*recorded.chances > float64(pa) {
			clubs, total = append(clubs, club.ID), total+float64(float64(pa)*recorded.or(0))
		}
	}
	if !r.partial && clubs != nil && len(clubs) < len(r.season.Clubs) {
		t.DoublePlayClubs, t.DoublePlays = clubs, round(total)
	}
}

func totalPA(season *stats.Season) (pa float64) {
	for _, p := range season.Players {
		pa += float64(p.PA)
	}
	return pa
}

// errorsByPosition also reports whether the fielding lines cover the season. A
// source may have them only for the men who kept to one position.
func (r *rater) errorsByPosition() (perInning [9]float64, recorded float64, whole bool) {
	// The usual shares count for this many innings at each position.
	const steadying = 500
	var covered float64
	for i := range perInning {
		position := bb.P + bb.Position(i)
		errors := r.norms.fielding[position].errors
		if outfield := r.norms.fielding[bb.OF].errors; position.Outfield() {
			errors = fraction{errors.count + outfield.count/3, errors.chances + outfield.chances/3}
		}
		recorded += errors.count
		if position != bb.P {
			covered += errors.chances
		}
		perInning[i] = steady(errors.count, errors.chances, usualErrorShares[i]*usualErrors*stats.PAPerInning, steadying)
	}
	// Whole is nine tenths of the eight fielders' innings.
	return perInning, recorded, covered > 0.9*8*totalPA(r.norms.season)/stats.PAPerInning
}

// addSteals totals the real steals, and the estimates where they are unknown.
func (r *rater) addSteals(t *schemas.LeagueTarget) {
	var steals, caught float64
	for _, p := range r.season.Players {
		pa := 0.0
		for _, stint := range p.Stints {
			pa += float64(stint.PA)
		}
		line := p.Bat()
		stolen, failed := r.stealing(p)
		steals, caught = steals+line.SB.Float(), caught+line.CS.Float()
		if stolen.Estimated {
			steals += float64(pa * stolen.Value.Float())
		}
		if failed.Estimated {
			caught += float64(pa * failed.Value.Float())
		}
	}
	t.Steals, t.CaughtStealing = round(steals), round(caught)
}
