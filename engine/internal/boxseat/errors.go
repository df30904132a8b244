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
	switch charts, fly := t.cards.ErrorCharts(), play.Fly() || play == bs.DFO; {
	case charts != nil && play.Grounder():
		t.muff(&charts.Grounders[t.rollRed("Ground-ball error")], fielder)
	case charts != nil && fly:
		t.muff(&charts.Flies[t.rollRed("Fly-ball error")], fielder)
	case play.Grounder():
		t.ReachOnError(fielder, errorBases(card))
	case fly:
		t.ReachOnError(fielder, 2)
	default:
		t.ReachOnError(fielder, 1)
	}
	return true
}

// muff plays a line of the optional error descriptions.
func (t *table) muff(line *bs.MuffLine, fielder bb.Position) {
	t.Remark(&line.Description)
	t.Muff(fielder)
	if line.Runners == 0 {
		t.AwardFirst(scoring.OnError)
	} else {
		t.BatterSafe(scoring.OnError, scoring.Base(line.Batter), scoring.Base(line.Runners))
	}
}

// bobble plays an error on a single or a double, once it has been run out.
func (t *table) bobble(fielder bb.Position) {
	bases := errorBases(t.errorCard)
	if charts := t.cards.ErrorCharts(); charts != nil && fielder.Outfield() {
		line := &charts.Hits[t.rollRed("Error on a hit")]
		t.Remark(&line.Description)
		bases = scoring.Base(line.Bases)
	}
	t.Error(fielder)
	t.AdvanceRunners(bases)
}
