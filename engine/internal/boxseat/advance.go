package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A play may stop for a coach's decision. So a routine that can lead to one
// ends by setting up a try, and names the routine that finishes the play.

func (t *table) advanceOnSingle() {
	if t.Bases.Has(third) {
		t.Move(third, home)
	}
	if t.Bases.Has(second) {
		t.tryOnHit(second, home, &t.hit.line.FromSecond, (*table).advanceFromFirstOnSingle)
	} else {
		t.advanceFromFirstOnSingle(held)
	}
}

func (t *table) advanceFromFirstOnSingle(lead attempt) {
	hit := &t.hit
	switch {
	case !t.Bases.Has(first):
	case t.Bases.Has(third):
		t.Move(first, second)
	case hit.outfieldCard != nil && hit.outfieldCard.Z && t.running(first) >= bs.RunsA:
		t.Move(first, home)
	case t.hitAndRun && hit.line.Type != bs.InfieldHit && t.takesThirdOnHitAndRun(hit.field):
		t.Move(first, third)
	case lead != drewThrow:
		t.tryOnHit(first, third, &hit.line.FromFirst, (*table).endHit)
		return
	case t.kit.Hits.Coach.Trailing.Takes(t.running(first), false, t.rollRed("Back runner")):
		t.Move(first, third)
	default:
		t.Move(first, second)
	}
	t.endHit(lead)
}

// takesThirdOnHitAndRun is automatic to center and right. To left an A runner
// needs a red die of 3 and a B runner 7.
func (t *table) takesThirdOnHitAndRun(field bb.Position) bool {
	runner := t.running(first)
	return field != bb.LF || runner >= bs.RunsA && t.red >= 3 || runner == bs.RunsB && t.red >= 7
}

func (t *table) advanceOnDouble() {
	if t.Bases.Has(third) {
		t.Move(third, home)
	}
	switch {
	case !t.Bases.Has(second):
	// Every double from an OF CK carries the Z: a slow runner on second misreads it.
	case t.hit.outfieldCard != nil && t.Outs < 2 && !t.Bases.Has(first) && t.running(second) <= bs.RunsC:
		t.Move(second, third)
	default:
		t.Move(second, home)
	}
	switch {
	case !t.Bases.Has(first):
	case t.hitAndRun:
		t.Move(first, home)
	default:
		t.tryOnHit(first, home, &t.hit.line.FromFirst, (*table).endHit)
		return
	}
	t.endHit(held)
}

func (t *table) tryOnHit(from, to scoring.Base, code *bs.Advance, then func(*table, attempt)) {
	faces := &t.kit.Hits.Coach.ToHome
	if to == third {
		faces = &t.kit.Hits.Coach.ToThird
	}
	t.try = try{from: from, to: to, then: then}
	switch {
	case code.Takes(t.running(from), t.Outs == 2, t.hit.black):
		t.endTry(tookIt)
	case t.hit.bobbled:
		// The manual has no coach's decision on a hit with an error.
		t.endTry(held)
	default:
		t.coachsDecision(code, faces, t.hit.field)
	}
}

// try is a runner's chance at an extra base. If he holds, he stops at the one before it.
type try struct {
	from, to scoring.Base
	// safe is the faces of the red die on which he beats a throw.
	safe int
	// then finishes the play.
	then func(*table, attempt)
}

// attempt is what came of a try.
type attempt uint8

const (
	held attempt = iota
	tookIt
	drewThrow
)

// coachsDecision is for a runner whose code does not give him the base. An aggressive team must send him.
func (t *table) coachsDecision(code *bs.Advance, safeFaces *[bs.RunningGrades]int8, field bb.Position) {
	mustGo := t.style() == aggressive
	if t.Over || !code.Coach() && !(code.Starred() && mustGo) {
		t.endTry(held)
		return
	}
	t.try.safe = int(safeFaces[t.running(t.try.from)] + t.kit.Hits.Coach.Arm[t.fielder(field).Arm-bs.A])
	if mustGo {
		t.coachHasDecided(true)
	} else {
		t.AskCoach(game.Try{From: t.try.from, To: t.try.to, Safe: 10 * min(max(t.try.safe, 0), 10)})
	}
}

func (t *table) coachHasDecided(sent bool) {
	try := t.try
	if t.Tracing {
		t.Tracef("Coach's decision: %s is safe at %s on a red die under %d, and is %s", t.Runners[try.from].Name, try.to, try.safe,
			map[bool]string{true: "sent", false: "held"}[sent])
	}
	switch {
	case !sent:
		t.endTry(held)
	case t.rollRed("Coach's decision") < try.safe:
		t.endTry(drewThrow)
	default:
		t.ThrowOut(try.from, try.to)
		try.then(t, drewThrow)
	}
}

// endTry moves a runner who is not out, and goes on with the play.
func (t *table) endTry(outcome attempt) {
	to := t.try.to
	if outcome == held {
		to--
	}
	if to != t.try.from {
		t.Move(t.try.from, to)
	}
	t.try.then(t, outcome)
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
	// runningClub is the steal attempts a game that mark a club that runs aggressively.
	runningClub = bb.One * 5 / 4
)

func (t *table) style() runningStyle {
	switch {
	case !t.options.RunningStyles:
	case t.Lead() <= -farBehind:
		return conservative
	case t.Offense.Club.Plan.Running >= runningClub && t.Close():
		return aggressive
	}
	return normal
}

// running returns a runner's B/R rating under his team's style.
func (t *table) running(base scoring.Base) bs.Running {
	rating := int8(t.runner(base).Running) + int8(t.style())
	return bs.Running(min(max(rating, 0), int8(bs.RunsAPlus)))
}
