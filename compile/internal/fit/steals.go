package fit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// StealRatings is a game's steal ratings, by batter's card.
type StealRatings interface {
	// Rated returns what his ratings give on the charts: attempts for each time
	// on first, up to a factor that the trial supplies, and the share that succeed.
	Rated(card int) (attempts, success bb.Fixed)
	// Choose sets his ratings to those with the cheapest forecast, and returns that forecast.
	Choose(card int, goal *StealGoal) StealForecast
}

// StealGoal is what one runner's ratings should produce in a season.
type StealGoal struct {
	// Want is his own steals. Steals and Caught also make up for others' rounding.
	Want, Steals, Caught bb.Fixed
	// Chances multiplies the attempts of Rated, and SuccessOffset is added to its success.
	Chances, SuccessOffset bb.Fixed
}

// StealForecast is the season that a runner's ratings should give.
type StealForecast struct {
	Goal                              *StealGoal
	Attempts, Steals, Caught, Success bb.Fixed
}

// Forecast takes what some ratings give on the charts, as Rated does.
func (g *StealGoal) Forecast(rate, success bb.Fixed) StealForecast {
	attempts, safe := g.Chances.Times(rate), Clamp(success+g.SuccessOffset, 0, bb.One)
	return StealForecast{Goal: g, Attempts: attempts, Steals: attempts.Times(safe), Caught: attempts.Times(bb.One - safe), Success: safe}
}

// Cost is the squared miss in steals plus that in times caught.
func (f *StealForecast) Cost() bb.Fixed {
	steals, caught := f.Steals-f.Goal.Steals, f.Caught-f.Goal.Caught
	return steals.Times(steals) + caught.Times(caught)
}

// FallsShort reports whether he misses his steals by enough to note as an edge.
func (f *StealForecast) FallsShort() bool {
	const most = 7 * bb.One
	return f.Goal.Want-f.Steals > most
}

// Measures explains the rating that sets how often he runs, and the one that sets how often he is safe.
func (f *StealForecast) Measures(t *schemas.BatterTarget) (steals, success schemas.Measure) {
	basis := fmt.Sprintf("%s; a goal of %.1f steals", t.Steals.Basis, f.Goal.Want.Float())
	return schemas.Measure{Value: f.Steals, Estimated: t.Steals.Estimated, Basis: basis},
		schemas.Measure{Value: f.Success, Estimated: t.CaughtStealing.Estimated, Basis: t.Steals.Basis}
}

// LeagueSuccess is the share of the league's attempts that succeeded, steadied by 7 in 10.
func LeagueSuccess(league *schemas.LeagueTarget) bb.Fixed {
	return bb.Ratio(int64(league.Steals)+7, int64(league.Steals+league.CaughtStealing)+10)
}

// AttemptsAtSecond turns the chance of a jump into attempts for each time on
// first. He rolls for it again whenever the batter leaves him there.
func AttemptsAtSecond(jump bb.Fixed) bb.Fixed {
	// staysOnFirst was measured in replays.
	const staysOnFirst = bb.One * 35 / 100
	return jump.Over(bb.One - staysOnFirst.Times(bb.One-jump))
}

// StealFitter rates runners round after round. The trial says how many chances
// each gets, and how much more often the league is safe than the charts say.
type StealFitter struct {
	// Forecasts is by batter's card, from the last round.
	Forecasts []StealForecast
	// chances and successOffset are running means over the trials. Following
	// each trial in full makes the league's totals oscillate.
	chances       []bb.Fixed
	successOffset bb.Fixed
	trials        int
	// replays is the weight of those means.
	replays bb.Fixed
	// known and estimated are the runners whose times caught were recorded, and
	// the rest. In some years one league kept them, and only its total is judged.
	known, estimated runnerGroup
}

// runnerGroup is what a group's totals fell short by in earlier trials.
type runnerGroup struct{ stealsShort, caughtShort bb.Fixed }

// roughTrials is how many of the first trials play drafts too rough to keep in the running means.
const roughTrials = 2

