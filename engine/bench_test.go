package engine_test

import (
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/cputime"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

// BenchmarkReplay verifies 1996 on one processor, with every default rule. It
// plays one full batch, since a shared machine drifts during a longer run.
func BenchmarkReplay(b *testing.B) {
	const replays = 256
	for _, game := range schemas.Games() {
		b.Run(string(game), func(b *testing.B) {
			set := testset.Compile(b, testset.Embedded(b, 1996), ratings.Options{}, compile.Options{Game: game})
			start := cputime.Used()
			for b.Loop() {
				if _, err := engine.Verify(b.Context(), set, engine.Options{Replays: replays, Jobs: 1}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*replays*len(set.Targets.Plan.Schedule))/(cputime.Used()-start).Seconds(), "games/cpu-s")
		})
	}
}
