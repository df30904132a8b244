// Package testset makes the seasons and card sets that tests and benchmarks share.
package testset

import (
	"bytes"
	"context"
	"sync"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

// Embedded returns a built-in season.
func Embedded(t testing.TB, year int) *schemas.Season {
	t.Helper()
	season, err := seasons.Load(year)
	if err != nil {
		t.Fatal(err)
	}
	return season
}

// Compile rates and compiles a season as the commands do.
func Compile(t testing.TB, season *schemas.Season, rating ratings.Options, opts compile.Options) *schemas.CardSet {
	t.Helper()
	opts.Trial = engine.Trial(0)
	return compileWith(t, season, rating, opts)
}

// Draft compiles a season without trial replays, which is quick.
func Draft(t testing.TB, season *schemas.Season, opts compile.Options) *schemas.CardSet {
	t.Helper()
	return compileWith(t, season, ratings.Options{}, opts)
}

func compileWith(t testing.TB, season *schemas.Season, rating ratings.Options, opts compile.Options) *schemas.CardSet {
	t.Helper()
	rating.HittingCardAB = opts.Game.HittingCardAB()
	targets, err := ratings.Rate(season, rating)
	if err != nil {
		t.Fatal(err)
	}
	set, err := compile.Set(context.Background(), season, targets, opts)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

var (
	saving sync.Mutex
	saved  = map[schemas.GameName][]byte{}
)

// Small returns the caller's own copy of the fitted cards of [SmallSeason].
func Small(t testing.TB, game schemas.GameName) *schemas.CardSet {
	t.Helper()
	saving.Lock()
	defer saving.Unlock()
	if saved[game] == nil {
		saved[game] = save(t, Compile(t, SmallSeason(1), ratings.Options{}, compile.Options{Game: game}))
	}
	return load(t, saved[game])
}

// Copy returns a set that shares nothing with the original.
func Copy(t testing.TB, set *schemas.CardSet) *schemas.CardSet {
	t.Helper()
	return load(t, save(t, set))
}

func save(t testing.TB, set *schemas.CardSet) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := set.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func load(t testing.TB, data []byte) *schemas.CardSet {
	t.Helper()
	set, err := schemas.DecodeCardSet(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// Verify replays a set with seed 1.
func Verify(t testing.TB, set *schemas.CardSet, replays int) *schemas.Verification {
	t.Helper()
	v, err := engine.Verify(context.Background(), set, engine.Options{Replays: replays, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return v
}
