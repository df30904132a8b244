package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// misplays reports whether the fielder's error rating is under what the flip card asks.
func (t *table) misplays(position bb.Position, need int8) bool {
	rating := t.fielder(position).Error
	if t.Tracing {
		t.Tracef("Error check: the card asks for %d and the %s has %d", need, position, rating)
	}
	return rating < need
}

func (t *table) ThrowsWild(position bb.Position) bool {
	return t.misplays(position, t.flipInPlay("Error check").GB)
}

func errorBases(card *bs.FlipCard) scoring.Base {
	if card.TwoBases {
		return 2
	}
	return 1
}

// errorCheck plays the error, if there is one, on a ball that should be an out.
func (t *table) errorCheck(play bs.Play, fielder bb.Position) bool {
	card := t.errorCard
	if play == bs.LO && t.roll.Black()%2 != 0 || !t.misplays(fielder, card.ErrorNumber(play)) {
		return false
	}
	bases := scoring.Base(1)
	switch {
	case play.Grounder():
		bases = errorBases(card)
	case play.Fly() || play == bs.DFO:
		bases = 2
	}
	t.ReachOnError(fielder, bases)
	return true
}
