package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// bunt plays the sacrifice chart.
func (t *table) bunt() {
	t.CardUse().OffCard = true
	roll, red := t.rollAll("Sacrifice chart")
	result, fielder := t.kit.Bunts[t.column.Bunt-bs.A][roll], t.kit.Fielders.Bunts[t.rollRed("Bunt fielder")]
	if t.Tracing {
		t.TraceLine(game.Line("Sacrifice chart", result, t.column.Bunt), "Sacrifice chart, grade %s: %s", t.column.Bunt, result)
	}
	t.Describe(scoring.Bunt, fielder)
	if red == 0 && result != bs.BuntStrikeout {
		if card := t.flipInPlay("Error check"); t.misplays(fielder, card.GB) {
			t.buntError(result, fielder, errorBases(card))
			return
		}
	}
	switch result {
	case bs.BuntSingle:
		t.BatterSafe(scoring.Single, first, 1)
	case bs.Sacrifice:
		t.BatterOut(scoring.SacrificeBunt, 1)
	case bs.BuntStrikeout:
		t.Describe(scoring.FoulBunt, bb.NoPosition)
		t.BatterOut(scoring.Strikeout, 0)
	case bs.BuntPopUp:
		t.Describe(scoring.PoppedBunt, fielder)
		t.BatterOut(scoring.Out, 0)
	default:
		t.FieldersChoice(t.Bases.Lead(), result == bs.BuntDoublePlay && t.Bases.Has(first))
	}
}

// buntError leaves everyone safe. Runners who were already moving up on a
// good bunt add the error's bases to that one.
func (t *table) buntError(result bs.BuntResult, fielder bb.Position, bases scoring.Base) {
	switch result {
	case bs.BuntSingle:
		t.AdvanceRunners(1)
		t.Move(plate, first)
		t.Error(fielder)
		t.AdvanceRunners(bases)
		t.End(scoring.Single)
	case bs.Sacrifice:
		t.AdvanceRunners(1)
		t.Muff(fielder)
		t.BatterSafe(scoring.SacrificeBunt, bases, bases)
	default:
		t.ReachOnError(fielder, bases)
	}
}
