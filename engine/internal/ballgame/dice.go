package ballgame

import (
	"math/bits"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Dice is the only source of chance. It is the wyrand generator, which the
// compiler can inline; math/rand/v2's calls cost a tenth of a replay.
type Dice struct{ state uint64 }

// NewDice returns the dice of one replay, which depend on nothing else.
func NewDice(seed uint64, replay int) Dice {
	d := Dice{seed}
	d.state = d.next() + uint64(replay)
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

// Throw is a handful of dice rolled at once, to be read one by one. It is
// good for a billion outcomes, or for a million and the managers' hunch.
type Throw uint64

// Throw rolls a handful.
func (d *Dice) Throw() Throw { return Throw(d.next()) }

// Die reads one, from 0 to faces-1, and returns the rest.
func (t Throw) Die(faces int) (int, Throw) {
	face, rest := bits.Mul64(uint64(t), uint64(faces))
	return int(face), Throw(rest)
}

// OneIn reports whether the hunch is one in so many. Sign must not read the same throw.
func (t Throw) OneIn(n int) bool { return t.hunch() < 1<<32/n }

// hunch is the low bits, which the dice do not reach.
func (t Throw) hunch() int { return int(uint32(t)) }

// Shuffle puts the numbers under size at the front of a deck, in random order.
func (d *Dice) Shuffle(deck *[256]uint8, size int) {
	dice := *d
	for card := range size {
		at := dice.Roll(card + 1)
		deck[uint8(card)] = deck[uint8(at)]
		deck[uint8(at)] = uint8(card)
	}
	*d = dice
}

// Chance reports whether an event with the given chance happens.
func (d *Dice) Chance(p bb.Fixed) bool { return d.Roll(int(bb.One)) < int(p) }

// About rounds x up or down at random, so that the mean is x.
func (d *Dice) About(x bb.Fixed) int { return (x - bb.One/2 + bb.Fixed(d.Roll(int(bb.One)))).Round() }
