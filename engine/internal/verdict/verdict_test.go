package verdict

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/schemas"
)

func TestOnlyOneNarrowMissOfRealismIsForgiven(t *testing.T) {
	fail := func(group schemas.CheckGroup, value, limit float64) schemas.CheckRow {
		return schemas.CheckRow{Group: group, Status: schemas.Fail, Value: &value, Limit: &limit}
	}
	pass, narrow := schemas.CheckRow{Status: schemas.Pass}, fail(schemas.ShapeChecks, 3.9, 3)
	for name, c := range map[string]struct {
		checks []schemas.CheckRow
		want   bool
	}{
		"one narrow miss":    {[]schemas.CheckRow{pass, narrow}, true},
		"two narrow misses":  {[]schemas.CheckRow{pass, narrow, fail(schemas.PitcherLineChecks, 1.26, 1.25)}, false},
		"one wide miss":      {[]schemas.CheckRow{pass, fail(schemas.ShapeChecks, 4.1, 3)}, false},
		"a miss of accuracy": {[]schemas.CheckRow{pass, fail(schemas.LeagueChecks, 0.0101, 0.01)}, false},
		"nothing judged":     {[]schemas.CheckRow{{Status: schemas.NotJudged}}, false},
	} {
		if got := passed(c.checks); got != c.want {
			t.Errorf("%s: passed is %t", name, got)
		}
	}
}

// Three deviations leave 0.135% in each tail, as do these values of Student's t.
func TestFewReplaysWidenTheLimitAsStudentsTDoes(t *testing.T) {
	for n, want := range map[int]float64{10: 4.094, 20: 3.447, 100: 3.078} {
		if got := shapeLimit * studentFactor(n) / math.Sqrt(1+1/float64(n)); math.Abs(got/want-1) > 0.015 {
			t.Errorf("%d replays: %.3f, want %.3f", n, got, want)
		}
	}
}
