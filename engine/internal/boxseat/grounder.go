package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// guardsLines follows the manual's advice: from the eighth, in a one-run game.
func (t *table) guardsLines() bool { return t.OneRunDown() && t.options.GuardLines }

// runsOnContact sends the runner from third with one out, when waiting for
// the next batter is least likely to bring him in.
func (t *table) runsOnContact() bool {
	return t.options.RunOnContact && t.Outs() == 1 && t.InfieldIn() && !t.Bases().Forced(third)
}

func (t *table) throughTheInfield(fielder bb.Position) {
	t.Overrule(bb.InPlayOut)
	t.rangeHit(bs.SN, fieldBehind[fielder], rangePlay{})
}

// grounder plays a ground ball. A hard one may get through the hole that guarding the line leaves.
func (t *table) grounder(play bs.Play, fielder bb.Position) {
	if t.guardsLines() && play == bs.HG && (fielder == bb.FirstBase || fielder == bb.ThirdBase) && t.rollRed("Guarding the lines") >= 6 {
		t.throughTheInfield(fielder)
		return
	}
	t.groundOut(t.grounderChart(play), fielder)
}

func (t *table) groundOut(chart *grounderChart, fielder bb.Position) {
	switch {
	case t.In(onTheGround.States) || t.Over():
		t.Play(ballgame.BatterOut)
	case t.InfieldIn():
		t.grounderInfieldIn(chart.GrounderChart, fielder)
	default:
		t.grounderInfieldBack(chart, fielder&15)
	}
}

// groundPlays has the outs at first, by whether the men on third and second
// qualify to advance, and then the force at second and the double play.
var groundPlays = func() (all [8]*ballgame.Play) {
	for i := range 4 {
		all[i] = ballgame.NewPlay(func(g *ballgame.Game) {
			bases := g.Bases()
			g.Retire(plate)
			g.Try(third, home, ballgame.Attempt(i>>1|count(bases == ballgame.Loaded)))
			g.Try(second, third, ballgame.Attempt(i&1|count(bases.Has(first))))
			g.Try(first, second, safe)
			g.End(ballgame.Out)
		})
	}
	for i := range 2 {
		all[forceAtSecond+i] = ballgame.NewPlay(func(g *ballgame.Game) { g.FieldersChoice(first, i > 0) })
	}
	return all
}()

const forceAtSecond = 4

// middleMen gives the second baseman on a ball to the left side, and otherwise the shortstop.
var middleMen = [16]bb.Position{bb.P: bb.SS, bb.C: bb.SS, bb.FirstBase: bb.SS, bb.SecondBase: bb.SS, bb.ThirdBase: bb.SecondBase, bb.SS: bb.SecondBase}

// grounderInfieldBack reads one red die: with the middle man's DP rating as the
// double-play check if the throw goes to second, and otherwise for the runners' codes.
func (t *table) grounderInfieldBack(chart *grounderChart, fielder bb.Position) {
	const upTheMiddle, rightSide = 1<<bb.SecondBase | 1<<bb.SS, 1<<bb.FirstBase | 1<<bb.SecondBase
	red, style := t.Roll(10), t.style()
	toSecond := count(t.Bases().Has(first)) & int(chart.forces>>(fielder&15)) &^ count(t.hitAndRun)
	doubled := count(red+int(t.fielder(middleMen[fielder&15]).pivot()) < int(chart.doublePlay[t.runner(plate).running()]))
	scores := upTheMiddle>>(fielder&15)&1 | chart.toHome.takes(t.pace(third, style), 0, red)
	movesUp := rightSide>>(fielder&15)&1 | chart.toThird.takes(t.pace(second, style), 0, red)
	if t.Log != nil && (toSecond != 0 || t.Bases().ScoringPosition()) {
		t.traceDie("red", red, [2]string{"Advance on a grounder", "Double-play check"}[toSecond])
	}
	t.Play(groundPlays[[2]int{2*scores + movesUp, forceAtSecond + doubled}[toSecond&1]&7])
}

func (t *table) grounderInfieldIn(chart *bs.GrounderChart, fielder bb.Position) {
	if fielder > bb.C && t.rollRed("Infield-in hit check") < int(chart.HitFaces) {
		t.throughTheInfield(fielder)
		return
	}
	forced := t.Bases().Forced(third)
	if !forced && !t.runsOnContact() {
		t.Retire(plate)
		if t.Bases().Has(first) {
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
	// Only a hard grounder leaves time for the relay from home to first.
	t.FieldersChoice(third, forced && chart == &t.kit.Outs.Hard && t.rollRed("Double-play check") < int(chart.DoublePlay[t.runner(plate).running()]))
}
