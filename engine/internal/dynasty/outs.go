package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *table) fly(r dy.Result) {
	t.Describe(verbs[r.Play], r.Fielder)
	if t.Retire(plate); t.Over || !t.Bases.ScoringPosition() || r.Advance == dy.UsualAdvance {
		t.End(ballgame.Out)
		return
	}
	if t.Bases.Has(third) && r.Advance == dy.ThirdMayTag {
		t.try(dy.TagToHome, r.Fielder)
	} else if t.Bases.Has(third) {
		t.Move(third, home)
	}
	if t.Bases.Has(second) && r.Advance == dy.SecondMayTag {
		t.try(dy.TagToThird, r.Fielder)
	}
	t.EndFly()
}

// liner doubles off the runner nearest first on a line dp. A triple play needs two on and none out.
func (t *table) liner(r dy.Result) {
	t.Describe(verbs[r.Play], r.Fielder)
	runners := 0
	if r.Play == dy.LineDoublePlay {
		runners = 1
	} else if r.Play == dy.TriplePlay && t.Outs == 0 && t.Bases.Runners() >= 2 {
		runners = 2
	}
	t.Retire(plate)
	for base := first; base < home && runners > 0; base++ {
		if t.Bases.Has(base) {
			t.Retire(base)
			runners--
		}
	}
	t.End(ballgame.Out)
}

func (t *table) grounder(r dy.Result) {
	t.Describe(verbs[r.Play], r.Fielder)
	if t.Bases == 0 || t.Outs == 2 {
		t.Retire(plate)
		t.End(ballgame.Out)
		return
	}
	play := t.groundBallChart(r)
	switch {
	case play == dy.AdvanceOnRightSide && (r.Fielder == bb.FirstBase || r.Fielder == bb.SecondBase):
		play = dy.RunnersAdvance
	case play == dy.AdvanceOnRightSide || play <= dy.ForceAtSecond && !t.Bases.Has(first):
		play = dy.RunnersHold
	case play == dy.RunnersHold && t.Bases == ballgame.Loaded:
		play = dy.LeadRunnerOut
	}
	t.groundPlay(play)
}

// groundBallChart picks the section. The pitcher and the catcher are always back.
func (t *table) groundBallChart(r dy.Result) dy.GroundPlay {
	charts := &t.kit.GroundBalls
	name, section, roll := "first base open", &charts.NoForce, t.rollTwo("Ground ball chart")
	switch {
	case t.called.Has(dy.HitAndRun):
		name, section = "hit and run", &charts.HitAndRun
	case t.called.Has(dy.InfieldIn) && r.Fielder > bb.C:
		name, section = "infield in", &charts.InfieldIn
	case t.Bases.Has(first):
		pivot := bb.SS
		if r.Fielder >= bb.ThirdBase {
			pivot = bb.SecondBase
		}
		name, section, roll = "runner on first", &charts.Force, min(max(roll+int(t.fielder(pivot).Pivot), 0), dy.ChartRolls-1)
	}
	play := section[r.Play-dy.HardGroundOut][roll]
	if t.Tracing() {
		t.Tracef("%s, %s, line %d: %s", r.Play, name, roll, play)
	}
	return play
}

func (t *table) groundPlay(play dy.GroundPlay) {
	result, moveUp := ballgame.Out, true
	switch play {
	case dy.DoublePlay:
		t.ForceOut(first)
		t.Retire(plate)
		result = ballgame.GroundedIntoDP
	case dy.ForceAtSecond:
		t.ForceOut(first)
	case dy.LeadRunnerOut:
		t.ForceOut(t.Bases.Lead())
	default:
		t.Retire(plate)
		moveUp = play == dy.RunnersAdvance
	}
	for base := third; base > plate; base-- {
		if t.Bases.Has(base) && (moveUp || t.Bases.Forced(base)) {
			t.Move(base, base+1)
		}
	}
	if play == dy.ForceAtSecond || play == dy.LeadRunnerOut {
		t.Move(plate, first)
	}
	t.End(result)
}
