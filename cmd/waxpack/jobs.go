package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"
)

func registerJobs(cmd *cobra.Command, jobs *int) {
	cmd.Flags().IntVar(jobs, "jobs", 0, "how many processors to use (default: all)")
}

// limitProcessors holds reading and writing to --jobs, as well as the replays.
func limitProcessors(cmd *cobra.Command, _ []string) error {
	// A command without the flag reads as 0.
	switch jobs, _ := cmd.Flags().GetInt("jobs"); {
	case jobs < 0:
		return errors.New("--jobs must be 1 or more, or 0 for every processor")
	case jobs > 0 && jobs < runtime.GOMAXPROCS(0):
		runtime.GOMAXPROCS(jobs)
	}
	return nil
}

// chores are done one at a time beside the main work, so that processors do not
// stand idle after it and the chores' memory does not add up.
type chores struct {
	list   []func()
	ctx    context.Context
	cancel context.CancelCauseFunc
}

// startChores returns a context for the main work, which ends if a chore fails.
func startChores(ctx context.Context, list []func() error) (context.Context, *chores) {
	c := new(chores)
	c.ctx, c.cancel = context.WithCancelCause(ctx)
	for _, chore := range list {
		c.list = append(c.list, sync.OnceFunc(func() {
			if c.ctx.Err() != nil {
				return
			}
			if err := chore(); err != nil {
				c.cancel(err)
			}
		}))
	}
	go func() {
		for _, chore := range c.list {
			chore()
		}
	}()
	return c.ctx, c
}

// finish takes the main work's error, does what is left from the other end of
// the list, and returns the first failure of all.
func (c *chores) finish(err error) error {
	defer c.cancel(nil)
	if err != nil {
		c.cancel(err)
	}
	for _, chore := range slices.Backward(c.list) {
		chore()
	}
	return context.Cause(c.ctx)
}
