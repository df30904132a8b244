package engine_test

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func TestHomeFieldMovesWinsAndNotTotals(t *testing.T) {
	for _, game := range schemas.Games() {
		set := testset.Small(t, game)
		if plan := set.Targets.Plan; plan.CalledGames != 0 || plan.Daring != 0 {
			t.Errorf("%s has %d called games and a daring of %s", game, plan.CalledGames, plan.Daring)
		}
		opts := engine.Options{Replays: 100}
		off := verifyWith(t, set, opts)
		if err := set.SwitchOn([]string{"home-field"}); err != nil {
			t.Fatal(err)
		}
		on := verifyWith(t, set, opts)
		// The small season has no play-by-play, so its home clubs get the long-run share.
		for v, want := range map[*schemas.Verification]float64{off: 0.5, on: 0.54} {
			if got := *checkOf(v, schemas.ShapeChecks, "home_wins").Sim; math.Abs(got-want) > 0.015 {
				t.Errorf("%s: home clubs won %.3f of the games, want %.3f", game, got, want)
			}
		}
		for _, total := range []string{"hits", "strikeouts"} {
			if ratio := *checkOf(on, schemas.LeagueChecks, total).Sim / *checkOf(off, schemas.LeagueChecks, total).Sim; math.Abs(ratio-1) > 0.01 {
				t.Errorf("%s: the rule multiplies %s by %.3f", game, total, ratio)
			}
		}
	}
}
