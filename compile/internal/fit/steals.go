package fit

import (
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
	// Choose sets his ratings to come nearest an aim, and returns the season that they should give.
	Choose(card int, update StealGoal) (steals, caught bb.Fixed)
}

// StealGoal is what one runner's ratings should produce in a season.
type StealGoal struct {
	// Want is his own steals. Steals and Caught also make up for others' rounding.
	Want, Steals, Caught bb.Fixed
	// Chances multiplies the attempts of Rated, and Luck is added to its success.
	Chances, SuccessOffset bb.Fixed
}

// StealFitter rates runners round after round. The trial says how many chances each
// gets, and how the league's tries fare beside the charts.
type StealFitter struct {
	// chances and luck are running means over the trials. Following each trial
	// in full makes the league's totals swing from one side to the other.
	chances       []bb.Fixed
	successOffset bb.Fixed
	trials        int
	// remembered is the replays that those means stand for.
	remembered bb.Fixed
	// groups keeps the runners whose times caught are known apart from the rest.
	// In some years one league kept them, and only its total is judged.
	groups [2]struct {
		// These are what earlier trials' totals fell short by.
		stealsShort, caughtShort bb.Fixed
	}
}

// Rate has the game choose every runner's ratings. The trial is nil the first time.
func (s *StealFitter) Rate(targets *schemas.Targets, trial *trials.Trial, game StealRatings) {
	chances, successOffset := stealChances(targets, trial, game)
	if trial != nil {
		// The first two trials are of rough drafts, and are not worth remembering.
		if s.trials++; s.trials > 2 {
			// Each trial counts by its length, and fades as the cards move on.
			replays := bb.Fixed(trial.Replays) * bb.One
			s.remembered = s.remembered*4/5 + replays
			share := replays.Over(s.remembered)
			for i := range chances {
				chances[i] = s.chances[i] + (chances[i] - s.chances[i]).Times(share)
			}
			successOffset = s.successOffset + (successOffset - s.successOffset).Times(share)
		}
		s.chances, s.successOffset = chances, successOffset
	}
	wantSteals, wantCaught := stealGoals(targets)
	// Those who seldom run go first, since the rest must make up for their rounding.
	order := BusiestFirst(len(chances), func(i int) int64 { return -int64(wantSteals[i]) })
	for b, estimated := range []bool{false, true} {
		group := &s.groups[b]
		runners := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return targets.Batters[i].CaughtStealing.Estimated != estimated })
		var allSteals, allCaught bb.Fixed
		var stolen, caught int64
		for _, i := range runners {
			if allSteals, allCaught = allSteals+wantSteals[i], allCaught+wantCaught[i]; trial != nil {
				stolen, caught = stolen+trial.Batters[i].Steals, caught+trial.Batters[i].CaughtStealing
			}
		}
		if trial != nil {
			carryShortfall(&group.stealsShort, allSteals, stolen, trial.Replays)
			carryShortfall(&group.caughtShort, allCaught, caught, trial.Replays)
		}
		// choose rates the runners to give so much more than they want, and returns by how much they overshoot that.
		choose := func(moreSteals, moreCaught bb.Fixed) (surplusSteals, surplusCaught bb.Fixed) {
			for _, i := range runners {
				surplusSteals -= moreSteals.Times(wantSteals[i].Over(allSteals))
				surplusCaught -= moreCaught.Times(wantCaught[i].Over(allCaught))
				reach := min(bb.One/2+wantSteals[i]/25, chances[i]/50)
				steals, caught := game.Choose(i, StealGoal{Want: wantSteals[i], Chances: chances[i], SuccessOffset: successOffset,
					Steals: wantSteals[i] - Clamp(surplusSteals/3, -reach, reach), Caught: wantCaught[i] - Clamp(surplusCaught/2, -3*reach, 3*reach)})
				surplusSteals += steals - wantSteals[i]
				surplusCaught += caught - wantCaught[i]
			}
			return surplusSteals, surplusCaught
		}
		// Nobody comes after the best runners to make up for their rounding, so the others do in a second pass.
		overSteals, overCaught := choose(group.stealsShort, group.caughtShort)
		if s.trials > 2 {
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

// stealGoals returns each runner's season, scaled to the league's totals.
func stealGoals(targets *schemas.Targets) (steals, caught []bb.Fixed) {
	playing := map[bb.PlayerID]int{}
	for _, club := range targets.Plan.Clubs {
		for _, member := range club.Roster {
			playing[member.ID] += member.PA
		}
	}
	goals := func(rate func(*schemas.BatterTarget) schemas.Measure, total int) []bb.Fixed {
		// Only steadied figures are scaled. A regular's is exact, and an estimate is in the total as it is.
		fixed := func(i int) bool {
			return targets.Batters[i].Plate.Trust == bb.One || rate(&targets.Batters[i]).Estimated
		}
		list := make([]bb.Fixed, len(targets.Batters))
		var exact, steadied bb.Fixed
		for i := range list {
			t := &targets.Batters[i]
			if list[i] = rate(t).Value * bb.Fixed(max(playing[t.ID], t.Plate.PA)); fixed(i) {
				exact += list[i]
			} else {
				steadied += list[i]
			}
		}
		scale := Clamp((bb.Fixed(total)*bb.One - exact).Over(steadied), bb.One/2, 2*bb.One)
		for i := range list {
			if !fixed(i) {
				list[i] = list[i].Times(scale)
			}
		}
		return list
	}
	league := targets.League
	return goals(func(t *schemas.BatterTarget) schemas.Measure { return t.Steals }, league.Steals),
		goals(func(t *schemas.BatterTarget) schemas.Measure { return t.CaughtStealing }, league.CaughtStealing)
}
