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
	"sync/atomic"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/dynasty"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/engine/internal/verdict"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
)

// game is what each game's folder provides.
type game struct {
	rules     func(*schemas.CardSet) ballgame.Rules
	allowance verdict.Allowance
}

var games = map[schemas.GameName]game{
	schemas.BoxSeat: {boxseat.New, verdict.Allowance{StrikeoutsAndWalks: 1}},
	schemas.Dynasty: {dynasty.New, verdict.Allowance{StrikeoutsAndWalks: 1.3}},
}

const (
	defaultReplays = 1000
	// mostReplays keeps every tally within 32 bits.
	mostReplays = 1_000_000
	// fewestForAWorker is the replays that repay laying out the set once more.
	fewestForAWorker = 4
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

// Verify replays the season and holds the result to the accuracy standard. A
// set that fails is not an error: see [schemas.Verification.Passed].
func Verify(ctx context.Context, set *schemas.CardSet, opts Options) (*schemas.Verification, error) {
	if err := set.Check().Err(); err != nil {
		return nil, err
	}
	opts.Replays = cmp.Or(opts.Replays, defaultReplays)
	league, err := replay(ctx, set, opts, func(*ballgame.League) {})
	if err != nil {
		return nil, err
	}
	v := verdict.New(set, league, opts.Replays).Judge(games[set.Game].allowance)
	v.Seed, v.Tactics = opts.Seed, cmp.Or(opts.Tactics, schemas.NativeTactics)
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
			if err := set.Check().Err(); err != nil {
				return nil, err
			}
		}
		opts := Options{Replays: request.Replays, Seed: trialSeed + uint64(request.Round), Tactics: request.Tactics, Jobs: jobs}
		league, err := replay(ctx, set, opts, func(l *ballgame.League) { l.KeepTrial(set, request.Meetings) })
		if err != nil {
			return nil, err
		}
		return league.Trial(request.Replays), nil
	}
}

func newLeague(set *schemas.CardSet, sheet schemas.Tactics) *ballgame.League {
	league := ballgame.NewLeague(set, games[set.Game].rules(set))
	league.Game.Tactics = tactics.New(sheet, set, league.Game)
	return league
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

// replay plays the seasons and returns a league that holds all their tallies.
// Each replay has its own dice and tallies only add, so the order does not matter.
func replay(ctx context.Context, set *schemas.CardSet, opts Options, prepare func(*ballgame.League)) (*ballgame.League, error) {
	if err := cmp.Or(opts.check(), opts.Tactics.CheckFor(set)); err != nil {
		return nil, err
	}
	// More workers than processors would only cost memory.
	processors := runtime.GOMAXPROCS(0)
	leagues := make([]*ballgame.League, min(cmp.Or(opts.Jobs, processors), max(processors, 2), max(opts.Replays/fewestForAWorker, 1)))
	// Even batches keep every worker busy to the end.
	rounds := (opts.Replays + len(leagues)*ballgame.Lanes - 1) / (len(leagues) * ballgame.Lanes)
	batch := (opts.Replays + len(leagues)*rounds - 1) / (len(leagues) * rounds)
	var next atomic.Int64
	var workers sync.WaitGroup
	progress := opts.progressByGames(len(set.Targets.Plan.Schedule))
	for i := range leagues {
		workers.Go(func() {
			leagues[i] = newLeague(set, opts.Tactics)
			prepare(leagues[i])
			for ctx.Err() == nil {
				var dice []ballgame.Dice
				from := int(next.Add(int64(batch))) - batch
				for n := from; n < min(from+batch, opts.Replays); n++ {
					dice = append(dice, ballgame.NewDice(opts.Seed, n+1))
				}
				if dice == nil {
					return
				}
				leagues[i].PlaySeasons(ctx, progress, dice...)
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, other := range leagues[1:] {
		leagues[0].Absorb(other)
	}
	return leagues[0], nil
}
