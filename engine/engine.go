// Package engine plays a card set: it rolls the game's dice and reads the
// printed cards. [Verify] replays the season and judges the cards by it, and
// [Trial] is the short replay that the compiler fits them with.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/dynasty"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/verdict"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
)

// tabletop is what each game's folder provides.
type tabletop struct {
	layOut    func(*schemas.CardSet) game.Cards
	allowance verdict.Allowance
}

var tabletops = map[schemas.GameName]tabletop{
	schemas.BoxSeat: {boxseat.New, verdict.Allowance{StrikeoutsAndWalks: 1}},
	schemas.Dynasty: {dynasty.New, verdict.Allowance{StrikeoutsAndWalks: 1.3, PitchersHitBatters: true}},
}

const (
	defaultReplays = 1000
	// mostReplays keeps every tally within 32 bits.
	mostReplays = 1_000_000
)

// Options tune a replay. The results do not depend on Jobs.
type Options struct {
	// Replays defaults to 1,000.
	Replays int
	Seed    uint64
	Tactics schemas.Tactics
	// Jobs defaults to the number of processors.
	Jobs int
	// Progress, if set, is told of each replay's worth of games, one call at a time.
	Progress func(done, of int)
}

// Verify replays the season and holds the result to the accuracy and realism
// standards. A set that fails is not an error: see [schemas.Verification.Passed].
func Verify(ctx context.Context, set *schemas.CardSet, opts Options) (*schemas.Verification, error) {
	if err := checkSet(set); err != nil {
		return nil, err
	}
	opts.Replays = cmp.Or(opts.Replays, defaultReplays)
	tally, err := run(ctx, set, opts, verdict.Samples, (*replay.League).NewTally)
	if err != nil {
		return nil, err
	}
	allowance := tabletops[set.Game].allowance
	allowance.HomeField = set.Cards.(interface{ HomeField() bool }).HomeField()
	v := verdict.New(set, tally, opts.Replays).Judge(allowance, cmp.Or(opts.Tactics, schemas.NativeTactics))
	v.Seed = opts.Seed
	return v, nil
}

// trialSeed keeps trials' dice apart from those of any likely seed, so that a
// set is never verified on the luck that it was fitted to.
const trialSeed = 0x7741_5850_6163_6b00

// Trial returns the function to give the compiler for its trial replays. It
// plays on jobs processors, or on all of them if jobs is 0.
func Trial(jobs int) trials.Func {
	return func(ctx context.Context, set *schemas.CardSet, request trials.Request) (*trials.Trial, error) {
		// Later drafts differ only in what the compiler itself has set.
		if request.Round == 0 {
			if err := checkSet(set); err != nil {
				return nil, err
			}
		}
		opts := Options{Replays: request.Replays, Seed: trialSeed + uint64(request.Round), Tactics: request.Tactics, Jobs: jobs}
		tally, err := run(ctx, set, opts, 0, func(l *replay.League) *replay.Tally { return l.NewTrialTally(request.Meetings) })
		if err != nil {
			return nil, err
		}
		return tally.Trial(request.Replays), nil
	}
}

func checkSet(set *schemas.CardSet) error { return cmp.Or(set.Check().Err(), habits.Check(set)) }

func newLeague(set *schemas.CardSet, sheet schemas.Tactics) *replay.League {
	return replay.NewLeague(set, tabletops[set.Game].layOut(set), sheet)
}

func (o Options) check() error {
	switch {
	case o.Replays < 1 || o.Replays > mostReplays:
		return fmt.Errorf("%d replays cannot be played; choose from 1 to %d", o.Replays, mostReplays)
	case o.Jobs < 0:
		return fmt.Errorf("%d is not a number of jobs; choose 1 or more, or 0 for one on each processor", o.Jobs)
	}
	return nil
}

// progressByGames reports replays that are played side by side as if one finished at a time.
func (o Options) progressByGames(season int) func(games int) {
	if o.Progress == nil {
		return nil
	}
	var reporting sync.Mutex
	played := 0
	return func(games int) {
		reporting.Lock()
		defer reporting.Unlock()
		before := played / season
		if played += games; played/season > before {
			o.Progress(played/season, o.Replays)
		}
	}
}

// workers is no more than the processors, since more would only cost memory.
func (o Options) workers() int {
	processors := runtime.GOMAXPROCS(0)
	return min(cmp.Or(o.Jobs, processors), max(processors, 2))
}

func run(ctx context.Context, set *schemas.CardSet, opts Options, samples int, newTally func(*replay.League) *replay.Tally) (*replay.Tally, error) {
	if err := cmp.Or(opts.check(), opts.Tactics.CheckFor(set)); err != nil {
		return nil, err
	}
	league := newLeague(set, opts.Tactics)
	return league.Run(ctx, replay.Job{Replays: opts.Replays, Seed: opts.Seed, Workers: opts.workers(), Samples: samples,
		NewTally: func() *replay.Tally { return newTally(league) }, Progress: opts.progressByGames(len(league.Schedule))})
}
