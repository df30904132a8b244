package boxseat

import (
	"math"
	"slices"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

// pile is a home club's deck in one replay. It holds places in the kit's list, and those past
// its end are wild-pitch cards. It is shuffled when it runs out, not between games.
type pile struct {
	next uint8
	// order ends with the bottom of the deck.
	order [256]uint8
}

const bottom = 255

// noSymbol is on a wild-pitch card and on the bottom of the deck.
const noSymbol = bs.Symbols

type deck struct {
	// pile is in use, and goes back to piles[inUse].
	pile
	// plain is the places that need no more than turning over: the kit's list, or none when each flip is traced.
	plain uint8
	// These are by place. The first three are what every batter needs of the top card.
	blueNumbers [256]int8
	symbols     [256]heading
	// holds is first by chance to steal. Under this combined SBF the card sends nobody.
	holds [8][256]int8
	faces [256]bs.FlipCard
	size  int
	// piles is by club, and then by lane.
	piles               []pile
	clubs, lanes, inUse int
}

func (d *deck) layOut(kit *bs.Kit, options *bs.Options, clubs int) {
	d.clubs = clubs
	if d.size = copy(d.faces[:], kit.Deck); options.WildPitchCards {
		d.size += kit.WildPitchCards
	}
	for i := range d.faces {
		for chance := range d.holds {
			d.holds[chance][i] = math.MinInt8
		}
		if d.holds[noSteal][i], d.symbols[i] = math.MaxInt8, symbols+heading(noSymbol); i >= len(kit.Deck) {
			continue
		}
		card := &kit.Deck[i]
		if d.blueNumbers[i], d.symbols[i] = card.Number, symbols+heading(card.Symbol); options.AutoSteal {
			d.holds[stealsSecond][i], d.holds[stealsThird][i], d.holds[thirdOnAStar][i] = card.StealSecond, card.StealThird, math.MaxInt8
			if card.StealAlways {
				d.holds[thirdOnAStar][i] = card.StealThird
			}
		}
	}
}

// reset leaves every club a deck that has run out.
func (d *deck) reset(lanes int) {
	d.pile, d.lanes, d.inUse = pile{order: [256]uint8{bottom}}, lanes, 0
	d.piles = slices.Grow(d.piles[:0], d.clubs*lanes)
	for range d.clubs * lanes {
		d.piles = append(d.piles, d.pile)
	}
}

func (t *table) pickUpDeck() {
	t.piles[t.inUse].next = t.next
	copy(t.piles[t.inUse].order[:t.size+1], t.order[:])
	t.inUse = t.Sides[1].Club.Index*t.lanes + t.Lane()
	copy(t.order[:t.size+1], t.piles[t.inUse].order[:])
	t.next, t.plain = t.piles[t.inUse].next, uint8(len(t.kit.Deck)*count(t.Log == nil))
}

// flip turns the next card. A wild-pitch card that comes up with runners on
// is checked at once, so no runner may have moved on the play yet.
func (t *table) flip(reason string) *bs.FlipCard { return &t.faces[t.turnCard(reason, true)] }

// flipInPlay turns the next card while the ball is loose, past any wild-pitch card.
func (t *table) flipInPlay(reason string) *bs.FlipCard { return &t.faces[t.turnCard(reason, false)] }

// turnCard returns the card's place.
func (t *table) turnCard(reason string, pitchToCome bool) uint8 {
	for {
		i := t.order[t.next]
		t.next++
		switch {
		case i < t.plain:
			return i
		case int(i) < len(t.kit.Deck):
			t.traceFlip(reason, i)
			return i
		case i == bottom:
			t.Shuffle(&t.order, t.size)
			t.order[t.size], t.next = bottom, 0
		case pitchToCome && t.Bases() != 0 && !t.Over():
			t.traceFlip(reason, i)
			t.wildPitchCheck()
		}
	}
}
