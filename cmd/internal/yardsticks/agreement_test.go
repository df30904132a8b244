package main

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/internal/sharedtest"
)

func TestSpearman(t *testing.T) {
	for _, c := range []struct {
		x, y []float64
		want float64
	}{
		{[]float64{1, 2, 30}, []float64{-5, 0, 1}, 1},
		{[]float64{3, 2, 1}, []float64{1, 2, 3}, -1},
		// The ranks are 1.5, 1.5, 3.5, 3.5 and 1, 2, 3, 4.
		{[]float64{0, 0, 1, 1}, []float64{1, 2, 3, 4}, 4 / math.Sqrt(4*5)},
		{[]float64{2, 2, 2}, []float64{1, 2, 3}, 0},
	} {
		if got := spearman(c.x, c.y); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%v against %v gives %v, want %v", c.x, c.y, got, c.want)
		}
	}
}

// One season is enough to catch a break. The command measures the rest.
func TestPrintedRangeAgreesWithTotalZone(t *testing.T) {
	yardsticks, err := readYardsticks(sharedtest.Data(t, "defense", "yardsticks.csv"))
	if err != nil {
		t.Fatal(err)
	}
	trial := playByPlay(1982, totalZone)
	season, err := rate([]string{sharedtest.Data(t, trial.files[0])}, trial.year)
	if err != nil {
		t.Fatal(err)
	}
	for game, name := range games {
		if r, err := trial.agreement(season, game, yardsticks); err != nil || r < standards[0].least {
			t.Errorf("%s: got %.2f, %v", name, r, err)
		}
	}
}
