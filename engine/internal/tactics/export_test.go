package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	"github.com/waxpack/waxpack/internal/scoring"
)

// The tests are outside the package, since they compile cards. These let them reach in.

// Safe reads the steal charts with the given dice.
func Safe(s game.Sheet, black, white, silver int) bool {
	return s.(*historyMakerSheet).safe(threeDice{black, white, silver})
}

func Steal(s game.Sheet, from scoring.Base)          { s.(*quantumSheet).steal(from, false) }
func Bunt(s game.Sheet)                              { s.(*quantumSheet).bunt() }
func HitAndRun(s game.Sheet)                         { s.(*quantumSheet).hitAndRun() }
func Draw(s game.Sheet, p *game.Player) quantum.Card { return s.(*quantumSheet).draw(p) }

// Wait has a runner steal after the event indicator.
func Wait(s game.Sheet, from scoring.Base) {
	q := s.(*quantumSheet)
	q.waiting, q.waitingOn = q.Runners[from], from
}

// Mound returns the cards that are yet to be drawn.
func Mound(s game.Sheet) []quantum.Card { q := s.(*quantumSheet); return q.mound[:q.left] }

// Play moves the runners on the card of a single, a fly out or a ground out.
func Play(s game.Sheet, card quantum.Card) {
	switch q := s.(*quantumSheet); {
	case card.IsSingle():
		q.single(card)
	case card.IsFly():
		q.fly(card)
	default:
		q.grounder(card)
	}
}

func EndBunt(s game.Sheet, card quantum.Card) {
	q := s.(*quantumSheet)
	q.endBunt(card, quantum.Bunt(card, q.Bases != 0))
}

func EndHitAndRun(s game.Sheet, indicator, card quantum.Card) {
	q := s.(*quantumSheet)
	q.indicated = true
	q.endHitAndRun(card, quantum.HitAndRun(indicator, card))
}
