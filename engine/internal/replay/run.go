package replay

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/waxpack/waxpack/engine/internal/game"
)

// sideBySide is the most replays that take turns at each game of the schedule,
// so that its cards stay in the processor's cache for all of them. With many
// more, their own usage sheets no longer do.
const sideBySide = 8

// Job is a number of replays.
type Job struct {
	Replays int
	Seed    uint64
	Workers int
	// Samples is how many of the first replays are also kept one by one.
	Samples int
	// NewTally makes each worker's.
	NewTally func() *Tally
	// Progress, if set, is told of games as they are played, by any worker.
	Progress func(games int)
}

// Run plays the replays and adds them up. Each has its own dice and tallies only
// add, so the number of workers does not matter.
func (l *League) Run(ctx context.Context, job Job) (*Tally, error) {
	workers := min(job.Workers, job.Replays)
	// Even batches keep every worker busy to the end.
	rounds := divideUp(job.Replays, workers*sideBySide)
	batch := divideUp(job.Replays, workers*rounds)
	tallies, errs := make([]*Tally, workers), make([]error, workers)
	samples := make([]Sample, min(job.Samples, job.Replays))
	var next atomic.Int64
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() {
			tallies[i] = job.NewTally()
			for errs[i] == nil {
				from := int(next.Add(int64(batch))) - batch
				if from >= job.Replays {
					return
				}
				var seasons []*Season
				for n := from; n < min(from+batch, job.Replays); n++ {
					season := l.NewSeason(game.NewDice(job.Seed, n+1), tallies[i])
					if n < len(samples) {
						samples[n].Players = make([]PlayerCounts, len(l.Players))
						season.sample = &samples[n]
					}
					seasons = append(seasons, season)
				}
				errs[i] = l.playSideBySide(ctx, seasons, job.Progress)
			}
		})
	}
	group.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].add(other)
	}
	tallies[0].Samples = samples
	return tallies[0], nil
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func (l *League) playSideBySide(ctx context.Context, seasons []*Season, progress func(games int)) error {
	g := new(game.Game)
	for number := range l.Schedule {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, season := range seasons {
			if err := season.PlayOut(g, season.Begin(g, number), nil); err != nil {
				return err
			}
		}
		if progress != nil {
			progress(len(seasons))
		}
	}
	for _, season := range seasons {
		season.finish()
	}
	return nil
}
