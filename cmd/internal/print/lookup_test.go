package print_test

import (
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// stepsOfGames gives every roll and reading of a set's first games.
func stepsOfGames(t *testing.T, set *schemas.CardSet) (steps []managed.Step) {
	season, err := engine.Saved(set, "", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	anyone := func(bb.TeamID, bb.PlayerID) availability.Player { return availability.Player{} }
	for number := range min(len(set.Targets.Plan.Schedule), 100) {
		for _, entry := range season.Resume(number, anyone, managed.Log{Begun: true}).View().Entries {
			steps = append(steps, entry.Steps...)
		}
	}
	return steps
}

// The engine names places on cards and charts that the printer lays out by itself.
func TestEachReadingIsFoundWhereItIsPrinted(t *testing.T) {
	for _, game := range schemas.Games() {
		// The small league has every rule on, and the real clubs have cards for the clutch.
		_, off := game.OptionalRules()
		real, err := schemas.ReadCardSet("../../../testdata/v1/" + string(game) + "/cards.json")
		if err != nil {
			t.Fatal(err)
		}
		rolled := map[string]bool{}
		for _, set := range []*schemas.CardSet{testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game, With: off}), real} {
			checkReadings(t, set, rolled)
		}
		for roll, found := range rolled {
			if !found {
				t.Errorf("%s never found a line for %q", game, roll)
			}
		}
	}
}

func checkReadings(t *testing.T, set *schemas.CardSet, rolled map[string]bool) {
	printer, err := print.Open(set, print.Options{})
	if err != nil {
		t.Fatal(err)
	}
	charts, faces := printer.Charts(), map[managed.CardRow]bb.Face{}
	for _, page := range charts {
		for _, table := range page.Tables {
			if _, listed := rolled[table.Roll]; !listed && table.Roll != "" {
				rolled[table.Roll] = false
			}
		}
	}
	for _, face := range set.Cards.Faces() {
		faces[managed.CardRow{Player: face.ID, Role: face.Role}] = face
	}
	for _, step := range stepsOfGames(t, set) {
		switch line := charts.LineRead(step); {
		case step.Row != nil:
			face, own := faces[managed.CardRow{Player: step.Row.Player, Role: step.Row.Role}]
			if !own {
				face = faces[managed.CardRow{Player: schemas.GenericBatter, Role: bb.Batter}]
			}
			if row := face.Columns[step.Row.Column][step.Row.Index]; !strings.Contains(step.Text, row.Table+" "+row.Roll+":") {
				t.Fatalf("%q lights %+v", step.Text, row)
			}
		case step.Line != nil && (line == nil || step.Line.Column != "" && line.Read < 0):
			t.Fatalf("%q is at %+v, where the chart has %+v", step.Text, *step.Line, line)
		case step.Dice != nil && line != nil:
			rolled[step.Text] = true
		}
	}
}
