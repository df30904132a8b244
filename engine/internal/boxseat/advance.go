package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = ballgame.Plate, ballgame.First, ballgame.Second
	third, home          = ballgame.Third, ballgame.Home
)

// runDown is what the runners need to know about a hit.
type runDown struct {
	line  *bs.HitLine
	card  *bs.FlipCard
	black int
	coach bool
}

// attempt is what became of a runner who might have taken an extra base.
type attempt uint8

const (
	held attempt = iota
	tookIt
	beatTheThrow
	thrownOut
)

// count is 1 for true, as a number of bases.
func count(b bool) ballgame.Base { return ballgame.Base(ballgame.Count(b)) }

// advanceOnSingle reads the line's codes for both runners at once. If that
// leaves anyone a decision, they go one by one.
func (t *table) advanceOnSingle(run runDown) {
	style, twoOuts, line := t.style(), t.Outs == 2, run.line
	onFirst, onSecond := count(t.Bases.Has(first)), count(t.Bases.Has(second))
	scores := count(line.FromSecond.Takes(style.running(t.runner(second)), twoOuts, run.black))
	toThird := count(line.FromFirst.Takes(style.running(t.runner(first)), twoOuts, run.black))
	thirdOpen := scores | (1 - onSecond)
	decides := onSecond&^scores&count(line.FromSecond.Coach()) | onFirst&thirdOpen&^toThird&count(line.FromFirst.Coach())
	if decides != 0 || run.card != nil || t.hitAndRun || style == aggressive {
		t.decideOnSingle(run)
		return
	}
	t.Run(second+toThird&thirdOpen, third+scores, home)
}

func (t *table) decideOnSingle(run runDown) {
	if t.Bases.Has(third) {
		t.Move(third, home)
	}
	lead, outfield := held, run.line.Type != bs.InfieldHit
	if t.Bases.Has(second) {
		lead = t.extraBase(second, home, &run.line.FromSecond, &t.kit.Hits.Coach.ToHome, run)
	}
	if !t.Bases.Has(first) {
		return
	}
	switch {
	case t.Bases.Has(third):
		t.Move(first, second)
	case run.card != nil && run.card.Z && t.running(first) >= bs.RunsA:
		t.Move(first, home)
	case t.hitAndRun && outfield && t.takesThirdOnHitAndRun(run.line.Field):
		t.Move(first, third)
	case lead >= beatTheThrow:
		t.Move(first, second+count(t.kit.Hits.Coach.Trailing.Takes(t.running(first), false, t.rollRed("Back runner"))))
	default:
		t.extraBase(first, third, &run.line.FromFirst, &t.kit.Hits.Coach.ToThird, run)
	}
}

// takesThirdOnHitAndRun is automatic to center and right. To left an A runner
// needs a red die of 3 and a B runner 7.
func (t *table) takesThirdOnHitAndRun(field bb.Position) bool {
	runner := t.running(first)
	return field != bb.LF || runner >= bs.RunsA && t.red >= 3 || runner == bs.RunsB && t.red >= 7
}

func (t *table) advanceOnDouble(run runDown) {
	// Every double from an OF CK carries the Z: a slow runner on second misreads it.
	misread := run.card != nil && t.Outs < 2 && t.Bases.Has(second) && !t.Bases.Has(first) && t.running(second) <= bs.RunsC
	t.Run(first, home-count(misread), home)
	switch {
	case !t.Bases.Has(first):
	case t.hitAndRun:
		t.Move(first, home)
	default:
		t.extraBase(first, home, &run.line.FromFirst, &t.kit.Hits.Coach.ToHome, run)
	}
}

// extraBase moves a runner to the base before the extra one, or on to it.
func (t *table) extraBase(from, extra ballgame.Base, code *bs.Advance, safeFaces *[bs.RunningGrades]int8, run runDown) attempt {
	outcome := held
	if code.Takes(t.running(from), t.Outs == 2, run.black) {
		outcome = tookIt
	} else if run.coach && (code.Coach() || code.Starred() && t.style() == aggressive) {
		outcome = t.coachsDecision(from, extra, safeFaces, run.line.Field)
	}
	switch outcome {
	case held:
		t.Move(from, extra-1)
	case thrownOut:
		t.Retire(from)
	default:
		t.Move(from, extra)
	}
	return outcome
}

// coachsDecision may send a runner against an outfielder's arm. It moves nobody.
func (t *table) coachsDecision(from, to ballgame.Base, safeFaces *[bs.RunningGrades]int8, field bb.Position) attempt {
	if t.Over {
		return held
	}
	safe := int(safeFaces[t.running(from)] + t.kit.Hits.Coach.Arm[t.fielder(field).Arm-bs.A])
	sent := t.style() == aggressive || t.Sends(to, safe)
	if t.Tracing() {
		t.Tracef("Coach's decision: %s is safe at %s on a red die under %d, and is %s", t.Runner(from).Name, to, safe,
			map[bool]string{true: "sent", false: "held"}[sent])
	}
	switch {
	case !sent:
		return held
	case t.rollRed("Coach's decision") < safe:
		return beatTheThrow
	}
	return thrownOut
}

// runningStyle is the steps by which a team's style moves its runners' ratings.
type runningStyle int8

const (
	conservative runningStyle = iota - 1
	normal
	aggressive
)

const (
	// farBehind is the deficit at which one run no longer matters.
	farBehind = 4
	// runningClub is the steal attempts a game that mark a club that lives by its legs.
	runningClub = bb.One * 5 / 4
)

func (t *table) style() runningStyle {
	runs := ballgame.Count(t.Offense.Club.Plan.Running >= runningClub) & ballgame.Count(t.Close())
	return runningStyle((runs - ballgame.Count(t.Lead() <= -farBehind)) * ballgame.Count(t.options.RunningStyles))
}

// styled is by B/R rating plus style, from one below the worst.
var styled = [8]bs.Running{0, 0, 1, 2, 3, bs.RunsAPlus, bs.RunsAPlus}

// running returns a runner's B/R rating under the style.
func (s runningStyle) running(runner legs) bs.Running {
	return styled[(int(runner.running())+int(s)+1)&7]
}

func (t *table) running(base ballgame.Base) bs.Running { return t.style().running(t.runner(base)) }
