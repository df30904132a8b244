package boxseat

import bs "github.com/waxpack/waxpack/internal/schemas/boxseat"

// deck holds places in the kit's list. Those past its end are wild-pitch cards.
type deck struct {
	cards [256]uint8
	// left counts the cards not yet flipped, which are at the front.
	size, left int
}

var inOrder = func() (cards [256]uint8) {
	for i := range cards {
		cards[i] = uint8(i)
	}
	return cards
}()

// gather puts the cards back in order, so that a game depends only on its dice.
// Drawing at random does the shuffling.
func (d *deck) gather() { d.cards, d.left = inOrder, d.size }

func (t *table) draw() int {
	d := &t.deck
	if d.left == 0 {
		d.left = d.size
	}
	i := uint8(t.Roll(d.left))
	d.left--
	card := d.cards[i]
	d.cards[i], d.cards[uint8(d.left)] = d.cards[uint8(d.left)], card
	return int(card)
}

// flip turns the next card. A wild-pitch card that comes up with runners on
// is checked at once, so no runner may have moved on the play yet.
func (t *table) flip(reason string) *bs.FlipCard { return t.turnCard(reason, true) }

// flipInPlay turns the next card while the ball is loose, past any wild-pitch card.
func (t *table) flipInPlay(reason string) *bs.FlipCard { return t.turnCard(reason, false) }

func (t *table) turnCard(reason string, pitchToCome bool) *bs.FlipCard {
	for {
		i := t.draw()
		if i < len(t.kit.Deck) {
			if t.Tracing() {
				t.Tracef("%s: flip card %d", reason, i+1)
			}
			return &t.kit.Deck[i]
		}
		if pitchToCome && t.Bases != 0 && !t.Over {
			if t.Tracing() {
				t.Tracef("%s: a wild-pitch card comes up", reason)
			}
			t.wildPitchCheck()
		}
	}
}
