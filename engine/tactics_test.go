package engine

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/schemas"
)

func TestTacticsWithEveryGame(t *testing.T) {
	for _, name := range schemas.Games() {
		set := draftOf(t, 1927, name)
		if _, err := Verify(t.Context(), set, Options{Tactics: schemas.FittedTactics}); err == nil {
			t.Error("a draft set was played with fitted charts that it does not have")
		}
		for sheet, steps := range map[schemas.Tactics][]string{
			schemas.HistoryMakerTactics: {"Strategy roll: black", "Strategy roll: decider", "Bunt chart: ", "Steal attempt chart", "Steal resolution", "Runner Safe?", "2-6-6 chart", "Hit-location chart"},
			schemas.QuantumTactics: {"Steal of second", "Steal of third", "Steal of home", "Bunt single", "Sacrifice: ", "Squeeze", "Hit and run", "Intentional walk", "after the event indicator",
				"cards for a single", "cards for a fly out", "cards for a ground out", "for the new player", "as the mound is empty"},
		} {
			t.Run(string(name)+" "+string(sheet), func(t *testing.T) {
				league, seen := newLeague(set, sheet), map[string]bool{}
				// One season may pass without a steal of home.
				for n := 1; n <= 5 && len(seen) < len(steps); n++ {
					quiet := playEach(t, league, new(game.Game), n, len(league.Schedule), func(*scoresheet.Sheet) {})
					traced := playEach(t, league, &game.Game{Tracing: true}, n, len(league.Schedule), func(s *scoresheet.Sheet) { checkSteps(t, s, steps, seen) })
					if !slices.Equal(quiet.Batters, traced.Batters) {
						t.Fatal("showing the dice changed the season")
					}
				}
				for _, kind := range steps {
					if !seen[kind] {
						t.Errorf("no step has %q", kind)
					}
				}
			})
		}
	}
}

var fourCards = regexp.MustCompile(`^(Steal of \w+|Intentional walk): `)

// checkSteps notes the kinds of step that came up, and wants four cards where four are drawn.
func checkSteps(t *testing.T, sheet *scoresheet.Sheet, kinds []string, seen map[string]bool) {
	for _, e := range sheet.Entries {
		for _, step := range e.Steps {
			text := step.String()
			if fourCards.MatchString(text) && strings.Count(text, ",") != 3 {
				t.Fatalf("%q is not four cards", text)
			}
			for _, kind := range kinds {
				if !seen[kind] && strings.Contains(text, kind) {
					seen[kind] = true
				}
			}
		}
	}
}
