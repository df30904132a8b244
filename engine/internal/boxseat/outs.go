package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// out plays a ball that the fielder should handle. DFO stands for any deep
// fly that stays in the park.
func (t *table) out(play bs.Play, fielder bb.Position) {
	t.Describe(outVerbs[play], fielder)
	if t.checked && t.errorCheck(play, fielder) || t.Tactics != nil && t.SheetPlays(ballOf(play)) {
		return
	}
	switch {
	case t.In(routines[play%plays].States) && !(t.guardsLines() && play == bs.HG):
		t.Play(ballgame.BatterOut)
	case play.Grounder():
		t.grounder(play, fielder)
	case play == bs.LO:
		t.liner()
	case t.flies[play%plays] != nil:
		t.fly(play, fielder)
	default:
		t.Play(ballgame.BatterOut)
	}
}

var outVerbs = [...]string{
	bs.DFO: "flies deep to", bs.FP: "fouls out to", bs.HG: "hits a hard grounder to", bs.RG: "grounds to",
	bs.SG: "hits a slow grounder to", bs.LO: "lines to", bs.PU: "pops up to", bs.SF: "hits a short fly to",
	bs.NF: "flies to", bs.LF: "hits a long fly to",
}

func (t *table) fly(play bs.Play, field bb.Position) {
	chart, bases, style := t.flies[play%plays], t.Bases(), t.style()
	run := runDown{field: field, die: t.rollRed("Advance on a fly"), outs: t.Outs() + 1, coach: true}
	faces, onThird := &t.kit.Hits.Coach.OnFly, count(bases.Has(third))
	lead := ballgame.Attempt(chart.toHome.takes(t.pace(third, style), 0, run.die))
	if onThird&int(chart.toHome.coach[style&3])&^int(lead) != 0 {
		lead = t.coachsDecision(run, third, home, faces)
	}
	mayGo := count(bases.Has(second)) & (1 - onThird | count(lead != held)) & count(field != bb.LF)
	trailing := ballgame.Attempt(chart.toThird.takes(t.pace(second, style), 0, run.die) & mayGo)
	if mayGo&int(chart.toThird.coach[style&3])&^int(trailing) != 0 {
		trailing = t.coachsDecision(run, second, third, faces)
	}
	t.Play(ballgame.Flies[lead&3][trailing&3])
}

// liner may double off the lead runner, and always does on a hit and run.
func (t *table) liner() {
	faces := t.kit.Outs.LinerFaces
	if t.runsOnContact() {
		faces = t.kit.Outs.ContactLinerFaces
	}
	t.Retire(plate)
	if !t.Over() && t.Bases() != 0 && (t.hitAndRun || t.rollRed("Line-out double play") < int(faces)) {
		t.Retire(t.Bases().Lead())
	}
	t.End(ballgame.Out)
}
