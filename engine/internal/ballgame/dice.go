package ballgame

import (
	"math/bits"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Dice is the only source of chance. It is the wyrand generator, which the
// compiler can inline; math/rand/v2's calls cost a tenth of a replay.
type Dice struct{ state uint64 }

// NewDice returns the dice of one replay, which depend on nothing else.
func NewDice(seed uint64, replay int) Dice { return Dice{seed}.branch(uint64(replay)) }

// branch returns other dice, which share nothing with those of another number.
func (d Dice) branch(number uint64) Dice {
	d.state = d.next() + number
	return Dice{d.next()}
}

func (d *Dice) next() uint64 {
	d.state += 0xa0761d6478bd642f
	high, low := bits.Mul64(d.state, d.state^0xe7037ed1a0b428db)
	return high ^ low
}

// Roll returns a number from 0 to faces-1.
func (d *Dice) Roll(faces int) int {
	face, _ := bits.Mul64(d.next(), uint64(faces))
	return int(face)
}

// Throw is a handful of dice rolled at once, to be read one by one. Its high
// half is good for a million outcomes, and its low half is the managers' hunch.
type Throw uint64

// Throw rolls a handful.
func (d *Dice) Throw() Throw { return Throw(d.next()) }

// Die reads one, from 0 to faces-1, and returns the rest, which has no hunch.
func (t Throw) Die(faces int) (int, Throw) {
	spread := t >> 32 * Throw(faces)
	return int(spread >> 32), spread << 32
}

// Under reads the die that lies under others, of so many outcomes in all.
func (t Throw) Under(outcomes, faces uint32) int {
	return int(uint64(uint32(t>>32)*outcomes) * uint64(faces) >> 32)
}

// OneIn reports whether the hunch is one in so many. Sign must not read the same throw.
func (t Throw) OneIn(n int) bool { return t.hunch() < 1<<32/n }

func (t Throw) hunch() int { return int(uint32(t)) }

// Shuffle puts the numbers under size at the front of a deck, in random order.
func (d *Dice) Shuffle(deck *[256]uint8, size int) {
	dice := *d
	deal := func(card, throw uint64) uint64 {
		at, rest := bits.Mul64(throw, card+1)
		deck[uint8(card)] = deck[uint8(at)]
		deck[uint8(at)] = uint8(card)
		return rest
	}
	// A draw is good for four cards.
	card := uint64(0)
	for ; card+4 <= uint64(size); card += 4 {
		deal(card+3, deal(card+2, deal(card+1, deal(card, dice.next()))))
	}
	for ; card < uint64(size); card++ {
		deal(card, dice.next())
	}
	*d = dice
}

// Chance reports whether an event with the given chance happens.
func (d *Dice) Chance(p bb.Fixed) bool { return d.Roll(int(bb.One)) < int(p) }

// mean is an average, in parts of a hunch.
type mean int64

const wholeMean mean = 1 << 32

// meanOf takes a million for anything more, which an edited plan may have.
func meanOf(x bb.Fixed) mean {
	const most = 1_000_000 * bb.One
	x = min(max(x, -most), most)
	return mean(x/bb.One)*wholeMean + mean(x%bb.One)*wholeMean/mean(bb.One)
}

// about rounds it up or down by the throw's hunch, so that it is right on average.
func (m mean) about(throw Throw) int { return int((m + mean(throw.hunch())) >> 32) }
