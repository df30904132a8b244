package boxseat

import (
	"slices"
	"testing"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestOnlyAParkThatStandsOutHasAPeculiarity(t *testing.T) {
	percent := func(n bb.Fixed) schemas.Measure { return schemas.Measure{Value: n * bb.One / 100} }
	target := schemas.ParkTarget{HomersLeft: percent(110), HomersRight: percent(95), Singles: percent(99), Doubles: percent(104), Triples: percent(115)}
	park := neutralPark()
	if addPeculiarity(&park, &target); park.Peculiarity != nil {
		t.Errorf("an ordinary park has %v", park.Peculiarity)
	}
	target.Triples, target.Singles = percent(150), percent(104)
	addPeculiarity(&park, &target)
	if park.Check() != nil || park.Peculiarity.Bases != 3 || slices.Index(park.Doubles[:], bs.ParkPeculiarHit) != usualHitRows-1 || park.Singles != neutralPark().Singles {
		t.Errorf("a park for triples is %+v", park)
	}
}
