package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// hardGrounder may get through the hole that guarding the line leaves.
func (t *table) hardGrounder(fielder bb.Position) {
	if t.GuardLines && (fielder == bb.FirstBase || fielder == bb.ThirdBase) && t.rollRed("Guarding the lines") >= 6 {
		t.throughTheInfield(fielder)
		return
	}
	t.grounder(&t.kit.Outs.Hard, fielder)
}

func (t *table) throughTheInfield(fielder bb.Position) {
	t.Overrule(bb.InPlayOut)
	// The grounder has had its error check.
	t.errorCard = nil
	t.rangeHit(bs.SN, fieldBehind(fielder), rangePlay{})
}

func (t *table) grounder(chart *bs.GrounderChart, fielder bb.Position) {
	switch {
	case t.Bases == 0 || t.Outs == 2:
		t.BatterOut(scoring.Out, 0)
	case t.InfieldIn:
		t.grounderInfieldIn(chart, fielder)
	case t.Bases.Has(first) && !t.hitAndRun && chart.Forces(fielder):
		t.FieldersChoice(first, t.doublePlayCheck(chart, fielder))
	case !t.Bases.ScoringPosition():
		t.BatterOut(scoring.Out, 1)
	default:
		t.outAtFirst(chart, fielder)
	}
}

// doublePlayCheck adds the middle man's DP rating to the die: the second
// baseman's on a ball to the left side, and otherwise the shortstop's.
func (t *table) doublePlayCheck(chart *bs.GrounderChart, fielder bb.Position) bool {
	red := t.rollRed("Double-play check")
	if t.options.DoublePlayRatings {
		middle := bb.SS
		if fielder == bb.SS || fielder == bb.ThirdBase {
			middle = bb.SecondBase
		}
		red += int(t.fielder(middle).DP)
	}
	return red < int(chart.DoublePlay[t.batter.Running])
}

// outAtFirst moves the runners with the infield back.
func (t *table) outAtFirst(chart *bs.GrounderChart, fielder bb.Position) {
	red, bases := t.rollRed("Advance on a grounder"), t.Bases
	upTheMiddle, rightSide := fielder == bb.SecondBase || fielder == bb.SS, fielder == bb.FirstBase || fielder == bb.SecondBase
	t.Retire(plate)
	if bases.Has(third) && (bases.Forced(third) || upTheMiddle || chart.ThirdToHome.Takes(t.running(third), false, red)) {
		t.Move(third, home)
	}
	if bases.Has(second) && !t.Bases.Has(third) && (bases.Forced(second) || rightSide || chart.SecondToThird.Takes(t.running(second), false, red)) {
		t.Move(second, third)
	}
	if bases.Has(first) {
		t.Move(first, second)
	}
	t.End(scoring.Out)
}

func (t *table) grounderInfieldIn(chart *bs.GrounderChart, fielder bb.Position) {
	switch {
	case fielder > bb.C && t.rollRed("Infield-in hit check") < int(chart.HitFaces):
		t.throughTheInfield(fielder)
	case t.Bases.Forced(third):
		// Only a hard grounder leaves time for the relay from home to first.
		t.FieldersChoice(third, chart == &t.kit.Outs.Hard && t.rollRed("Double-play check") < int(chart.DoublePlay[t.batter.Running]))
	case !t.RunOnContact:
		t.Retire(plate)
		if t.Bases.Has(first) {
			t.Move(first, second)
		}
		t.End(scoring.Out)
	case chart.OnContact.Takes(t.running(third), false, t.rollRed("Run on contact")):
		t.BatterOut(scoring.Out, 1)
	default:
		t.FieldersChoice(third, false)
	}
}
