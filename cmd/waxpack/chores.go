package main

import (
	"cmp"
	"context"
	"sync"
)

// startChores does the chores beside the main work, so that no processor stands
// idle after it, and one at a time, so that their memory does not add up. The
// context ends if one fails. The call to finish takes the main work's error,
// waits, and returns the first failure of all.
func startChores(parent context.Context, chores []func() error) (ctx context.Context, finish func(error) error) {
	ctx, cancel := context.WithCancelCause(parent)
	var worker sync.WaitGroup
	worker.Go(func() {
		for _, chore := range chores {
			if ctx.Err() != nil {
				return
			}
			if err := chore(); err != nil {
				cancel(err)
			}
		}
	})
	return ctx, func(err error) error {
		defer cancel(nil)
		if err != nil {
			cancel(err)
		}
		worker.Wait()
		return context.Cause(ctx)
	}
}

// atOnce does small jobs side by side, and returns the error of the first in the list that fails.
func atOnce(jobs ...func() error) error {
	errs := make([]error, len(jobs))
	var workers sync.WaitGroup
	for i, job := range jobs {
		workers.Go(func() { errs[i] = job() })
	}
	workers.Wait()
	return cmp.Or(errs...)
}
