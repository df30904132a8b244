package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// hitCheck resolves a red result. With a runner in scoring position the
// automatic out outranks the automatic hit. It returns a blank if a range check
// has played the batter out.
func (t *table) hitCheck(column *column, hit result) result {
	var read heading
	if column.lowAverage {
		read = t.form[t.lowAverageSymbol()]
	} else {
		card, ok := t.deck.top()
		if !ok {
			card = t.flip("Hit check")
			t.traceBlueNumber(card)
		}
		if card.Number >= column.autoOut[ballgame.Count(t.Bases.ScoringPosition())&1] {
			return t.specialOut()
		}
		read = [2]heading{t.form[card.Symbol&15], automaticHit}[ballgame.Count(card.Number >= column.autoHit)&1]
	}
	if read >= headings {
		return t.oddSymbol(hit, read)
	}
	block := t.against(read)
	if t.careful {
		if t.traceCell(read); block != 0 && t.blockFails() {
			return hit
		}
	}
	return block.or(hit)
}

// oddSymbol plays R, or an A or B that the pitcher's form makes an out.
func (t *table) oddSymbol(hit result, read heading) result {
	if read == rangeCheck {
		t.rangeCheckOnHit(hit)
		return 0
	}
	if out := t.specialOut(); !t.blockFails() {
		return out
	}
	return hit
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
	return resultOf(t.kit.SpecialOuts[t.rollRed("Special situations outs")])
}

// The totals that ratings, parks and wind can reach.
const lowestDeepFly, highestDeepFly = -35, 55

// leavesThePark makes the deep-fly check, and plays the home run if it is one.
func (t *table) leavesThePark(field bb.Position) bool {
	pitcher, park := t.pitcher.homeRun[t.PitcherColumn&1], t.park.HomeRun(t.PitcherColumn)
	total := int(pitcher + park + t.wind[field])
	line := t.deepFlies[total-lowestDeepFly]
	if t.Tracing() {
		t.Tracef("Deep fly to %s: pitcher %+d, park %+d, wind %+d make %+d, which needs %s", field, pitcher, park, t.wind[field], total, line)
	}
	red := t.rollRed("Deep fly")
	if red < int(line.Need) || red == int(line.Need) && line.Reroll && t.rollRed("Deep fly re-roll") < 5 {
		return false
	}
	t.Describe("homers to", field)
	t.HitHomeRun()
	return true
}
