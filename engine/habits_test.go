package engine_test

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

// The PDF prints every line of the charts, so the manager must read every one.
func TestEveryFactorOfAChartMovesTheGames(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	scores := func() (runs []int) {
		err := engine.Play(t.Context(), set, engine.PlayOptions{Games: 60}, func(card *engine.Scorecard) error {
			runs = append(runs, card.Sides[0].Runs, card.Sides[1].Runs, card.Sides[0].LeftOn)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		return runs
	}
	usual, tried := scores(), 0
	for _, chart := range set.Targets.Plan.Habits {
		for _, factor := range chart.Factors {
			points := slices.Clone(factor.Points)
			for level := range factor.Points {
				factor.Points[level] += 80
			}
			if tried++; slices.Equal(scores(), usual) {
				t.Errorf("%s: the points for %q change no game", chart.Decision, factor.Factor)
			}
			copy(factor.Points, points)
		}
	}
	if tried == 0 {
		t.Error("the set has no charts")
	}
}
