package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// fly gives the option, if the result has one, to the man on third or the man on second.
func (t *table) fly(r dy.Result) {
	t.describe(r)
	if t.In(ballgame.InTheAir.States) || r.Advance == dy.UsualAdvance {
		t.Play(ballgame.BatterOut)
		return
	}
	leadTries := count(r.Advance == dy.ThirdMayTag) & count(t.Bases().Has(third))
	if leadTries|count(r.Advance == dy.SecondMayTag)&count(t.Bases().Has(second)) == 0 {
		t.Play(ballgame.Flies[safe][held])
		return
	}
	outcome, _ := t.try(dy.TagToThird+dy.Try(leadTries), r.Fielder)
	t.Play([2]*ballgame.Play{ballgame.Flies[safe][outcome&3], ballgame.Flies[outcome&3][held]}[leadTries&1])
}

// liner doubles off the runner nearest first on a line dp. A triple play needs two on and none out.
func (t *table) liner(r dy.Result) {
	t.describe(r)
	runners := 0
	if r.Play == dy.LineDoublePlay {
		runners = 1
	} else if r.Play == dy.TriplePlay && t.Outs() == 0 && t.Bases().Runners() >= 2 {
		runners = 2
	}
	t.Retire(plate)
	for base := first; base < home && runners > 0; base++ {
		if t.Bases().Has(base) {
			t.Retire(base)
			runners--
		}
	}
	t.End(ballgame.Out)
}

func (t *table) grounder(r dy.Result) {
	t.describe(r)
	if t.In(ballgame.OnTheGround.States) {
		t.Play(ballgame.BatterOut)
		return
	}
	const rightSide = 1<<bb.FirstBase | 1<<bb.SecondBase
	play := t.groundBallChart(r)
	play -= (dy.AdvanceOnRightSide - dy.RunnersAdvance) * dy.GroundPlay(count(play == dy.AdvanceOnRightSide)&(rightSide>>(r.Fielder&15)))
	t.Play(groundPlays[play&7])
}

// groundBallChart picks the section. The pitcher and the catcher are always back.
func (t *table) groundBallChart(r dy.Result) dy.GroundPlay {
	charts, forced, roll := &t.kit.GroundBalls, count(t.Bases().Has(first))&1, t.rollTwo("Ground ball chart")
	name, section := [2]string{"first base open", "runner on first"}[forced], [2]*[3]dy.Chart[dy.GroundPlay]{&charts.NoForce, &charts.Force}[forced]
	switch {
	case t.called.Has(dy.HitAndRun):
		name, section = "hit and run", &charts.HitAndRun
	case t.called.Has(dy.InfieldIn) && r.Fielder > bb.C:
		name, section = "infield in", &charts.InfieldIn
	default:
		pivot := [2]bb.Position{bb.SS, bb.SecondBase}[count(r.Fielder >= bb.ThirdBase)&1]
		roll = min(max(roll+forced*int(t.fielder(pivot).pivot()), 0), dy.ChartRolls-1)
	}
	play := section[r.Play-dy.HardGroundOut][roll]
	if t.Tracing() {
		t.Tracef("%s, %s, line %d: %s", r.Play, name, roll, play)
	}
	return play
}

// groundPlays is by line of the chart. AdvanceOnRightSide is for a ball to the left.
var groundPlays = func() (all [8]*ballgame.Play) {
	for play := range dy.RunnersHold + 1 {
		all[play] = ballgame.NewPlay(func(g *ballgame.Game) { groundPlay(g, play) })
	}
	return all
}()

func groundPlay(g *ballgame.Game, play dy.GroundPlay) {
	switch {
	case play == dy.AdvanceOnRightSide || play <= dy.ForceAtSecond && !g.Bases().Has(first):
		play = dy.RunnersHold
	case play == dy.RunnersHold && g.Bases() == ballgame.Loaded:
		play = dy.LeadRunnerOut
	}
	switch play {
	case dy.DoublePlay, dy.ForceAtSecond:
		g.FieldersChoice(first, play == dy.DoublePlay)
	case dy.LeadRunnerOut:
		g.FieldersChoice(g.Bases().Lead(), false)
	default:
		g.Retire(plate)
		for base := third; base > plate; base-- {
			if g.Bases().Has(base) && (play == dy.RunnersAdvance || g.Bases().Forced(base)) {
				g.Move(base, base+1)
			}
		}
		g.End(ballgame.Out)
	}
}
