package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// needs accepts from least to most arguments, where -1 is any number.
func needs(least, most int, fix string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("%s\nusage: %s", fix, cmd.UseLine())
		}
		return nil
	}
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// progress is a bar on standard error. Off a terminal it is nil and shows nothing.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(cmd *cobra.Command, what string) *progress {
	file, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return &progress{progressbar.NewOptions(1, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))}
}

func (p *progress) update(done, of int) {
	if p != nil {
		p.bar.ChangeMax(of)
		// A bar that cannot be drawn is no reason to stop.
		_ = p.bar.Set(done)
	}
}

func (p *progress) finish() {
	if p != nil {
		_ = p.bar.Clear()
	}
}
