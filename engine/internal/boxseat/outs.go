package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// out plays a ball that the fielder should handle. DFO stands for any deep
// fly that stays in the park.
func (t *table) out(play bs.Play, fielder bb.Position) {
	t.Describe(outVerbs[play], fielder)
	if t.errorCard != nil && t.errorCheck(play, fielder) || t.Tactics != nil && t.SheetPlays(ballOf(play)) {
		return
	}
	switch chart := t.flies[play%plays]; {
	case t.In(t.routines[0][play%plays].States):
		t.Finish(ballgame.Out, plate)
	case t.guardsLines() && play == bs.HG:
		t.hardGrounder(fielder)
	case play.Grounder():
		t.grounder(play, fielder)
	case chart != nil:
		t.fly(chart, fielder)
	case play == bs.LO:
		t.liner()
	default:
		t.Finish(ballgame.Out, plate)
	}
}

var outVerbs = [...]string{
	bs.DFO: "flies deep to", bs.FP: "fouls out to", bs.HG: "hits a hard grounder to", bs.RG: "grounds to",
	bs.SG: "hits a slow grounder to", bs.LO: "lines to", bs.PU: "pops up to", bs.SF: "hits a short fly to",
	bs.NF: "flies to", bs.LF: "hits a long fly to",
}

func (t *table) fly(chart *bs.FlyChart, field bb.Position) {
	if t.In(ballgame.NobodyTags) || t.Over {
		t.Finish(ballgame.Out, plate)
		return
	}
	t.Retire(plate)
	red := t.rollRed("Advance on a fly")
	if t.Bases.Has(third) {
		t.tagUp(third, &chart.ThirdToHome, red, field)
	}
	if t.Bases.Has(second) && !t.Bases.Has(third) && field != bb.LF {
		t.tagUp(second, &chart.SecondToThird, red, field)
	}
	t.EndFly()
}

func (t *table) tagUp(from ballgame.Base, code *bs.Advance, red int, field bb.Position) {
	outcome := held
	if code.Takes(t.running(from), false, red) {
		outcome = tookIt
	} else if code.Coach() {
		outcome = t.coachsDecision(from, from+1, &t.kit.Hits.Coach.OnFly, field)
	}
	switch outcome {
	case tookIt, beatTheThrow:
		t.Move(from, from+1)
	case thrownOut:
		t.Retire(from)
	}
}

// liner may double off the lead runner, and always does on a hit and run.
func (t *table) liner() {
	faces := t.kit.Outs.LinerFaces
	if t.runsOnContact() {
		faces = t.kit.Outs.ContactLinerFaces
	}
	t.Retire(plate)
	if !t.Over && t.Bases != 0 && (t.hitAndRun || t.rollRed("Line-out double play") < int(faces)) {
		t.Retire(t.Bases.Lead())
	}
	t.End(ballgame.Out)
}
