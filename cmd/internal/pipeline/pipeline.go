// Package pipeline runs the stages in order and writes their files: ingest,
// rate, fit, print and verify. [Build] does them all; [Ingest], [Compile],
// [Print] and [Verify] each do a part. It knows nothing of the command line.
package pipeline

import (
	"io"
	"os"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/waxpack/waxpack/internal/safefile"
)

// output is a file's name, and the call that writes its content.
type output struct {
	name  string
	write func(io.Writer) error
}

// stage adds files to a batch side by side.
func stage(out *safefile.Batch, files []output) error {
	var work errgroup.Group
	for _, file := range files {
		work.Go(func() error { return out.Write(file.name, file.write) })
	}
	return work.Wait()
}

// spareMemory lets the heap grow by half, where Go would let it double. It is
// for the PDF and for kept replays, which hold the most and discard the most.
func spareMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
