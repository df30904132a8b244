package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// guardsLines follows the manual's advice: from the eighth, in a one-run game.
func (t *table) guardsLines() bool {
	return t.InningsLeft() <= 1 && t.Lead() == -1 && t.options.GuardLines
}

// runsOnContact sends the runner from third with one out, when waiting for
// the next batter is least likely to bring him in.
func (t *table) runsOnContact() bool {
	return t.options.RunOnContact && t.Outs == 1 && t.InfieldIn() && !t.Bases.Forced(third)
}

// hardGrounder may get through the hole that guarding the line leaves.
func (t *table) hardGrounder(fielder bb.Position) {
	if (fielder == bb.FirstBase || fielder == bb.ThirdBase) && t.rollRed("Guarding the lines") >= 6 {
		t.throughTheInfield(fielder)
		return
	}
	t.grounder(bs.HG, fielder)
}

func (t *table) throughTheInfield(fielder bb.Position) {
	t.Overrule(bb.InPlayOut)
	t.rangeHit(bs.SN, fieldBehind(fielder), rangePlay{})
}

func (t *table) grounder(play bs.Play, fielder bb.Position) {
	chart := t.grounders[play]
	switch {
	case t.In(ballgame.NobodyRuns):
		t.Finish(ballgame.Out, plate)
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
	t.Finish(ballgame.Out, first)
}

var middleMen = [16]bb.Position{bb.P: bb.SS, bb.C: bb.SS, bb.FirstBase: bb.SS, bb.SecondBase: bb.SS, bb.ThirdBase: bb.SecondBase, bb.SS: bb.SecondBase}

// doublePlayCheck adds the middle man's DP rating to the die: the second
// baseman's on a ball to the left side, and otherwise the shortstop's.
func (t *table) doublePlayCheck(chart *bs.GrounderChart, fielder bb.Position) bool {
	red := t.rollRed("Double-play check")
	if t.options.DoublePlayRatings {
		red += int(t.fielder(middleMen[fielder&15]).DP)
	}
	return red < int(chart.DoublePlay[t.runner(plate).running()])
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
	const upTheMiddle, rightSide = 1<<bb.SecondBase | 1<<bb.SS, 1<<bb.FirstBase | 1<<bb.SecondBase
	red, bases, style := t.rollRed("Advance on a grounder"), t.Bases, t.style()
	scores := count(bases == ballgame.Loaded) | upTheMiddle>>(fielder&15)&1 | count(chart.ThirdToHome.Takes(style.running(t.runner(third)), false, red))
	thirdOpen := scores | count(!bases.Has(third))
	movesUp := count(bases.Has(first)) | rightSide>>(fielder&15)&1 | count(chart.SecondToThird.Takes(style.running(t.runner(second)), false, red))
	t.Run(second, second+movesUp&thirdOpen, third+scores)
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
	doubled := forced && chart == &t.kit.Outs.Hard && t.rollRed("Double-play check") < int(chart.DoublePlay[t.runner(plate).running()])
	if doubled {
		t.Retire(plate)
	}
	t.AdvanceRunners(1)
	t.endForce(doubled)
}
