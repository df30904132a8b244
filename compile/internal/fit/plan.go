package fit

import (
	"slices"

	"github.com/waxpack/waxpack/internal/habits"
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

// These bound a starter's usual batters (his Leash), his Finish, and a batter's call rate over the usual one.
const mostUsualBatters, mostFinish, mostCallRate = 60 * bb.One, 80 * bb.One, 200 * bb.One

func newPlanTuner(targets *schemas.Targets) *planTuner {
	plan := &targets.Plan
	plan.SameHand = habits.UsualSameHand
	var walks, pa int64
	for i := range plan.Clubs {
		walks += int64(plan.Clubs[i].IntentionalWalks.Season)
		pa += paOf(&plan.Clubs[i])
	}
	for i := range plan.Clubs {
		club := &plan.Clubs[i]
		for _, habit := range []*schemas.Habit{&club.Bunts, &club.PitcherBunts, &club.IntentionalWalks} {
			// spots is about how many chances a season holds for each call.
			const spots = 1000
			habit.Urge = min(habit.Season/spots, bb.One)
		}
		for _, member := range club.Roster {
			guessCallRate(member.Bunts, member.PA, club.Bunts.Season/bb.Fixed(max(paOf(club), 1)))
			guessCallRate(member.IntentionalWalks, member.PA, bb.Fixed(walks/max(pa, 1)))
			if work := member.Pitching; work != nil {
				if work.Leash, work.Finish = habits.EmergencyStart*bb.One, 0; work.Starts > 0 {
					work.Leash = min(bb.Ratio(int64(work.StartBF), int64(work.Starts)), mostUsualBatters)
				}
			}
		}
	}
	return &planTuner{targets: targets, completeGames: bb.One}
}

func paOf(club *schemas.Club) (pa int64) {
	for _, member := range club.Roster {
		pa += int64(member.PA)
	}
	return pa
}

// guessCallRate starts a batter at his rate over the usual one.
func guessCallRate(habit *schemas.Habit, pa int, usual bb.Fixed) {
	if habit != nil {
		habit.Urge = min(habit.Season.Over(usual*bb.Fixed(pa)), mostCallRate)
	}
}

func completeShare(work *schemas.Workload) bb.Fixed {
	return min(work.CompleteGames/bb.Fixed(max(work.Starts, 1)), bb.One)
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
	t.correctBatters(trial, gain)
	t.correctSameHand(trial.Matchups, gain)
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
}

func correctHabit(habit *schemas.Habit, extra, got bb.Fixed) {
	// slack keeps a count near zero from asking for a huge step, and leastRate lets a rate rise from zero.
	const slack, leastRate = bb.One / 4, bb.One / 10_000
	if want := habit.Season + extra; want > 0 {
		habit.Urge = Clamp(max(habit.Urge, leastRate).Times(Clamp((want+slack).Over(got+slack), bb.One/4, 4*bb.One)), 0, bb.One)
	}
}

// correctBatters moves each man's share of his club's bunts, and of the league's
// intentional walks. The clubs' own call rates see to the totals.
func (t *planTuner) correctBatters(trial *trials.Trial, gain bb.Fixed) {
	var walks []share
	for i := range t.targets.Plan.Clubs {
		var bunts []share
		for j, member := range t.targets.Plan.Clubs[i].Roster {
			did := trial.Clubs[i].Calls[j]
			bunts, walks = append(bunts, share{member.Bunts, did.Sacrifices}), append(walks, share{member.IntentionalWalks, did.IntentionalWalks})
		}
		correctShares(bunts, gain)
	}
	correctShares(walks, gain)
}

// share is a batter's habit, if he has one, and its count in a trial.
type share struct {
	habit *schemas.Habit
	got   int64
}

func correctShares(shares []share, gain bb.Fixed) {
	// steadying is added to both counts, so that a few lucky plays move little.
	const steadying = 12 * bb.One
	shares = slices.DeleteFunc(shares, func(s share) bool { return s.habit == nil })
	var wanted, got bb.Fixed
	for _, s := range shares {
		wanted, got = wanted+s.habit.Season, got+bb.Fixed(s.got)*bb.One
	}
	for _, s := range shares {
		step := (s.habit.Season.Times(got.Over(wanted)) + steadying).Over(bb.Fixed(s.got)*bb.One + steadying)
		s.habit.Urge = min(s.habit.Urge.Times(bb.One+(step-bb.One).Times(gain)), mostCallRate)
	}
}

func (t *planTuner) correctSameHand(did trials.Matchups, gain bb.Fixed) {
	plan := &t.targets.Plan
	i := slices.IndexFunc(plan.Habits, func(c schemas.HabitChart) bool { return c.Decision == habits.Forms[habits.SameHand].Name })
	if i < 0 {
		return
	}
	// Beyond this the hand would count for more than the role.
	const mostSameHand = 24 * bb.One
	// The weight has to move about twice as far as the odds, since a bullpen may have nobody rested from that side.
	short := plan.Habits[i].Base - habits.PointsOf(bb.Ratio(did.SameHand+1, did.Entries-did.SameHand+1))
	plan.SameHand = Clamp(plan.SameHand.Times(habits.Odds(habits.Points((2 * gain * bb.Fixed(short)).Round()))), bb.One/4, mostSameHand)
}

func (t *planTuner) correctStarter(work *schemas.Workload, did trials.Starts) {
	// Only part of the correction is made: half as much when the trial saw only this many starts.
	const damping = 16
	gain := bb.Ratio(did.Starts, did.Starts+damping) * 4 / 5
	completed, goal := bb.Ratio(did.CompleteGames, did.Starts), min(completeShare(work).Times(t.completeGames), bb.One)
	// One start is added on each side, which keeps a share near 0 or 1 from asking for a huge step.
	points := func(share bb.Fixed) bb.Fixed {
		extra := bb.Ratio(1, did.Starts)
		return bb.Fixed(habits.PointsOf((share + extra).Over(bb.One - share + extra)))
	}
	work.Finish = Clamp(work.Finish+(points(goal)-points(completed))*gain, -mostFinish, mostFinish)
	// Finishing one more start adds about five batters by itself, and the score and the inning decide some of the rest.
	const finishingAdds, stepPerBatter = 5, bb.One * 3 / 2
	// The sheet prints his usual batters, so they stay near the real ones.
	const mostOff = 6 * bb.One
	real := bb.Ratio(int64(work.StartBF), int64(work.Starts))
	short := real - bb.Ratio(did.BF, did.Starts) - finishingAdds*(goal-completed)
	work.Leash = Clamp(Clamp(work.Leash+short.Times(stepPerBatter).Times(gain), real-mostOff, real+mostOff), bb.One, mostUsualBatters)
}
