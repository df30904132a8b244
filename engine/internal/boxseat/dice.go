package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/rolls"
)

var (
	redDie        = rolls.Kind{Name: "red die", High: 9}
	blackDie      = rolls.Kind{Name: "black die", Low: 1, High: 6, SixSided: true}
	whiteAndBlack = rolls.Kind{Name: "roll", Low: 11, High: 66, SixSided: true}
)

// rollRed rolls the ten-sided die for a chart.
func (t *table) rollRed(chart string) int {
	red := t.Dice.Roll(10)
	if t.Tracing {
		return t.TraceRoll(chart, redDie.Showing(red))[0].Face
	}
	return red
}

// rollBlack rolls the black die for a chart.
func (t *table) rollBlack(chart string) int {
	black := t.Dice.Roll(6) + 1
	if t.Tracing {
		return t.TraceRoll(chart, blackDie.Showing(black))[0].Face
	}
	return black
}

// rollAll rolls the white, black and red dice together.
func (t *table) rollAll(chart string) (bs.Roll, int) {
	dice := uint(t.Dice.Roll(bs.Rolls * 10))
	roll, red := bs.Roll(dice/10), int(dice%10)
	if t.Tracing {
		return t.traceAll(chart, roll, red)
	}
	return roll, red
}

func (t *table) traceAll(chart string, roll bs.Roll, red int) (bs.Roll, int) {
	white := int(roll)/6 + 1
	dice := t.TraceRoll(chart, whiteAndBlack.Showing(10*white+roll.Black()), redDie.Showing(red))
	return bs.RollOf(dice[0].Face/10, dice[0].Face%10), dice[1].Face
}
