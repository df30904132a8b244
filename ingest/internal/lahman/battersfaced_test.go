package lahman

import (
	"testing"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestBattersFacedAreScaledToThePlateAppearances(t *testing.T) {
	for _, c := range []struct {
		name     string
		pa, hits int
		want     [2]int
	}{
		{"too many faced", 2940, 800, [2]int{978, 1962}},
		{"too few", 3030, 800, [2]int{1011, 2019}},
		{"near enough", 3003, 800, [2]int{1000, 2000}},
		{"other games, by the hits", 2940, 780, [2]int{1000, 2000}},
		{"too far apart to be a miscount", 2500, 800, [2]int{1000, 2000}},
	} {
		lines := []*schemas.PitchingLine{{BF: bb.Known(1000)}, {BF: bb.Known(2000)}}
		lines[0].H, lines[1].H = bb.Known(200), bb.Known(600)
		scaleBattersFaced(lines, c.pa, c.hits)
		if got := [2]int{lines[0].BF.Int(), lines[1].BF.Int()}; got != c.want || (lines[0].Derived == "bf") != (got[0] != 1000) {
			t.Errorf("%s: they faced %v, with %q derived; want %v", c.name, got, lines[0].Derived, c.want)
		}
	}
}
