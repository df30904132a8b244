package engine_test

import (
	"context"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
)

// BenchmarkReplay verifies 1996 on one processor, with every default rule.
func BenchmarkReplay(b *testing.B) {
	const replays = 100
	set := testset.Compile(b, testset.Embedded(b, 1996), ratings.Options{}, compile.Options{})
	for b.Loop() {
		if _, err := engine.Verify(context.Background(), set, engine.Options{Replays: replays, Jobs: 1}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*replays*len(set.Targets.Plan.Schedule))/b.Elapsed().Seconds(), "games/s")
}
