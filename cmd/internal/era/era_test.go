package era_test

import (
	"reflect"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func rated(t *testing.T, year int) (*schemas.Targets, *era.Conditions) {
	t.Helper()
	targets, err := ratings.Rate(testset.Embedded(t, year), ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return targets, era.Of(era.Players(targets), "")
}

func near(t *testing.T, what string, got, want bb.Fixed, share float64) {
	t.Helper()
	if off := got.Float()/want.Float() - 1; off > share || off < -share {
		t.Errorf("%s: got %s, want %s within %.0f%%", what, got, want, 100*share)
	}
}

func TestSeason(t *testing.T) {
	old, then := rated(t, 1927)
	modern, now := rated(t, 1996)

	t.Run("to its own year", func(t *testing.T) {
		for _, targets := range []*schemas.Targets{old, modern} {
			own := func() *era.Conditions { return era.Of(era.Players(targets), "") }
			if same, _ := era.Season(targets, 0, era.Move{From: own(), To: own()}); !reflect.DeepEqual(same, targets) {
				t.Error("the targets changed")
			}
		}
	})

	for name, move := range map[string]struct {
		targets *schemas.Targets
		era.Move
	}{"1927 in 1996": {old, era.Move{From: then, To: now}}, "1996 in 1927": {modern, era.Move{From: now, To: then}}} {
		t.Run(name, func(t *testing.T) {
			moved, _ := era.Season(move.targets, 0, move.Move)
			got, want := era.Of(era.Players(moved), ""), move.To
			for _, o := range []bb.Outcome{bb.Single, bb.Double, bb.HomeRun, bb.Walk, bb.Strikeout} {
				near(t, o.String(), got.Hitters[o], want.Hitters[o], 0.04)
				near(t, o.String()+" allowed", got.Allowed[o], got.Season.Average[o], 0.04)
			}
			near(t, "steal attempts", got.Attempts, want.Attempts, 0.1)
			near(t, "steal success", got.Success, want.Success, 0.04)
			near(t, "errors at SS", got.Season.Errors[bb.SS-bb.P], want.Season.Errors[bb.SS-bb.P], 0.04)
			near(t, "length of starts", got.StartLength, want.StartLength, 0.05)
			near(t, "runs", got.Season.Runs, want.Season.Runs, 0.05)
			if off := got.CompleteGames - want.CompleteGames; max(off, -off) > bb.One/15 {
				t.Errorf("complete games: got %s of the starts, want %s", got.CompleteGames, want.CompleteGames)
			}
		})
	}

	t.Run("Ruth", func(t *testing.T) {
		ruth, _ := era.Move{From: then, To: now}.Batter(*era.Players(old).Get("ruthb101").Batter, true)
		if homers := (ruth.Plate.Overall[bb.HomeRun] * bb.Fixed(ruth.Plate.PA)).Round(); homers <= 60 || homers > 82 {
			t.Errorf("he hits %d home runs in 1996", homers)
		}
	})

	t.Run("a slugger keeps his hits where home runs are rare", func(t *testing.T) {
		before := era.Players(modern).Get("mcgwm001").Batter
		after, _ := era.Move{From: now, To: then}.Batter(*before, true)
		near(t, "hits over the league's", after.Plate.Neutral.Hits().Over(then.Hitters.Hits()), before.Plate.Neutral.Hits().Over(now.Hitters.Hits()), 0.01)
	})
}

func TestParse(t *testing.T) {
	for text, want := range map[string]era.Name{"1996": "1996", " Neutral": era.Neutral, "NONE": era.None, "96": "", "deadball": "", "-1996": ""} {
		if got, err := era.Parse(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
