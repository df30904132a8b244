package engine_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func verifyWith(t *testing.T, set *schemas.CardSet, opts engine.Options) *schemas.Verification {
	t.Helper()
	v, err := engine.Verify(context.Background(), set, opts)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func checkOf(v *schemas.Verification, group schemas.CheckGroup, name string) schemas.CheckRow {
	return v.Checks[slices.IndexFunc(v.Checks, func(c schemas.CheckRow) bool { return c.Group == group && c.Check == name })]
}

// withShape returns the small league, with one of its own replays standing for its real games.
func withShape(t *testing.T) *schemas.CardSet {
	set := testset.Small(t, schemas.BoxSeat)
	for _, s := range verifyWith(t, set, engine.Options{Replays: 1, Seed: 99}).Samples {
		set.Real.Shape = append(set.Real.Shape, schemas.ShapeFigure{Measure: schemas.ShapeMeasure(s.Check), Value: bb.Fix(s.Figures[0])})
	}
	return set
}

func judged(v *schemas.Verification, group schemas.CheckGroup) (n int) {
	for _, c := range v.Checks {
		if c.Group == group && c.Passed != nil {
			n++
		}
	}
	return n
}

func TestDoubledErrorsFailTheShapeOfGames(t *testing.T) {
	const measure = "safe_on_error_per_1000"
	honest, season := withShape(t), testset.SmallSeason(1)
	if c := checkOf(testset.Verify(t, honest, 30), schemas.ShapeChecks, measure); c.Status != schemas.Pass {
		t.Fatalf("the sound cards are %.1f deviations off", *c.Value)
	}
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for position := range targets.League.Errors {
		targets.League.Errors[position] *= 2
	}
	targets.League.SafeOnError *= 2
	doubled, err := compile.Set(context.Background(), season, targets, compile.Options{Trial: engine.Trial(0)})
	if err != nil {
		t.Fatal(err)
	}
	doubled.Real = honest.Real
	v := testset.Verify(t, doubled, 30)
	if c := checkOf(v, schemas.ShapeChecks, measure); c.Status != schemas.Fail || *c.Sim < *c.Real || v.Passed {
		t.Errorf("%.1f for a real %.1f is a %s, and the set passed: %t", *c.Sim, *c.Real, c.Status, v.Passed)
	}
}

func TestRealismIsJudgedWhereItCanBe(t *testing.T) {
	for name, c := range map[string]struct {
		change       func(*schemas.CardSet, *engine.Options)
		shape, lines bool
	}{
		"play-by-play":  {func(*schemas.CardSet, *engine.Options) {}, true, true},
		"totals":        {func(s *schemas.CardSet, _ *engine.Options) { s.Real.Shape = nil }, false, true},
		"talent":        {func(s *schemas.CardSet, _ *engine.Options) { s.Targets.Regress = schemas.RegressTalent }, true, false},
		"stand-ins":     {func(s *schemas.CardSet, _ *engine.Options) { s.Targets.Partial = true }, false, false},
		"format 1":      {func(s *schemas.CardSet, _ *engine.Options) { s.SchemaVersion = 1 }, false, false},
		"other tactics": {func(_ *schemas.CardSet, o *engine.Options) { o.Tactics = schemas.QuantumTactics }, false, false},
		"few replays":   {func(_ *schemas.CardSet, o *engine.Options) { o.Replays = 9 }, false, false},
	} {
		set, opts := withShape(t), engine.Options{Replays: 10}
		c.change(set, &opts)
		v := verifyWith(t, set, opts)
		if shape, lines := judged(v, schemas.ShapeChecks), judged(v, schemas.BatterLineChecks); shape > 0 != c.shape || lines > 0 != c.lines {
			t.Errorf("%s: %d measures of shape and %d batters' lines were judged", name, shape, lines)
		}
	}
}

func TestTheFirstHundredReplaysAreSampledByAnyNumberOfWorkers(t *testing.T) {
	set := withShape(t)
	few, many := verifyWith(t, set, engine.Options{Replays: 100, Jobs: 1}), verifyWith(t, set, engine.Options{Replays: 150, Jobs: 2})
	if len(many.Samples[0].Figures) != 100 || !reflect.DeepEqual(few.Samples[0], many.Samples[0]) {
		t.Errorf("got %v and %v", few.Samples[0], many.Samples[0])
	}
}

// The samples are counted apart from the tables, so this holds each count to the kept lines.
func TestLuckIsTheSpreadOfTheKeptLines(t *testing.T) {
	const replays = 12
	set, opts := testset.Small(t, schemas.Dynasty), engine.Options{Replays: replays}
	// Everyone is given every count, and so is judged if he played enough.
	judgedIDs, some := map[string]bool{}, bb.Known(1)
	for i := range set.Real.Batting {
		line := &set.Real.Batting[i]
		line.RBI, judgedIDs[string(line.Player)] = some, line.PA.Int() >= 300
	}
	for i := range set.Real.Pitching {
		line := &set.Real.Pitching[i]
		line.W, line.ER, judgedIDs[string(line.Player)] = some, some, line.BF.Int() >= 200
	}
	type key struct {
		group schemas.CheckGroup
		check string
	}
	seasons := map[key]map[string][]float64{}
	add := func(group schemas.CheckGroup, id string, counts map[string]int32) {
		for check, n := range counts {
			if seasons[key{group, check}] == nil {
				seasons[key{group, check}] = map[string][]float64{}
			}
			seasons[key{group, check}][id] = append(seasons[key{group, check}][id], float64(n))
		}
	}
	err := engine.EachReplay(context.Background(), set, opts, engine.Detail{Lines: true}, func(r *schemas.Replay) error {
		for _, b := range r.Batting {
			if judgedIDs[b.PlayerID] && b.PlayerID[4] == 'b' {
				add(schemas.BatterLineChecks, b.PlayerID, map[string]int32{"games": b.G, "runs": b.R, "RBI": b.RBI, "intentional walks": b.IBB,
					"grounded into double plays": b.GIDP, "caught stealing": b.CS, "sacrifice bunts": b.SH})
			}
		}
		for _, p := range r.Pitching {
			if judgedIDs[p.PlayerID] {
				add(schemas.PitcherLineChecks, p.PlayerID, map[string]int32{"games": p.G, "outs": p.Outs, "saves": p.SV, "games won": p.W,
					"earned runs": p.ER, "wild pitches": p.WP, "hit batters": p.HBP})
			}
		}
		return nil
	})
	if err != nil || len(seasons) != 14 {
		t.Fatal(err, len(seasons))
	}
	v := verifyWith(t, set, opts)
	for k, players := range seasons {
		variance := 0.0
		for _, counts := range players {
			var sum, squares float64
			for _, n := range counts {
				sum, squares = sum+n, squares+n*n
			}
			variance += (squares - sum*sum/replays) / (replays - 1) / float64(len(players))
		}
		want := max(math.Sqrt(variance), 0.5, map[string]float64{"games": 2.5, "outs": 12}[k.check])
		if got := *checkOf(v, k.group, k.check).Spread; math.Abs(got-want) > 1e-6 {
			t.Errorf("%v: luck is %g, want %g", k, got, want)
		}
	}
}
