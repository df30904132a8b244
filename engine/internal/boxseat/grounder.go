package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// guardsLines follows the manual's advice: from the eighth, in a one-run game.
func (t *table) guardsLines() bool {
	return t.options.GuardLines && t.InningsLeft() <= 1 && t.Lead() == -1
}

// runsOnContact sends the runner from third with one out, when waiting for
// the next batter is least likely to bring him in.
func (t *table) runsOnContact() bool {
	return t.options.RunOnContact && t.Outs == 1 && t.InfieldIn() && !t.Bases.Forced(third)
}

// hardGrounder may get through the hole that guarding the line leaves.
func (t *table) hardGrounder(fielder bb.Position) {
	if (fielder == bb.FirstBase || fielder == bb.ThirdBase) && t.guardsLines() && t.rollRed("Guarding the lines") >= 6 {
		t.throughTheInfield(fielder)
		return
	}
	t.grounder(&t.kit.Outs.Hard, fielder)
}

func (t *table) throughTheInfield(fielder bb.Position) {
	t.Overrule(bb.InPlayOut)
	t.rangeHit(bs.SN, fieldBehind(fielder), rangePlay{})
}

func (t *table) grounder(chart *bs.GrounderChart, fielder bb.Position) {
	switch {
	case t.Bases == 0 || t.Outs == 2:
		t.Retire(plate)
		t.End(ballgame.Out)
	case t.InfieldIn():
		t.grounderInfieldIn(chart, fielder)
	case t.Bases.Has(first) && !t.hitAndRun && chart.Forces(fielder):
		t.ForceOut(first)
		doubled := t.doublePlayCheck(chart, fielder)
		if doubled {
			t.Retire(plate)
		}
		t.advanceOnGrounder(chart, fielder, true)
		t.endForce(doubled)
	default:
		t.Retire(plate)
		t.advanceOnGrounder(chart, fielder, false)
		t.End(ballgame.Out)
	}
}

func (t *table) endForce(doubled bool) {
	if doubled {
		t.End(ballgame.GroundedIntoDP)
		return
	}
	t.Move(plate, first)
	t.End(ballgame.Out)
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

// advanceOnGrounder moves the runners with the infield back. If the play went
// to second, all who are left move up.
func (t *table) advanceOnGrounder(chart *bs.GrounderChart, fielder bb.Position, playAtSecond bool) {
	if t.Over {
		return
	}
	if playAtSecond || !t.Bases.ScoringPosition() {
		t.AdvanceRunners(1)
		return
	}
	red, bases := t.rollRed("Advance on a grounder"), t.Bases
	upTheMiddle, rightSide := fielder == bb.SecondBase || fielder == bb.SS, fielder == bb.FirstBase || fielder == bb.SecondBase
	if bases.Has(third) && (bases.Forced(third) || upTheMiddle || chart.ThirdToHome.Takes(t.running(third), false, red)) {
		t.Move(third, home)
	}
	if bases.Has(second) && !t.Bases.Has(third) && (bases.Forced(second) || rightSide || chart.SecondToThird.Takes(t.running(second), false, red)) {
		t.Move(second, third)
	}
	if bases.Has(first) {
		t.Move(first, second)
	}
}

func (t *table) grounderInfieldIn(chart *bs.GrounderChart, fielder bb.Position) {
	if fielder > bb.C && t.rollRed("Infield-in hit check") < int(chart.HitFaces) {
		t.throughTheInfield(fielder)
		return
	}
	forced := t.Bases.Forced(third)
	if !forced && !t.runsOnContact() {
		t.Retire(plate)
		if t.Bases.Has(first) {
			t.Move(first, second)
		}
		t.End(ballgame.Out)
		return
	}
	if !forced && chart.OnContact.Takes(t.running(third), false, t.rollRed("Run on contact")) {
		t.Retire(plate)
		t.AdvanceRunners(1)
		t.End(ballgame.Out)
		return
	}
	t.ForceOut(third)
	// Only a hard grounder leaves time for the relay from home to first.
	doubled := forced && chart == &t.kit.Outs.Hard && t.rollRed("Double-play check") < int(chart.DoublePlay[t.batter.Running])
	if doubled {
		t.Retire(plate)
	}
	t.AdvanceRunners(1)
	t.endForce(doubled)
}
