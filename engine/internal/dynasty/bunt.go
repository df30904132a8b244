package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// bunt is a sacrifice with runners on, and otherwise a bunt for a hit.
func (t *table) bunt() {
	t.CardUse().OffCard = true
	charts, grade, roll := &t.kit.Bunts, t.batter.Bunting.Index(), t.rollTwo("Bunt chart")
	kind, play, forHit := "Sacrifice", charts.Sacrifice[grade][roll], t.Bases == 0
	if forHit {
		if kind = "Bunt for a hit"; roll < int(charts.HitRolls[grade]) {
			play = dy.BuntSingle
		} else if play < dy.BuntPopOut {
			play = dy.Sacrifice
		}
	}
	if t.Tracing {
		t.TraceLine(game.Line("Bunt", play, t.batter.Bunting), "%s by a bunter rated %s: %s", kind, t.batter.Bunting, play)
	}
	t.Describe(scoring.Bunt, bb.P)
	switch {
	case play == dy.BuntSingle:
		t.Describe(scoring.Bunt, bb.ThirdBase)
		t.BatterSafe(scoring.Single, first, 1)
	case play == dy.BuntStrikeout:
		t.Describe(scoring.FoulBunt, bb.NoPosition)
		t.BatterOut(scoring.Strikeout, 0)
	case play == dy.BuntPopOut:
		t.Describe(scoring.PoppedBunt, bb.C)
		t.BatterOut(scoring.Out, 0)
	case forHit:
		t.BatterOut(scoring.Out, 0)
	case play == dy.Sacrifice:
		t.BatterOut(scoring.SacrificeBunt, 1)
	case play == dy.BuntDoublePlay && t.Bases.Has(first):
		t.FieldersChoice(first, true)
	default:
		t.FieldersChoice(t.Bases.Lead(), false)
	}
}
