package engine

import (
	"cmp"
	"context"
	"sync"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/engine/internal/verdict"
	"github.com/waxpack/waxpack/schemas"
)

// Detail chooses the parts of a [schemas.Replay] to keep.
type Detail struct{ Lines, Games, Plays bool }

// EachReplay plays the replays that [Verify] would and hands them to use one at
// a time, in order. It holds one replay for each job, however many there are.
func EachReplay(ctx context.Context, set *schemas.CardSet, opts Options, detail Detail, use func(*schemas.Replay) error) error {
	opts.Replays = cmp.Or(opts.Replays, defaultReplays)
	if err := cmp.Or(checkSet(set), opts.check(), opts.Tactics.CheckFor(set)); err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop(nil)

	// The workers deal the replays round among them, so taking one from each in turn keeps the order.
	league, queues := newLeague(set, opts.Tactics), make([]chan *schemas.Replay, opts.workers())
	for i := range queues {
		queues[i] = make(chan *schemas.Replay)
		workers.Go(func() {
			for n := i + 1; n <= opts.Replays && ctx.Err() == nil; n += len(queues) {
				r, err := keepReplay(set, league, schemas.ReplayKey{Replay: int32(n), Seed: opts.Seed, Year: int32(set.Year)}, detail)
				if err != nil {
					stop(err)
					return
				}
				select {
				case queues[i] <- r:
				case <-ctx.Done():
				}
			}
		})
	}
	for n := range opts.Replays {
		select {
		case r := <-queues[n%len(queues)]:
			if err := use(r); err != nil {
				return err
			}
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if opts.Progress != nil {
			opts.Progress(n+1, opts.Replays)
		}
	}
	return nil
}

// playsInAGame is room enough for most seasons, so that the list is not copied as it grows.
const playsInAGame = 96

func keepReplay(set *schemas.CardSet, league *replay.League, key schemas.ReplayKey, detail Detail) (*schemas.Replay, error) {
	r, g, tally := new(schemas.Replay), new(game.Game), league.NewTally()
	if detail.Plays {
		r.Plays = make([]schemas.ReplayPlay, 0, playsInAGame*len(league.Schedule))
	}
	season := league.NewSeason(game.NewDice(key.Seed, int(key.Replay)), tally)
	for i, scheduled := range set.Targets.Plan.Schedule {
		sheet, err := playGame(season, g, i, detail.Plays)
		if err != nil {
			return nil, err
		}
		row := scoresheet.Key{ReplayKey: key, Number: int32(i + 1), Home: 1}
		if scheduled.HomeBatsFirst {
			row.Home = 0
		}
		if detail.Games {
			r.Games = append(r.Games, scoresheet.GameRow(g, row))
		}
		if detail.Plays {
			r.Plays = sheet.AppendRows(r.Plays, row)
		}
	}
	if detail.Lines {
		r.Batting, r.Pitching = verdict.New(set, tally, 1).Lines(key)
	}
	return r, nil
}
