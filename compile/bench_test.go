package compile_test

import (
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
)

// BenchmarkCompile rates and compiles 1996, trial replays included.
func BenchmarkCompile(b *testing.B) {
	season := testset.Embedded(b, 1996)
	for b.Loop() {
		testset.Compile(b, season, ratings.Options{}, compile.Options{})
	}
}
