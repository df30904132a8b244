package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// symbolOn is unchecked if the blue number makes an automatic hit.
func (t *table) symbolOn(batter *ballgame.Stance, card uint8) heading {
	return t.symbols[card] & heading((t.blueNumbers[card]-batter.Column.Ratings[autoHit])>>7)
}

// hitCheck resolves a red result.
func (t *table) hitCheck() result {
	var read heading
	if t.cell.heading() == hitChart {
		read = symbols + heading(t.lowAverageSymbol())
	} else {
		card := t.turnCard("Hit check", true)
		if t.Log != nil {
			t.traceBlueNumber(&t.faces[card])
		}
		// With a runner in scoring position the automatic out outranks the automatic hit.
		if t.blueNumbers[card] >= t.Column.Ratings[autoOut] && t.Bases().ScoringPosition() {
			return t.specialOut()
		}
		read = t.symbolOn(t.Stance, card)
	}
	block := t.against(read)
	if t.Log != nil {
		t.traceCell(read)
	}
	if block >= firstPrinted && t.blockFails() {
		block = blank
	}
	return block.or(t.cell.result())
}

func (t *table) outByForm(*ball) {
	out := t.specialOut()
	if t.blockFails() {
		out = t.cell.result()
	}
	t.settle(out)
}

func (t *table) lowAverageSymbol() bs.Symbol {
	chart := *t.column().HitChart
	roll, _ := t.rollAll("Low-average chart")
	symbol := t.kit.LowAverage[chart][roll]
	if t.Tracing() {
		t.Tracef("Low-average chart, line %s: symbol %s", chart, symbol)
		t.traceForm(symbol)
	}
	return symbol
}

func (t *table) specialOut() result {
	return t.number(t.kit.SpecialOuts[t.rollRed("Special situations outs")], false)
}

// leavesThePark makes the deep-fly check, and plays the home run if it is one.
func (t *table) leavesThePark(field bb.Position) bool {
	total := int(t.mound().homeRun[t.PitcherColumn&1] + t.carry[t.PitcherColumn&1] + t.wind[field&15])
	// The die for a re-roll is thrown with the first.
	dice := t.Roll(10 * 10)
	if t.Log != nil {
		t.traceDeepFly(field, total, dice/10, dice%10)
	}
	if dice < int(t.deepFlies[total-lowestDeepFly]) {
		return false
	}
	t.Describe("homers to", field)
	t.Play(ballgame.Homered)
	return true
}
