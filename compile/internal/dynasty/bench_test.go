package dynasty_test

import (
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

func BenchmarkCompile(b *testing.B) {
	season := testset.Embedded(b, 1982)
	for b.Loop() {
		testset.Compile(b, season, ratings.Options{}, compile.Options{Game: schemas.Dynasty})
	}
}
