package boxseat

import (
	"math"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
)

// pile is one replay's deck. It holds places in the kit's list, and those past
// its end are wild-pitch cards. It is shuffled when it runs out, not between games.
type pile struct {
	// order ends with the bottom of the deck.
	order [256]uint8
	next  uint8
}

const bottom = 255

type deck struct {
	// pile is in use by the replay lane, and the others wait their turn.
	pile
	lane  int
	piles [ballgame.Lanes]pile
	// plain is the places that need no more than turning over: the kit's list, or none when each flip is traced.
	plain uint8
	size  int
	cards [256]bs.FlipCard
	// holds is by place and by chance to steal. Under this combined SBF the card sends nobody.
	holds [256][stealChances]int8
}

func (d *deck) layOut(kit *bs.Kit, options *bs.Options) {
	if d.size = copy(d.cards[:], kit.Deck); options.WildPitchCards {
		d.size += kit.WildPitchCards
	}
	for i := range d.holds {
		d.holds[i] = [stealChances]int8{noSteal: math.MaxInt8, stealsSecond: math.MinInt8, stealsThird: math.MinInt8, firstAndThird: math.MinInt8}
		if i < len(kit.Deck) && options.AutoSteal {
			d.holds[i][stealsSecond], d.holds[i][stealsThird] = kit.Deck[i].StealSecond, kit.Deck[i].StealThird
		}
	}
}

// reset leaves every replay a deck that has run out.
func (d *deck) reset() {
	d.pile = pile{order: [256]uint8{bottom}}
	for lane := range d.piles {
		d.piles[lane] = d.pile
	}
}

func (t *table) pickUpDeck() {
	d := &t.deck
	d.piles[d.lane], d.lane = d.pile, t.Lane()
	d.pile, d.plain = d.piles[d.lane], uint8(len(t.kit.Deck)*ballgame.Count(t.Log == nil))
}

func (t *table) shuffle() {
	d := &t.deck
	t.Shuffle(&d.order, d.size)
	d.order[d.size], d.next = bottom, 0
}

// top turns the next card, unless it needs more than that. Then it is false.
func (d *deck) top() (*bs.FlipCard, bool) {
	i := d.order[d.next]
	if i >= d.plain {
		return nil, false
	}
	d.next++
	return &d.cards[i], true
}

// flip turns the next card. A wild-pitch card that comes up with runners on
// is checked at once, so no runner may have moved on the play yet.
func (t *table) flip(reason string) *bs.FlipCard { return t.turnCard(reason, true) }

// flipInPlay turns the next card while the ball is loose, past any wild-pitch card.
func (t *table) flipInPlay(reason string) *bs.FlipCard { return t.turnCard(reason, false) }

func (t *table) turnCard(reason string, pitchToCome bool) *bs.FlipCard {
	for d := &t.deck; ; {
		i := d.order[d.next]
		d.next++
		switch {
		case int(i) < len(t.kit.Deck):
			if t.Tracing() {
				t.Tracef("%s: flip card %d", reason, i+1)
			}
			return &d.cards[i]
		case i == bottom:
			t.shuffle()
		case pitchToCome && t.Bases != 0 && !t.Over:
			if t.Tracing() {
				t.Tracef("%s: a wild-pitch card comes up", reason)
			}
			t.wildPitchCheck()
		}
	}
}
