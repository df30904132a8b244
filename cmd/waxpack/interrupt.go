package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/waxpack/waxpack/internal/safefile"
)

// exitOnInterrupt does not wait for the work to notice, since a library may be
// in the middle of a long call. Outputs are staged, so there is nothing to undo.
func exitOnInterrupt() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Under nohup a hang-up must stay ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		safefile.Abandon()
		if isTerminal(os.Stderr) {
			fmt.Fprintln(os.Stderr)
		}
		fmt.Fprintln(os.Stderr, "waxpack: interrupted")
		os.Exit(exitInterrupted)
	}()
}
