package tactics

import (
	"strings"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/quantum"
)

// deck is the playing cards. Each is on the mound, in a player's record or among the outs and runs.
type deck struct {
	// mound[:left] are yet to be drawn. Drawing one at random is the same as
	// drawing the top one after a shuffle.
	mound [quantum.DeckSize]quantum.Card
	left  int
	// holder is by card.
	holder [quantum.DeckSize]*game.Player
}

func (q *quantumSheet) onBase(p *game.Player) bool {
	for base := first; base <= third; base++ {
		if q.Bases.Has(base) && q.Runners[base] == p {
			return true
		}
	}
	return false
}

// discard gives up the records of all but the runners and, if given, the batter.
func (q *quantumSheet) discard(batter *game.Player) {
	for card, p := range q.holder {
		if p != nil && p != batter && !q.onBase(p) {
			q.holder[card] = nil
		}
	}
}

// shuffle puts every card that nobody holds back on the mound.
func (q *quantumSheet) shuffle(why string) {
	q.left = 0
	for card, p := range q.holder {
		if p == nil {
			q.mound[q.left] = quantum.Card(card)
			q.left++
		}
	}
	if q.Tracing {
		q.Tracef("Playing cards: %d are shuffled %s", q.left, why)
	}
}

// draw adds a card to a player's record. The mound cannot stay empty, since
// three runners and a batter never hold the whole deck.
func (q *quantumSheet) draw(p *game.Player) quantum.Card {
	if q.left == 0 {
		q.discard(q.Batter)
		q.shuffle("as the mound is empty")
	}
	i := q.Dice.Roll(q.left)
	card := q.mound[i]
	q.left--
	q.mound[i], q.holder[card] = q.mound[q.left], p
	return card
}

// drawUntil turns cards until one is of the kind, and discards the others. It
// is false if the runners hold every card of that kind.
func (q *quantumSheet) drawUntil(kind func(quantum.Card) bool, what string) (card quantum.Card, ok bool) {
	for c, p := range q.holder {
		ok = ok || p == nil && kind(quantum.Card(c))
	}
	if !ok {
		return 0, false
	}
	var passed []quantum.Card
	for card = q.draw(q.Batter); !kind(card); card = q.draw(q.Batter) {
		if q.holder[card] = nil; q.Tracing {
			passed = append(passed, card)
		}
	}
	if q.Tracing {
		q.Tracef("Turning cards for %s: %s", what, list(append(passed, card)))
	}
	return card, true
}

// drawFour adds the cards of a steal or an intentional walk to a record.
func (q *quantumSheet) drawFour(p *game.Player, why string) (reds int) {
	var cards [quantum.StealCards]quantum.Card
	for i := range cards {
		if cards[i] = q.draw(p); cards[i].Red() {
			reds++
		}
	}
	if q.Tracing {
		q.Tracef("%s: %s", why, list(cards[:]))
	}
	return reds
}

func list(cards []quantum.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return strings.Join(names, ", ")
}
