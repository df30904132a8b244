package engine

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"github.com/waxpack/waxpack/engine/internal/record"
	"github.com/waxpack/waxpack/schemas"
)

// Detail chooses the parts of a [schemas.Replay] to keep.
type Detail struct{ Lines, Games, Plays bool }

// EachReplay plays the replays that [Verify] would and hands them to use one at
// a time, in order. It holds one replay for each job, however many there are.
func EachReplay(ctx context.Context, set *schemas.CardSet, opts Options, detail Detail, use func(*schemas.Replay) error) error {
	opts.Replays = cmp.Or(opts.Replays, defaultReplays)
	if err := cmp.Or(set.Check().Err(), opts.check(), opts.Tactics.CheckFor(set)); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()
	// The workers deal the replays round among them, so taking one from each in turn keeps the order.
	processors := runtime.GOMAXPROCS(0)
	turns := make([]chan *schemas.Replay, min(cmp.Or(opts.Jobs, processors), max(processors, 2)))
	for i := range turns {
		turns[i] = make(chan *schemas.Replay)
		workers.Go(func() {
			for n := i + 1; n <= opts.Replays; n += len(turns) {
				key := schemas.ReplayKey{Replay: int32(n), Seed: opts.Seed, Year: int32(set.Year)}
				select {
				case turns[i] <- record.Season(set, newLeague(set, opts.Tactics), key, record.Detail(detail)):
				case <-ctx.Done():
					return
				}
			}
		})
	}
	for n := range opts.Replays {
		select {
		case r := <-turns[n%len(turns)]:
			if err := use(r); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
		if opts.Progress != nil {
			opts.Progress(n+1, opts.Replays)
		}
	}
	return nil
}
