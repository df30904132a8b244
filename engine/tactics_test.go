package engine

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/schemas"
)

func TestTacticsWithEveryGame(t *testing.T) {
	for _, game := range schemas.Games() {
		set := draftOf(t, 1927, game)
		if _, err := Verify(t.Context(), set, Options{Tactics: schemas.FittedTactics}); err == nil {
			t.Error("a draft set was played with fitted charts that it does not have")
		}
		for sheet, steps := range map[schemas.Tactics][]string{
			schemas.HistoryMakerTactics: {"Strategy roll: black", "Strategy roll: decider", "Bunt chart: ", "Steal attempt chart", "Steal resolution", "Runner Safe?", "2-6-6 chart", "Hit-location chart"},
			schemas.QuantumTactics: {"Steal of second", "Steal of third", "Steal of home", "Bunt single", "Sacrifice: ", "Squeeze", "Hit and run", "Intentional walk", "after the event indicator",
				"cards for a single", "cards for a fly out", "cards for a ground out", "for the new player", "as the mound is empty"},
		} {
			t.Run(string(game)+" "+string(sheet), func(t *testing.T) {
				traced, quiet := newLeague(set, sheet), newLeague(set, sheet)
				traced.Game.Log = &ballgame.Log{Dice: true}
				// One season may pass without a steal of home.
				dice := []ballgame.Dice{ballgame.NewDice(1, 1), ballgame.NewDice(1, 2), ballgame.NewDice(1, 3)}
				traced.PlaySeasons(t.Context(), nil, dice...)
				quiet.PlaySeasons(t.Context(), nil, dice...)
				var unaccounted int64
				for i, club := range quiet.Clubs {
					b := booksOf(club)
					unaccounted += b.batted.PA() + b.placed - b.outs - b.scored - b.leftOn
					if b != booksOf(traced.Clubs[i]) || !reflect.DeepEqual(club.Tally, traced.Clubs[i].Tally) {
						t.Fatalf("showing the dice changed the season of %s", club.Plan.ID)
					}
				}
				if unaccounted != 0 {
					t.Errorf("%d batters are not outs, runs or men left on", unaccounted)
				}
				checkSteps(t, traced.Game.Log.Entries, steps)
			})
		}
	}
}

var fourCards = regexp.MustCompile(`^(Steal of \w+|Intentional walk): `)

// checkSteps wants each kind of step to have come up, and four cards where four are drawn.
func checkSteps(t *testing.T, entries []ballgame.Entry, kinds []string) {
	var all strings.Builder
	for _, e := range entries {
		for _, step := range e.Steps {
			if all.WriteString(step); fourCards.MatchString(step) && strings.Count(step, ",") != 3 {
				t.Fatalf("%q is not four cards", step)
			}
		}
	}
	for _, kind := range kinds {
		if !strings.Contains(all.String(), kind) {
			t.Errorf("no step has %q", kind)
		}
	}
}
