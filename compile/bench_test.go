package compile_test

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cputime"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
)

// BenchmarkCompile rates and compiles 1996, trial replays included.
func BenchmarkCompile(b *testing.B) {
	season := testset.Embedded(b, 1996)
	for _, game := range bothGames {
		b.Run(string(game), func(b *testing.B) {
			b.ReportAllocs()
			cputime.Loop(b, func() { testset.Compile(b, season, ratings.Options{}, compile.Options{Game: game}) })
		})
	}
}

// BenchmarkLeagueSize rates, compiles and briefly verifies 1996 for each game,
// as it was and with ten of every club.
func BenchmarkLeagueSize(b *testing.B) {
	const replays = 20
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dx", times), func(b *testing.B) {
			season := testset.Multiplied(testset.Embedded(b, 1996), times)
			peak := watchMemory()
			cputime.Loop(b, func() {
				for _, game := range bothGames {
					testset.Verify(b, testset.Compile(b, season, ratings.Options{}, compile.Options{Game: game}), replays)
				}
			})
			b.ReportMetric(float64(peak())/1e6, "peak-MB")
		})
	}
}

// watchMemory samples what the runtime holds from the system, garbage included,
// until peak is called. The system's own high-water mark cannot be reset, and
// would carry over from one benchmark to the next.
func watchMemory() (peak func() uint64) {
	debug.FreeOSMemory()
	done, most := make(chan struct{}), make(chan uint64)
	go func() {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		var held uint64
		for ticks := time.Tick(10 * time.Millisecond); ; {
			metrics.Read(samples)
			held = max(held, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-ticks:
			case <-done:
				most <- held
				return
			}
		}
	}()
	return func() uint64 {
		close(done)
		return <-most
	}
}
