package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
)

// A play may stop for a coach's decision. So a routine that can lead to one
// ends by calling tryFor, and names the routine that finishes the play.

func (t *table) single() {
	if t.SheetPlays(game.SingleHit) {
		return
	}
	switch t.ball.Advance {
	case dy.TwoBases:
		t.BatterSafe(scoring.Single, first, 2)
	case dy.UsualAdvance, dy.OneBase:
		t.BatterSafe(scoring.Single, first, 1)
	default:
		t.runOnSingle()
	}
}

// runOnSingle plays (?) and (2-H, 1-3?).
func (t *table) runOnSingle() {
	if t.Bases.Has(third) {
		t.Move(third, home)
	}
	if t.Bases.Has(second) && t.ball.Advance == dy.MayAdvance {
		t.tryFor(dy.SecondToHome, (*table).runFromFirstOnSingle)
		return
	}
	if t.Bases.Has(second) {
		t.Move(second, home)
	}
	t.runFromFirstOnSingle(notSent)
}

func (t *table) runFromFirstOnSingle(lead throw) {
	switch {
	case !t.Bases.Has(first):
	case lead == drewThrow:
		t.Move(first, third)
	case lead == cutOff || t.Bases.Has(third):
		t.Move(first, second)
	default:
		t.tryFor(dy.FirstToThird, (*table).endSingle)
		// The defense can play on only one of two runners.
		t.try.unopposed = lead == threwThrough
		return
	}
	t.endSingle(lead)
}

func (t *table) endSingle(lead throw) { t.endHit(first, lead) }
func (t *table) endDouble(lead throw) { t.endHit(second, lead) }

// endHit gives the batter one more base if a runner drew the throw.
func (t *table) endHit(bases scoring.Base, lead throw) {
	if lead == drewThrow {
		t.Move(plate, bases+1)
	} else {
		t.Move(plate, bases)
	}
	t.End(scoring.HitOf(bases))
}

func (t *table) double() {
	t.SheetPlays(game.OtherSafe)
	switch advance := t.ball.Advance; {
	case advance == dy.AllScore:
		t.BatterSafe(scoring.Double, second, 3)
	case advance != dy.FirstMayScore && advance != dy.MayAdvance || !t.Bases.Has(first):
		t.BatterSafe(scoring.Double, second, 2)
	default:
		for base := third; base > first; base-- {
			if t.Bases.Has(base) {
				t.Move(base, home)
			}
		}
		t.tryFor(dy.FirstToHome, (*table).endDouble)
	}
}
