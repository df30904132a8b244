package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/rolls"
)

// deck holds places in the kit's list. Those past its end are wild-pitch cards.
type deck struct {
	// left counts the cards not yet flipped, which are at the front.
	size, left int
	cards      [256]uint8
}

var inOrder = func() (cards [256]uint8) {
	for i := range cards {
		cards[i] = uint8(i)
	}
	return cards
}()

// gatherDeck puts the cards back in order, so that a game depends only on its
// dice. Drawing at random does the shuffling.
func (t *table) gatherDeck() {
	d := &t.deck
	if d.size = len(t.kit.Deck); t.options.WildPitchCards {
		d.size += t.kit.WildPitchCards
	}
	d.left = copy(d.cards[:d.size], inOrder[:])
}

func (d *deck) draw(dice *game.Dice) int {
	if d.left == 0 {
		d.left = d.size
	}
	i := dice.Roll(d.left)
	d.left--
	d.cards[i], d.cards[d.left] = d.cards[d.left], d.cards[i]
	return int(d.cards[d.left])
}

// flip turns the next card. A wild-pitch card that comes up with runners on
// is checked at once, so no runner may have moved on the play yet.
func (t *table) flip(reason string) *bs.FlipCard { return t.turnCard(reason, true) }

// flipInPlay turns the next card while the ball is loose, past any wild-pitch card.
func (t *table) flipInPlay(reason string) *bs.FlipCard { return t.turnCard(reason, false) }

func (t *table) turnCard(reason string, pitchToCome bool) *bs.FlipCard {
	for {
		i := t.deck.draw(&t.Dice)
		if t.Tracing {
			i = t.traceFlip(reason, i)
		}
		if i < len(t.kit.Deck) {
			return &t.kit.Deck[i]
		}
		if pitchToCome && t.Bases != 0 && !t.Over {
			t.wildPitchCheck()
		}
	}
}

// traceFlip goes by the cards' printed numbers, which wild-pitch cards lack.
func (t *table) traceFlip(reason string, i int) int {
	numbered := len(t.kit.Deck)
	card := rolls.Kind{Name: rolls.FlipCard, Low: 1, High: numbered}.Showing(i + 1)
	if t.deck.size > numbered {
		card.Low, card.Unnumbered = 0, "a wild-pitch card"
	}
	if i >= numbered {
		card.Face = 0
	}
	if number := t.TraceRoll(reason, card)[0].Face; number > 0 {
		return number - 1
	}
	return numbered
}
