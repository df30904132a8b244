package game

import (
	"math/bits"

	"github.com/waxpack/waxpack/internal/rolls"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Dice is a stream of chance. It is the wyrand generator, which the compiler can
// inline and a game can copy; math/rand/v2's calls cost a tenth of a replay.
type Dice struct{ state uint64 }

// NewDice returns the dice of one replay, which depend on nothing else.
func NewDice(seed uint64, replay int) Dice { return Dice{seed}.Branch(replay) }

// Branch returns other dice, which share nothing with those of another number.
func (d Dice) Branch(number int) Dice {
	d.state = d.next() + uint64(number)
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

// Fraction returns a number from 0 up to 1.
func (d *Dice) Fraction() bb.Fixed { return bb.Fixed(d.Roll(int(bb.One))) }

// Chance reports whether an event with the given chance happens.
func (d *Dice) Chance(p bb.Fixed) bool { return d.Fraction() < p }

// About rounds a number up or down at random, so that it is right on average.
func (d *Dice) About(x bb.Fixed) int { return (x + d.Fraction() - bb.One/2).Round() }

// RollFor rolls ten-sided dice for a chart, and reads them as one number under 10, 100 or 1,000.
func (g *Game) RollFor(chart string, outcomes int) int {
	roll := g.Dice.Roll(outcomes)
	if g.Tracing {
		return g.TraceRoll(chart, rolls.Kind{Name: "roll", High: outcomes - 1}.Showing(roll))[0].Face
	}
	return roll
}
