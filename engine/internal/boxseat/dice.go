package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

const redDie, blackDie, whiteAndBlack game.DieName = "red die", "black die", "roll"

// rollRed rolls the ten-sided die for a chart.
func (t *table) rollRed(chart string) int {
	red := t.Dice.Roll(10)
	if t.Tracing {
		t.TraceRoll(chart, game.Die{Name: redDie, Face: red})
	}
	return red
}

// rollBlack rolls the black die for a chart.
func (t *table) rollBlack(chart string) int {
	black := t.Dice.Roll(6) + 1
	if t.Tracing {
		t.TraceRoll(chart, game.Die{Name: blackDie, Face: black})
	}
	return black
}

// rollAll rolls the white, black and red dice together.
func (t *table) rollAll(chart string) (bs.Roll, int) {
	dice := uint(t.Dice.Roll(bs.Rolls * 10))
	roll, red := bs.Roll(dice/10), int(dice%10)
	if t.Tracing {
		t.traceAll(chart, roll, red)
	}
	return roll, red
}

func (t *table) traceAll(chart string, roll bs.Roll, red int) {
	white := int(roll)/6 + 1
	t.TraceRoll(chart, game.Die{Name: whiteAndBlack, Face: 10*white + roll.Black()}, game.Die{Name: redDie, Face: red})
}
