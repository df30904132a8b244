package engine_test

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

// If the box scores left out anything that carries from game to game, the two seasons would part.
func TestBoxScoresCarryAWholeSeason(t *testing.T) {
	for game, tactics := range map[schemas.GameName]schemas.Tactics{schemas.BoxSeat: schemas.QuantumTactics, schemas.Dynasty: schemas.NativeTactics} {
		// Injuries and ejections are left off, since only a saved season counts their substitutes as a game in a role.
		_, off := game.OptionalRules()
		off = slices.DeleteFunc(off, func(rule string) bool { return rule == "injuries" || rule == "ejections" })
		set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game, With: off})
		season, err := engine.Saved(set, tactics, 5, 1)
		if err != nil {
			t.Fatal(err)
		}
		for n, want := range scorecards(t, set, engine.PlayOptions{Seed: 5, Tactics: tactics, Box: true}) {
			// Looking at a game, or playing it and throwing it away, leaves no trace.
			season.Lineups(n, allAvailable)
			season.Play(n, allAvailable)
			box, err := season.Play(n, allAvailable)
			if err == nil {
				err = season.Record(n, box)
			}
			if err != nil {
				t.Fatal(err)
			}
			for i, side := range box.Sides {
				if w := want.Sides[i]; side.Runs != w.Runs || len(side.Batting) != len(w.Batting) || len(side.Pitching) != len(w.Pitching) {
					t.Fatalf("%s game %d is\n%+v\nand in one sitting\n%+v", game, n+1, side, w)
				}
			}
		}
	}
}
