package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The tests are outside the package, since they compile cards. These let them reach in.

// Resolve plays a steal of second with the given dice.
func Resolve(t ballgame.Tactics, black, white, silver int) {
	h := t.(*historyMaker)
	h.resolveSteal(h.players.of(h.Runner(first)), h.players.of(h.Fielder(bb.C)), threeDice{black, white, silver})
}

func Steal(t ballgame.Tactics, from ballgame.Base)             { t.(*quantumTable).steal(from, false) }
func Bunt(t ballgame.Tactics) bool                             { return t.(*quantumTable).bunt("Bunt") }
func HitAndRun(t ballgame.Tactics) bool                        { return t.(*quantumTable).hitAndRun() }
func Draw(t ballgame.Tactics, p *ballgame.Player) quantum.Card { return t.(*quantumTable).draw(p) }

// Wait has a runner steal after the event indicator.
func Wait(t ballgame.Tactics, from ballgame.Base) {
	q := t.(*quantumTable)
	q.waiting, q.waitingOn = q.Runner(from), from
}

// Mound returns the cards that are yet to be drawn.
func Mound(t ballgame.Tactics) []quantum.Card { q := t.(*quantumTable); return q.mound[:q.left] }

// Fresh is a full deck, for a batter who has yet to put the ball in play.
func Fresh(t ballgame.Tactics) {
	q := t.(*quantumTable)
	q.BeginGame()
	q.waiting, q.indicated = nil, false
}

// Play moves the runners on the card of a single, a fly out or a ground out.
func Play(t ballgame.Tactics, card quantum.Card) {
	switch q := t.(*quantumTable); {
	case card.IsSingle():
		q.single(card)
	case card.IsFly():
		q.fly(card)
	default:
		q.grounder(card)
	}
}

func EndBunt(t ballgame.Tactics, card quantum.Card) {
	q := t.(*quantumTable)
	q.endBunt(card, quantum.Bunt(card, q.Bases() != 0))
}

func EndHitAndRun(t ballgame.Tactics, indicator, card quantum.Card) {
	q := t.(*quantumTable)
	q.indicated = true
	q.endHitAndRun(card, quantum.HitAndRun(indicator, card))
}
