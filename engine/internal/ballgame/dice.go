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

// Chance reports whether an event with the given chance happens.
func (d *Dice) Chance(p bb.Fixed) bool { return d.Roll(int(bb.One)) < int(p) }

// About rounds x up or down at random, so that the mean is x.
func (d *Dice) About(x bb.Fixed) int { return (x - bb.One/2 + bb.Fixed(d.Roll(int(bb.One)))).Round() }
