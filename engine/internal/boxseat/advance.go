package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = ballgame.Plate, ballgame.First, ballgame.Second
	third, home          = ballgame.Third, ballgame.Home
)

const held, safe = ballgame.Held, ballgame.Safe

// runDown is what the runners need to know about a ball to the outfield.
type runDown struct {
	field bb.Position
	// die is for their codes.
	die int
	// outs counts the batter, if he is out.
	outs  int
	coach bool
}

// attemptsOnSingle reads the line's codes. They leave at most one decision: on
// the man from second if his code does not score him, or else on the man from first.
func (t *table) attemptsOnSingle(line *hitLine, run runDown) (lead, trailing ballgame.Attempt) {
	bases, style, twoOuts := t.Bases(), t.style(), run.outs>>1
	scores := line.fromSecond.takes(t.pace(second, style), twoOuts, run.die) | count(!bases.Has(second))
	toThird := line.fromFirst.takes(t.pace(first, style), twoOuts, run.die) | count(!bases.Has(first))
	decides := int(line.fromSecond.coach[style&3])&^scores | int(line.fromFirst.coach[style&3])&scores&^toThird
	running := t.hitAndRun && line.kind != bs.InfieldHit && t.takesThirdOnHitAndRun(run.field)
	if running {
		toThird, decides = 1, decides&^scores
	}
	if decides&count(run.coach) == 0 {
		return ballgame.Attempt(scores), ballgame.Attempt(toThird)
	}
	coach, from := &t.kit.Hits.Coach, second-ballgame.Base(scores)
	outcome := t.coachsDecision(run, from, from+2, [2]*safeFaces{&coach.ToHome, &coach.ToThird}[scores&1])
	if count(outcome != held)&count(bases.Has(first))&^scores != 0 {
		// The man behind may move up on the throw home.
		return outcome, ballgame.Attempt(count(running || coach.Trailing.Takes(t.running(first), false, t.rollRed("Back runner"))))
	}
	return [2]ballgame.Attempt{outcome, safe}[scores&1], [2]ballgame.Attempt{held, outcome}[scores&1]
}

// takesThirdOnHitAndRun is automatic to center and right. To left an A runner
// needs a red die of 3 and a B runner 7.
func (t *table) takesThirdOnHitAndRun(field bb.Position) bool {
	runner, red := t.running(first), t.dice.red()
	return field != bb.LF || runner >= bs.RunsA && red >= 3 || runner == bs.RunsB && red >= 7
}

func (t *table) attemptOnDouble(line *hitLine, run runDown) ballgame.Attempt {
	style := t.style()
	scores := line.fromFirst.takes(t.pace(first, style), run.outs>>1, run.die) | count(!t.Bases().Has(first)) | count(t.hitAndRun)
	if int(line.fromFirst.coach[style&3])&count(run.coach)&^scores == 0 {
		return ballgame.Attempt(scores)
	}
	return t.coachsDecision(run, first, home, &t.kit.Hits.Coach.ToHome)
}

// safeFaces is a line of the coach's chart.
type safeFaces = [bs.RunningGrades]int8

// coachsDecision may send a runner against the outfielder's arm.
func (t *table) coachsDecision(run runDown, from, extra ballgame.Base, faces *safeFaces) ballgame.Attempt {
	style, throw := t.style(), t.Throw()
	need := int(faces[t.pace(from, style).running()] + t.kit.Hits.Coach.Arm[(t.fielder(run.field).arm()-bs.A)&3])
	red, _ := throw.Die(10)
	sent := count(style == aggressive) | count(t.Sends(extra, run.outs, need, throw))
	if t.Log != nil {
		t.traceCoach(from, extra, need, red, sent != 0)
	}
	return ballgame.Attempt(sent + sent&count(red >= need))
}

// runningStyle moves a team's runners' ratings down or up a step.
type runningStyle uint8

const (
	conservative runningStyle = iota
	normal
	aggressive
)

// farBehind is the deficit at which one run no longer matters.
const farBehind = 4

func (t *table) style() runningStyle {
	return normal + runningStyle(t.daring[t.AtBat()]&int8(count(t.Close()))-int8(count(t.Lead() <= t.farBehind)))
}

// pace is a runner's B/R rating plus his team's style.
type pace uint8

const paces = 8

func (t *table) pace(base ballgame.Base, style runningStyle) pace {
	return pace(t.runner(base).running()) + pace(style)
}

func (p pace) running() bs.Running {
	return [paces]bs.Running{bs.RunsCMinus, bs.RunsCMinus, bs.RunsC, bs.RunsB, bs.RunsA, bs.RunsAPlus, bs.RunsAPlus, bs.RunsAPlus}[p%paces]
}

func (t *table) running(base ballgame.Base) bs.Running { return t.pace(base, t.style()).running() }
