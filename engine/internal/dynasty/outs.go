package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *table) fly() {
	if t.SheetPlaysOut() {
		return
	}
	t.Retire(plate)
	advance := t.ball.Advance
	if t.Bases.Has(third) && advance == dy.ThirdMayTag {
		t.tryFor(dy.TagToHome, (*table).endFly)
		return
	}
	if t.Bases.Has(third) && advance != dy.UsualAdvance {
		t.Move(third, home)
	}
	if t.Bases.Has(second) && advance == dy.SecondMayTag {
		t.tryFor(dy.TagToThird, (*table).endFly)
		return
	}
	t.endFly(notSent)
}

func (t *table) endFly(throw) { t.End(scoring.Out) }

// liner doubles off the runner nearest first on a line dp. A triple play needs two on and none out.
func (t *table) liner() {
	if t.SheetPlaysOut() {
		return
	}
	runners := 0
	if t.ball.Play == dy.LineDoublePlay {
		runners = 1
	} else if t.ball.Play == dy.TriplePlay && t.Outs == 0 && t.Bases.Runners() >= 2 {
		runners = 2
	}
	t.Retire(plate)
	for base := first; base < home && runners > 0; base++ {
		if t.Bases.Has(base) {
			t.Retire(base)
			runners--
		}
	}
	t.End(scoring.Out)
}

func (t *table) grounder() {
	if t.SheetPlaysOut() {
		return
	}
	if t.Bases == 0 || t.Outs == 2 {
		t.BatterOut(scoring.Out, 0)
		return
	}
	rightSide := t.ball.Fielder == bb.FirstBase || t.ball.Fielder == bb.SecondBase
	switch play := t.groundBallChart(); {
	case play == dy.RunnersAdvance || play == dy.AdvanceOnRightSide && rightSide:
		t.BatterOut(scoring.Out, 1)
	case (play == dy.DoublePlay || play == dy.ForceAtSecond) && t.Bases.Has(first):
		t.FieldersChoice(first, play == dy.DoublePlay)
	case play == dy.LeadRunnerOut || play == dy.RunnersHold && t.Bases == scoring.Loaded:
		t.FieldersChoice(t.Bases.Lead(), false)
	default:
		t.Retire(plate)
		t.AdvanceForced()
		t.End(scoring.Out)
	}
}

// groundBallChart picks the section.
func (t *table) groundBallChart() dy.GroundPlay {
	charts, ball := &t.kit.GroundBalls, t.ball
	name, section, roll := "first base open", &charts.NoForce, t.rollTwo("Ground ball chart")
	switch {
	case t.called.Has(dy.HitAndRun):
		name, section = "hit and run", &charts.HitAndRun
	case t.PlaysIn(ball.Fielder):
		name, section = "infield in", &charts.InfieldIn
	case t.Bases.Has(first):
		pivot := bb.SS
		if ball.Fielder >= bb.ThirdBase {
			pivot = bb.SecondBase
		}
		name, section, roll = "runner on first", &charts.Force, min(max(roll+int(t.fielder(pivot).Pivot), 0), dy.ChartRolls-1)
	}
	play := section[ball.Play-dy.HardGroundOut][roll]
	if t.Tracing {
		column := [...]string{"Hard", "Plain", "Soft"}[ball.Play-dy.HardGroundOut]
		t.TraceLine(game.Line("Ground ball: "+name, play, column), "%s, %s, line %d: %s", ball.Play, name, roll, play)
	}
	return play
}
