package compile_test

import (
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/cputime"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

var bothGames = []schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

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