// Rate has the game choose every runner's ratings. The trial is nil the first time.
func (s *StealFitter) Rate(targets *schemas.Targets, trial *trials.Trial, game StealRatings) {
	chances, offset := stealChances(targets, trial, game)
	if trial != nil {
		s.trials++
	}
	if s.trials > roughTrials {
		// Each trial counts by its length, and a fifth less after each later one.
		replays := bb.Fixed(trial.Replays) * bb.One
		s.replays = s.replays*4/5 + replays
		share := replays.Over(s.replays)
		for i := range chances {
			chances[i] = s.chances[i] + (chances[i] - s.chances[i]).Times(share)
		}
		offset = s.successOffset + (offset - s.successOffset).Times(share)
	}
	s.chances, s.successOffset, s.Forecasts = chances, offset, make([]StealForecast, len(chances))

	wantSteals := seasonGoals(targets, targets.League.Steals, func(t *schemas.BatterTarget) schemas.Measure { return t.Steals })
	wantCaught := seasonGoals(targets, targets.League.CaughtStealing, func(t *schemas.BatterTarget) schemas.Measure { return t.CaughtStealing })
	// Those who seldom run go first, since the rest must make up for their rounding.
	order := BusiestFirst(len(chances), func(i int) int64 { return -int64(wantSteals[i]) })
	for _, group := range []*runnerGroup{&s.known, &s.estimated} {
		estimated := group == &s.estimated
		runners := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return targets.Batters[i].CaughtStealing.Estimated != estimated })
		var allSteals, allCaught bb.Fixed
		for _, i := range runners {
			allSteals, allCaught = allSteals+wantSteals[i], allCaught+wantCaught[i]
		}
		if trial != nil {
			var stolen, caught int64
			for _, i := range runners {
				stolen, caught = stolen+trial.Batters[i].Steals, caught+trial.Batters[i].CaughtStealing
			}
			carryShortfall(&group.stealsShort, allSteals, stolen, trial.Replays)
			carryShortfall(&group.caughtShort, allCaught, caught, trial.Replays)
		}
		// choose rates the runners to give so much more than they want, and returns by how much they overshoot that.
		choose := func(moreSteals, moreCaught bb.Fixed) (surplusSteals, surplusCaught bb.Fixed) {
			for _, i := range runners {
				surplusSteals -= moreSteals.Times(wantSteals[i].Over(allSteals))
				surplusCaught -= moreCaught.Times(wantCaught[i].Over(allCaught))
				// reach is the most steals by which he makes up for the others.
				reach := min(bb.One/2+wantSteals[i]/25, chances[i]/50)
				s.Forecasts[i] = game.Choose(i, &StealGoal{Want: wantSteals[i], Chances: chances[i], SuccessOffset: offset,
					Steals: wantSteals[i] - Clamp(surplusSteals/3, -reach, reach), Caught: wantCaught[i] - Clamp(surplusCaught/2, -2*reach, 2*reach)})
				surplusSteals += s.Forecasts[i].Steals - wantSteals[i]
				surplusCaught += s.Forecasts[i].Caught - wantCaught[i]
			}
			return surplusSteals, surplusCaught
		}
		// Nobody comes after the best runners to make up for their rounding, so the others do in a second pass.
		overSteals, overCaught := choose(group.stealsShort, group.caughtShort)
		if s.trials > roughTrials {
			choose(group.stealsShort-Clamp(overSteals, -allSteals/10, allSteals/10), group.caughtShort-Clamp(overCaught, -allCaught/10, allCaught/10))
		}
	}
}

// carryShortfall carries part of a trial's shortfall forward: less of it when the trial saw
// few such plays, since most of the shortfall is then luck.
func carryShortfall(shortfall *bb.Fixed, want bb.Fixed, seen int64, replays int) {
	// trusted plays measure a total to within about 2%.
	const trusted = 2000
	short := Clamp(want-bb.Ratio(seen, int64(replays)), -want/25, want/25)
	*shortfall = Clamp(*shortfall+short.Times(bb.Ratio(seen, seen+trusted))/3, -want/10, want/10)
}

// stealChances returns the Chances of each runner's goal, and the league's SuccessOffset.
func stealChances(targets *schemas.Targets, trial *trials.Trial, game StealRatings) (chances []bb.Fixed, successOffset bb.Fixed) {
	chances = make([]bb.Fixed, len(targets.Batters))
	if trial == nil {
		for i, t := range targets.Batters {
			chances[i] = bb.Fixed(t.Plate.PA) * (t.Plate.Overall[bb.Single] + t.Plate.Overall[bb.Walk]) * 2 / 3
		}
		return chances, 0
	}
	var attempts, steals int64
	var expected, expectedSteals bb.Fixed
	for i, b := range trial.Batters {
		rate, success := game.Rated(i)
		attempts, steals = attempts+b.Steals+b.CaughtStealing, steals+b.Steals
		expected += bb.Fixed(b.OnFirst) * rate
		expectedSteals += bb.Fixed(b.Steals+b.CaughtStealing) * success
	}
	usual := bb.Ratio(attempts+1, int64(expected/bb.One)+1)
	for i, b := range trial.Batters {
		// His own tries in the trial outweigh the league's once he has this many.
		const steadying = 100 * bb.One
		rate, _ := game.Rated(i)
		plain := bb.Fixed(b.OnFirst) * usual
		own := (bb.Fixed(b.Steals+b.CaughtStealing)*bb.One + steadying).Over(plain.Times(rate) + steadying)
		chances[i] = plain.Times(own) / bb.Fixed(trial.Replays)
	}
	return chances, (bb.Fixed(steals)*bb.One - expectedSteals) / bb.Fixed(attempts+1)
}

// seasonGoals returns each runner's steals or times caught in a season, scaled to the league's total.
func seasonGoals(targets *schemas.Targets, total int, rate func(*schemas.BatterTarget) schemas.Measure) []bb.Fixed {
	playing := map[bb.PlayerID]int{}
	for _, club := range targets.Plan.Clubs {
		for _, member := range club.Roster {
			playing[member.ID] += member.PA
		}
	}
	goals := make([]bb.Fixed, len(targets.Batters))
	// Only steadied figures are scaled. A regular's is exact, and an estimate is in the total as it is.
	var scaled []int
	var steadied bb.Fixed
	for i := range goals {
		t := &targets.Batters[i]
		goals[i] = rate(t).Value * bb.Fixed(cmp.Or(playing[t.ID], t.Plate.PA))
		if t.Plate.Trust != bb.One && !rate(t).Estimated {
			scaled, steadied = append(scaled, i), steadied+goals[i]
		}
	}
	exact := Sum(goals) - steadied
	scale := Clamp((bb.Fixed(total)*bb.One - exact).Over(steadied), bb.One/2, 2*bb.One)
	for _, i := range scaled {
		goals[i] = goals[i].Times(scale)
	}
	return goals
}
