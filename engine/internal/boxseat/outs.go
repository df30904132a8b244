package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var outBalls = [...]scoring.Ball{
	bs.HG: scoring.HardGrounder, bs.RG: scoring.Grounder, bs.SG: scoring.SlowGrounder, bs.LO: scoring.Liner, bs.PU: scoring.PopUp,
	bs.FP: scoring.FoulPop, bs.SF: scoring.ShortFly, bs.NF: scoring.Fly, bs.LF: scoring.LongFly, bs.DFO: scoring.DeepFly,
}

// out plays a ball that the fielder should handle. DFO stands for any deep
// fly that stays in the park.
func (t *table) out(play bs.Play, fielder bb.Position) {
	t.Describe(outBalls[play], fielder)
	if t.errorCard != nil && t.errorCheck(play, fielder) || t.SheetPlaysOut() {
		return
	}
	switch charts := &t.kit.Outs; play {
	case bs.HG:
		t.hardGrounder(fielder)
	case bs.RG:
		t.grounder(&charts.Regular, fielder)
	case bs.SG:
		t.grounder(&charts.Slow, fielder)
	case bs.SF:
		t.fly(&charts.Short, fielder)
	case bs.NF:
		t.fly(&charts.Normal, fielder)
	case bs.LF:
		t.fly(&charts.Long, fielder)
	case bs.DFO:
		t.fly(&charts.Deep, fielder)
	case bs.LO:
		t.liner()
	default:
		t.BatterOut(scoring.Out, 0)
	}
}

// caughtFly is one that the runners may tag up on.
type caughtFly struct {
	chart *bs.FlyChart
	field bb.Position
	// red is the die for their codes.
	red int
}

func (t *table) fly(chart *bs.FlyChart, field bb.Position) {
	t.Retire(plate)
	if t.Over || !t.Bases.ScoringPosition() {
		t.End(scoring.Out)
		return
	}
	t.caught = caughtFly{chart, field, t.rollRed("Advance on a fly")}
	if t.Bases.Has(third) {
		t.tagUp(third, &chart.ThirdToHome, (*table).tagUpFromSecond)
	} else {
		t.tagUpFromSecond(held)
	}
}

func (t *table) tagUpFromSecond(attempt) {
	if t.Bases.Has(second) && !t.Bases.Has(third) && t.caught.field != bb.LF {
		t.tagUp(second, &t.caught.chart.SecondToThird, (*table).endFly)
	} else {
		t.endFly(held)
	}
}

func (t *table) endFly(attempt) { t.End(scoring.Out) }

func (t *table) tagUp(from scoring.Base, code *bs.Advance, then func(*table, attempt)) {
	t.try = try{from: from, to: from + 1, then: then}
	if code.Takes(t.running(from), false, t.caught.red) {
		t.endTry(tookIt)
	} else {
		t.coachsDecision(code, &t.kit.Hits.Coach.OnFly, t.caught.field)
	}
}

// liner may double off the lead runner, and always does on a hit and run.
func (t *table) liner() {
	faces := t.kit.Outs.LinerFaces
	if t.RunOnContact {
		faces = t.kit.Outs.ContactLinerFaces
	}
	t.Retire(plate)
	if !t.Over && t.Bases != 0 && (t.hitAndRun || t.rollRed("Line-out double play") < int(faces)) {
		t.Retire(t.Bases.Lead())
	}
	t.End(scoring.Out)
}

// hitAndRunPenalty is the manual's 2.5 off the runner's steal rating, in halves.
const hitAndRunPenalty = 5

// strikeout leaves the runners of a hit and run to steal, unless the batter's
// H/R grade lets him get a piece of the ball.
func (t *table) strikeout() {
	if t.hitAndRun && t.rollRed("Hit-and-run contact") < int(t.kit.ContactFaces[t.column.HitAndRun-bs.A]) {
		t.Overrule(bb.Strikeout)
		t.out(bs.SG, t.Locate(false, bb.SecondBase))
		return
	}
	t.Retire(plate)
	if t.hitAndRun {
		t.RunOnStrikeout(func(from scoring.Base) {
			roll, red := t.rollAll("Stolen-base chart")
			t.throwThrough(from, roll, red, -hitAndRunPenalty)
		})
	}
	t.End(scoring.Strikeout)
}
