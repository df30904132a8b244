package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/waxpack/waxpack/schemas"
)

// program builds Waxpack, and returns a function that runs it in a scratch
// folder and gives its peak resident memory, in megabytes.
func program(b *testing.B) func(args ...string) float64 {
	dir := b.TempDir()
	path := filepath.Join(dir, "waxpack")
	if out, err := exec.Command("go", "build", "-o", path, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return func(args ...string) float64 {
		cmd := exec.Command(path, args...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		return float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
	}
}

// BenchmarkVerify is the whole command, by the clock, on one core and on two.
func BenchmarkVerify(b *testing.B) {
	run := program(b)
	run("compile", "1996", "-o", "cards.json")
	for _, jobs := range []string{"1", "2"} {
		b.Run("jobs="+jobs, func(b *testing.B) {
			for b.Loop() {
				run("verify", "cards.json", "--jobs", jobs)
			}
		})
	}
}

// BenchmarkBuild reports the whole command's peak memory.
func BenchmarkBuild(b *testing.B) {
	run := program(b)
	for _, game := range schemas.Games() {
		for _, replays := range []string{"1000", "10000"} {
			b.Run(fmt.Sprintf("%s/replays=%s", game, replays), func(b *testing.B) {
				var peak float64
				for b.Loop() {
					peak = max(peak, run("build", "1996", "--game", string(game), "--replays", replays))
				}
				b.ReportMetric(peak, "peak-MB")
			})
		}
	}
}
