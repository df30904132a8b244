package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// misplays reports whether the fielder's error rating is under what the flip card asks.
func (t *table) misplays(position bb.Position, need int8) bool {
	rating := t.fielder(position).hands()
	if t.Tracing() {
		t.Tracef("Error check: the card asks for %d and the %s has %d", need, position, rating)
	}
	return rating < need
}

func errorBases(card *bs.FlipCard) ballgame.Base { return 1 + ballgame.Base(count(card.TwoBases)) }

// errorCheck plays the error, if there is one, on a ball that should be an out.
func (t *table) errorCheck(play bs.Play, fielder bb.Position) bool {
	card := &t.faces[t.errorCard]
	if play == bs.LO && t.roll().Black()%2 != 0 || !t.misplays(fielder, card.ErrorNumber(play)) {
		return false
	}
	t.ReachOnError(fielder, 1+ballgame.Base(count(play.Grounder())&count(card.TwoBases)|count(t.flies[play%plays] != nil)))
	return true
}
