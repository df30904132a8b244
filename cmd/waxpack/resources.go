package main

import (
	"errors"
	"os"
	"runtime"
	"runtime/debug"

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

// spareMemory lets the heap grow by half, where Go would let it double. It is
// for the PDF and for kept replays, which hold the most and discard the most.
func spareMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
