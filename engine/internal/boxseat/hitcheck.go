package boxseat

import (
	"cmp"

	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// hitCheck resolves a red result.
func (t *table) hitCheck(hit bs.Result) {
	verdict, symbol := t.hitSymbol()
	switch {
	case verdict == bs.AutomaticHit:
		t.play(hit)
	case verdict == bs.AutomaticOut:
		t.play(t.specialOut())
	case symbol == bs.SymbolR:
		t.rangeCheckOnHit(hit)
	default:
		if block := t.unlessTired(t.blockFor(symbol)); block.Play != bs.NoPlay {
			hit = block
		}
		t.play(hit)
	}
}

func (t *table) hitSymbol() (bs.Verdict, bs.Symbol) {
	if chart := t.column.HitChart; chart != nil {
		roll, _ := t.rollAll("Low-average chart")
		symbol := t.kit.LowAverage[*chart][roll]
		if t.Tracing {
			t.TraceLine(game.Line("Low-average chart", *chart, symbol), "Low-average chart, line %s: symbol %s", *chart, symbol)
		}
		return bs.PitcherDecides, symbol
	}
	card := t.flip("Hit check")
	verdict := t.column.HitRange.Judge(card.Number, t.Bases.ScoringPosition())
	if t.Tracing {
		t.Tracef("Blue number %s against hit range %q: %s", cmp.Or(bs.HitRange{Hit: card.Number}.String(), "none"), t.column.HitRange,
			[...]string{"use symbol " + card.Symbol.String(), "automatic hit", "automatic out"}[verdict])
	}
	return verdict, card.Symbol
}

// blockFor returns the pitcher's result for a symbol, or nothing.
func (t *table) blockFor(symbol bs.Symbol) bs.Result {
	if symbol >= bs.Symbol2D {
		form := t.pitcher.Form(t.Stage())
		if t.Tracing && form != bs.C {
			t.Tracef("%s is rated %s at this stage of the game", t.Pitcher.Name, form)
		}
		var decided bs.Verdict
		switch decided, symbol = symbol.Against(form); decided {
		case bs.AutomaticHit:
			return bs.Result{}
		case bs.AutomaticOut:
			return t.specialOut()
		}
	}
	return t.read(&hitBlocks, t.against.Hits[:], int8(symbol)+bs.FirstHitHeading)
}

func (t *table) specialOut() bs.Result {
	return t.kit.SpecialOuts[t.rollRed("Special situations outs")]
}

// The totals that ratings, parks and wind can reach.
const lowestDeepFly, highestDeepFly = -35, 55

// leavesThePark makes the deep-fly check, and plays the home run if it is one.
func (t *table) leavesThePark(field bb.Position) bool {
	park := t.park.HomeRun(t.PitcherColumn)
	total := int(t.against.HomeRun + park + t.wind[field])
	line := t.deepFlies[total-lowestDeepFly]
	if t.Tracing {
		t.TraceLine(game.Line("Deep fly", total, "Needs"), "Deep fly to %s: pitcher %+d, park %+d, wind %+d make %+d, which needs %s",
			field, t.against.HomeRun, park, t.wind[field], total, line)
	}
	red := t.rollRed("Deep fly")
	if red < int(line.Need) || red == int(line.Need) && line.Reroll && t.rollRed("Deep fly re-roll") < 5 {
		return false
	}
	t.Describe(scoring.DeepFly, field)
	t.HitHomeRun()
	return true
}
