package main

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/schemas"
)

// console is the task.Listener of the command line. It writes to standard
// error, and shows progress only if that is a terminal.
type console struct {
	w  io.Writer
	mu sync.Mutex
	// bar is a spinner until the step says how far it has got.
	bar      *progressbar.ProgressBar
	step     string
	spinning bool
}

func newConsole(cmd *cobra.Command) *console { return &console{w: cmd.ErrOrStderr()} }

// A bar has one step more than this, so that it stays up until the work returns.
const barSteps = 1000

func (c *console) Step(name string) (end func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isTerminal(c.w) {
		c.step, c.spinning = name, true
		c.showBar(-1, progressbar.OptionSetElapsedTime(false))
	}
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.hideBar()
	}
}

func (c *console) Progress(done, of int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bar == nil || of <= 0 {
		return
	}
	if c.spinning {
		c.spinning = false
		c.showBar(barSteps+1, progressbar.OptionSetWidth(30))
	}
	// A bar that cannot be drawn is no reason to stop.
	_ = c.bar.Set(barSteps * min(done, of) / of)
}

func (c *console) Say(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hideBar()
	fmt.Fprintln(c.w, message)
}

// linesShown keeps a folder of many sheets from filling the screen.
const linesShown = 25

// Problems puts warnings after notes, where they will be seen.
func (c *console) Problems(problems schemas.Problems) {
	for _, severity := range []schemas.Severity{schemas.Note, schemas.Warning} {
		count := 0
		for _, p := range problems {
			if p.Severity != severity {
				continue
			}
			if count++; count <= linesShown {
				c.Say(fmt.Sprintf("%s: %s", severity, p.Error()))
			}
		}
		if count > linesShown {
			c.Say(fmt.Sprintf("%s: and %d more, which 'waxpack ingest --json' lists", severity, count-linesShown))
		}
	}
}

func (c *console) showBar(steps int, style progressbar.Option) {
	c.hideBar()
	c.bar = progressbar.NewOptions(steps, style, progressbar.OptionSetWriter(c.w), progressbar.OptionSetDescription(c.step),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
}

func (c *console) hideBar() {
	if c.bar != nil {
		_ = c.bar.Finish()
		c.bar = nil
	}
}
