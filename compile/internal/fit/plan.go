package fit

import (
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// planTuner tunes the plan until the replay's workloads and calls match the real ones.
type planTuner struct {
	targets *schemas.Targets
	// completeGames scales every pitcher's goal, so that those who can finish
	// more games make up for those who cannot finish enough.
	completeGames bb.Fixed
}

// How a pitcher's Leash and Finish move his results, as measured in replays.
const (
	// loadPerBatter is a batter and his share of the runs, at two each.
	loadPerBatter = bb.One * 125 / 100
	// Each run of Finish adds this share of complete games, below 0 and above it.
	shutoutShare, finishSlope = bb.One * 6 / 100, bb.One * 11 / 100
	mostFinish, mostLeash     = 14 * bb.One, 70 * bb.One
)

func newPlanTuner(targets *schemas.Targets) *planTuner {
	for i := range targets.Plan.Clubs {
		club := &targets.Plan.Clubs[i]
		for _, habit := range []*schemas.Habit{&club.Bunts, &club.PitcherBunts, &club.IntentionalWalks} {
			// spots is about how many chances a season holds for each call.
			const spots = 1000
			habit.Urge = min(habit.Season/spots, bb.One)
		}
		for _, member := range club.Roster {
			if work := member.Pitching; work != nil {
				// A man who never started, if he must, goes through the order twice.
				const emergencyStart = 18
				length := bb.Ratio(int64(work.StartBF), int64(work.Starts))
				if work.Starts == 0 {
					length = emergencyStart * bb.One
				}
				work.Leash = min(length.Times(loadPerBatter), mostLeash)
				work.Finish = finishFor(completeShare(work))
			}
		}
	}
	return &planTuner{targets: targets, completeGames: bb.One}
}

func completeShare(work *schemas.Workload) bb.Fixed {
	return min(work.CompleteGames/bb.Fixed(max(work.Starts, 1)), bb.One)
}

func finishFor(share bb.Fixed) bb.Fixed {
	if share < shutoutShare {
		return share.Over(shutoutShare) - bb.One
	}
	return (share - shutoutShare).Over(finishSlope)
}

func (t *planTuner) correct(trial *trials.Trial, gain bb.Fixed) {
	plan, replays := &t.targets.Plan, int64(trial.Replays)
	var wanted, got bb.Fixed
	for i := range plan.Clubs {
		for j, member := range plan.Clubs[i].Roster {
			if work := member.Pitching; work != nil {
				wanted += work.CompleteGames
				got += bb.Ratio(trial.Clubs[i].Starts[j].CompleteGames, replays)
			}
		}
	}
	if goal := wanted.Times(t.completeGames); Abs(got-goal) < goal/10 {
		t.completeGames = Clamp(t.completeGames.Times((wanted + 3*got).Over(4*got)), bb.One*3/4, bb.One*5/4)
	}
	for i := range plan.Clubs {
		club, did := &plan.Clubs[i], &trial.Clubs[i]
		// Position players make up the bunts that pitchers had no chance to lay down.
		var missed bb.Fixed
		if club.PitcherBunts.Urge == bb.One {
			missed = max(club.PitcherBunts.Season-bb.Ratio(did.PitcherBunts, replays), 0)
		}
		correctHabit(&club.PitcherBunts, 0, bb.Ratio(did.PitcherBunts, replays))
		correctHabit(&club.Bunts, missed, bb.Ratio(did.Bunts, replays))
		correctHabit(&club.IntentionalWalks, 0, bb.Ratio(did.IntentionalWalks, replays))
		for j, member := range club.Roster {
			if starts := did.Starts[j]; starts.Starts > 0 && member.Pitching.Starts > 0 {
				t.correctStarter(member.Pitching, starts)
			}
		}
	}
	t.correctLength(trial, gain)
}

func correctHabit(habit *schemas.Habit, extra, got bb.Fixed) {
	// slack keeps a count near zero from asking for a huge step, and leastRate lets a rate rise from zero.
	const slack, leastRate = bb.One / 4, bb.One / 10_000
	if want := habit.Season + extra; want > 0 {
		habit.Urge = Clamp(max(habit.Urge, leastRate).Times(Clamp((want+slack).Over(got+slack), bb.One/4, 4*bb.One)), 0, bb.One)
	}
}

func (t *planTuner) correctStarter(work *schemas.Workload, did trials.Starts) {
	// Only part of the correction is made: half as much when the trial saw only this many starts.
	const damping = 8
	gain := bb.Ratio(did.Starts, did.Starts+damping) * 4 / 5
	completed, goal := bb.Ratio(did.CompleteGames, did.Starts), min(completeShare(work).Times(t.completeGames), bb.One)
	if work.CompleteGames > 0 {
		work.Finish = Clamp(work.Finish+(finishFor(goal)-finishFor(completed)).Times(gain), -bb.One, mostFinish)
	}
	// Leash affects only the starts that he does not finish, and finishing one
	// more adds about eight batters by itself.
	const finishingAdds = 8
	short := bb.Ratio(int64(work.StartBF), int64(work.Starts)) - bb.Ratio(did.BF, did.Starts) - finishingAdds*(goal-completed)
	step := short.Times(loadPerBatter).Times(gain).Over(max(bb.One-completed, bb.One/3))
	work.Leash = Clamp(work.Leash+Clamp(step, -10*bb.One, 10*bb.One), bb.One, mostLeash)
}

// correctLength matches the league's batters for each out by how often coaches
// send runners, and then its plate appearances by calling games early.
func (t *planTuner) correctLength(trial *trials.Trial, gain bb.Fixed) {
	league, plan := &t.targets.League, &t.targets.Plan
	if league.Outs == 0 {
		return
	}
	// Each point of the plan's Daring costs about this share of a season's batters.
	const daringSlope, mostDaring = bb.One * 45 / 10_000, 2 * bb.One
	// If the replay's games are too short already, fewer outs on the bases make up for it.
	outs := min(int64(league.Outs), trial.Outs/int64(trial.Replays)+int64(plan.CalledGames*outsSaved))
	surplus := bb.Ratio(trial.PA, trial.Outs).Over(bb.Ratio(int64(league.PA), outs)) - bb.One
	was := plan.Daring
	plan.Daring = Clamp(was+Clamp(surplus.Over(daringSlope).Times(gain), -bb.One, bb.One), -mostDaring, mostDaring)

	batters := bb.Ratio(trial.PA, int64(trial.Replays)).Times(bb.One - (plan.Daring - was).Times(daringSlope))
	extra := (batters - bb.Fixed(league.PA)*bb.One).Over(outsSaved * bb.Ratio(trial.PA, trial.Outs))
	plan.CalledGames = Clamp(plan.CalledGames+extra.Times(gain).Round(), 0, len(plan.Schedule))
}

// outsSaved is the two innings of a called game.
const outsSaved = 12
