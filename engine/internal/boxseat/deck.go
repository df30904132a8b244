package boxseat

import bs "github.com/waxpack/waxpack/schemas/boxseat"

// deck holds places in the kit's list. Those past its end are wild-pitch cards.
type deck struct {
	cards []uint8
	// left counts the cards not yet flipped, which are at the front.
	left int
}

func (d *deck) gather(kit *bs.Kit, wildPitchCards bool) {
	size := len(kit.Deck)
	if wildPitchCards {
		size += kit.WildPitchCards
	}
	d.cards = d.cards[:0]
	for i := range size {
		d.cards = append(d.cards, uint8(i))
	}
}

// shuffle returns every card. Drawing at random does the shuffling.
func (d *deck) shuffle() { d.left = len(d.cards) }

func (t *table) draw() int {
	d := &t.deck
	if d.left == 0 {
		d.shuffle()
	}
	i := t.Roll(d.left)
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
