// Package fit is the part of compiling that every game shares: the rounds of
// trial and correction, each card's goal, the managers' habits, the season's
// adjustments, steals and overrides. All of it is in integers.
package fit

import (
	"context"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Compiler makes one game's cards for one set of targets. Its cards are in the
// order of the targets. Rate and Solve stop between cards once ctx is done,
// and the compiler is then of no more use.
type Compiler interface {
	// Rate sets every rating that follows from a scale, and all else that the
	// season's adjustments move. The trial is nil the first time.
	Rate(ctx context.Context, trial *trials.Trial)
	// Solve fits the cards' rows to their goals, against the opponents in a trial's
	// meetings or, given none, average ones. Rate has always been called before.
	Solve(ctx context.Context, meetings Meetings, batters, pitchers []Goal)
	Cards() schemas.Cards
	// Explain fills in the workings, which have a place for every card.
	Explain(*schemas.Workings)
	// Override sets all the working's overrides on one finished card, fits the
	// rest of it around them and updates the working. No other card may change.
	Override(role bb.Role, card int, working *schemas.CardWorking) error
	// Copy returns the finished cards, and a compiler whose Override changes those and not the original's.
	Copy() (Compiler, schemas.Cards)
}

// rounds are the trials, in replays of a major-league season. Early ones are
// short because their corrections are large. The cards are solved again after
// each one that keeps meetings. The rounds after the last of those settle the season's
// adjustments for the finished rows, and the last measures runs to within about 0.2%.
var rounds = []trials.Request{
	{Replays: 2}, {Replays: 2, Meetings: true}, {Replays: 2}, {Replays: 2}, {Replays: 6, Meetings: true},
	{Replays: 4}, {Replays: 16, Meetings: true}, {Replays: 4}, {Replays: 6}, {Replays: 14},
}

// From firstDampedRound on, only dampedGain of each correction is made, which
// averages out the trials' luck and stops the adjustments from oscillating.
const firstDampedRound, dampedGain = 4, bb.One * 6 / 10

// majorLeagueGames is the season for which rounds are sized. A shorter one is
// replayed more often, up to mostRepeats times as often.
const majorLeagueGames, mostRepeats = 2430, 4

// Run fits the cards of set, whose plan it also tunes. Without a trial the
// cards are fitted to average opponents, and the adjustments stay at their first guess.
func Run(ctx context.Context, set *schemas.CardSet, compiler Compiler, adjustments *Adjustments, replay trials.Func, progress func(done, of int)) error {
	plan := newPlanTuner(&set.Targets)
	compiler.Rate(ctx, nil)
	batters, pitchers := goals(set, nil)
	compiler.Solve(ctx, nil, batters, pitchers)
	for i, request := range rounds {
		if ctx.Err() != nil || replay == nil {
			break
		}
		request.Round = i
		request.Replays = Clamp(request.Replays*majorLeagueGames/len(set.Targets.Plan.Schedule), request.Replays, request.Replays*mostRepeats)
		set.Cards = compiler.Cards()
		trial, err := replay(ctx, set, request)
		if err != nil {
			return err
		}
		gain := bb.One
		if i >= firstDampedRound {
			gain = dampedGain
		}
		plan.correct(trial, gain)
		adjustments.correct(&set.Targets, trial, gain)
		compiler.Rate(ctx, trial)
		if request.Meetings {
			batters, pitchers = goals(set, trial)
			compiler.Solve(ctx, trial.Meetings, batters, pitchers)
		}
		if progress != nil {
			progress(i+1, len(rounds))
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	set.Cards = compiler.Cards()
	set.Workings = schemas.Workings{Adjustments: adjustments.list(&set.Targets),
		Batters: make([]schemas.CardWorking, len(set.Targets.Batters)), Pitchers: make([]schemas.CardWorking, len(set.Targets.Pitchers))}
	compiler.Explain(&set.Workings)
	return nil
}
