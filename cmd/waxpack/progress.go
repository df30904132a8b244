package main

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// progress is a bar on standard error. Off a terminal it is nil and shows nothing.
type progress struct{ bar *progressbar.ProgressBar }

// A bar has one step more than this, so that it stays up until the work returns.
const barSteps = 1000

func newProgress(cmd *cobra.Command, what string) *progress {
	return show(cmd, what, barSteps+1, progressbar.OptionSetWidth(30))
}

// newSpinner is for work that cannot tell how far it has got.
func newSpinner(cmd *cobra.Command, what string) *progress {
	return show(cmd, what, -1, progressbar.OptionSetElapsedTime(false))
}

func show(cmd *cobra.Command, what string, steps int, style progressbar.Option) *progress {
	if !isTerminal(cmd.ErrOrStderr()) {
		return nil
	}
	return &progress{progressbar.NewOptions(steps, style, progressbar.OptionSetWriter(cmd.ErrOrStderr()), progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))}
}

func (p *progress) update(done, of int) {
	if p != nil && of > 0 {
		// A bar that cannot be drawn is no reason to stop.
		_ = p.bar.Set(barSteps * min(done, of) / of)
	}
}

func (p *progress) finish() {
	if p != nil {
		_ = p.bar.Finish()
	}
}
