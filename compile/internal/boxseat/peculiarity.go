package boxseat

import (
	"slices"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// peculiarities are made up to suit a park's factors, since a season's records say nothing of its walls
// or grass. Each needs a factor so many hundredths from the average, which about one park in six is.
// Half give the runners more than an ordinary hit does and half less, which leaves the league's runs alone.
var peculiarities = []struct {
	factor  func(*schemas.ParkTarget) bb.Fixed
	needs   bb.Fixed
	doubles bool
	bs.Peculiarity
}{
	{func(t *schemas.ParkTarget) bb.Fixed { return t.Triples.Value }, 20, true, bs.Peculiarity{Description: "the ball rolls on into the deep alley", Bases: 3}},
	{func(t *schemas.ParkTarget) bb.Fixed { return t.Doubles.Value }, 7, true, bs.Peculiarity{Description: "the ball comes off the wall straight to the fielder", Bases: 2}},
	{func(t *schemas.ParkTarget) bb.Fixed { return t.Singles.Value }, 3, false, bs.Peculiarity{Description: "the ball shoots over the fast ground", Bases: 2}},
	{func(t *schemas.ParkTarget) bb.Fixed { return t.Singles.Value }, -3, false, bs.Peculiarity{Description: "the slow ground holds the ball up for a charging fielder", Bases: 1}},
	{homerFactor, 15, false, bs.Peculiarity{Description: "in this small outfield the ball is back in at once", Bases: 1}},
	{homerFactor, -15, false, bs.Peculiarity{Description: "the ball drops in front of an outfielder who has far to come", Bases: 2}},
}

func homerFactor(t *schemas.ParkTarget) bb.Fixed {
	return (t.HomersLeft.Value + t.HomersRight.Value) / 2
}

// addPeculiarity stars the last hit of a column, for the factor that stands out most, if any does.
func addPeculiarity(park *bs.Park, t *schemas.ParkTarget) {
	var column *bs.ParkColumn
	most := bb.One
	for _, p := range peculiarities {
		if standsOut := (p.factor(t) - bb.One) * 100 / p.needs; standsOut > most {
			if most, park.Peculiarity, column = standsOut, &p.Peculiarity, &park.Singles; p.doubles {
				column = &park.Doubles
			}
		}
	}
	if column != nil {
		column[slices.Index(column[:], bs.ParkOut)-1] = bs.ParkPeculiarHit
	}
}
