package ratings_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// regularsAt lists those whose main position it is, for half the season or more.
func regularsAt(targets *schemas.Targets, position bb.Position) (ids []bb.PlayerID) {
	for _, b := range targets.Batters {
		if len(b.Fielding) > 0 && b.Fielding[0].Position == position && b.Plate.PA > 2*testset.SmallGames {
			ids = append(ids, b.ID)
		}
	}
	return ids
}

func TestAShortPublishedTableLeadsOnlyItsPlayers(t *testing.T) {
	season := testset.SmallSeason(1)
	own := rate(t, season, ratings.Options{})
	shortstops, catcher := regularsAt(own, bb.SS), regularsAt(own, bb.C)[0]
	season.Published = []schemas.PublishedLine{
		{Player: shortstops[0], Statistic: "oaa", Value: 20, Source: "oaa.csv"},
		{Player: shortstops[1], Position: bb.SS, Statistic: "oaa", Value: 9, Source: "oaa.csv"},
		{Player: shortstops[2], Position: bb.SS, Statistic: "drs", Value: 2, Outs: bb.Known(30), Source: "drs.csv"},
		{Player: catcher, Position: bb.C, Statistic: "pop_time", Value: 1.87, Source: "pop.csv"},
		{Player: catcher, Statistic: "sprint_speed", Value: 24.5, Source: "speed.csv"},
	}
	led := rate(t, season, ratings.Options{})
	best, next := batter(led, shortstops[0]).Fielding[0].Range, batter(led, shortstops[1]).Fielding[0].Range
	if best.Value <= next.Value || next.Value < bb.One || best.Source != "published figures in oaa.csv" || !strings.Contains(best.Basis, "+20 outs above average") {
		t.Errorf("the two leaders have the ranges %+v and %+v", best, next)
	}
	if c := batter(led, catcher); c.Fielding[0].Arm.Value != 2*bb.One || c.Running.Value != -2*bb.One {
		t.Errorf("a quick-throwing, slow catcher has the arm %+v and the running %+v", c.Fielding[0].Arm, c.Running)
	}
	// One has ten innings in the table, and the other is not in it.
	for _, id := range shortstops[2:4] {
		if !reflect.DeepEqual(batter(led, id), batter(own, id)) {
			t.Errorf("%s lost his own ratings", id)
		}
	}
}

func TestAFullPublishedTableSetsItsOwnScale(t *testing.T) {
	season := testset.Multiplied(testset.SmallSeason(1), 5)
	shortstops := regularsAt(rate(t, season, ratings.Options{}), bb.SS)
	for i, id := range shortstops {
		// These are far closer together than usual, and all above zero.
		season.Published = append(season.Published, schemas.PublishedLine{Player: id, Position: bb.SS, Statistic: "tz", Value: 5 + float64(i)/10, Outs: bb.Known(2400)})
	}
	led := rate(t, season, ratings.Options{})
	var sum, squares float64
	for _, id := range shortstops {
		score := batter(led, id).Fielding[0].Range.Value.Float()
		sum, squares = sum+score, squares+score*score
	}
	if n := float64(len(shortstops)); math.Abs(sum/n) > 0.1 || math.Abs(squares/n-1) > 0.1 {
		t.Errorf("the scores have a mean of %.2f and a mean square of %.2f", sum/n, squares/n)
	}
}
