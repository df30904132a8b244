package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// step is the manual's routine for a result.
type step func(*table, *ball)

func always(s step) [2]step { return [2]step{s, s} }

func stepsFor(r bs.Result, sph bool) [2]step {
	switch play := r.Play; {
	case r.Range:
		return always((*table).rangeCheckOnOut)
	case sph:
		return always((*table).scoringPositionHit)
	case play == bs.SN:
		return [2]step{(*table).plainSingle, (*table).baseHit}
	case play.Grounder():
		return [2]step{(*table).plainGrounder, (*table).anyOut}
	case play.Fly():
		return [2]step{(*table).plainFly, (*table).anyOut}
	case play.Out():
		return always((*table).anyOut)
	}
	return always([plays]step{
		bs.DB: (*table).baseHit, bs.TP: (*table).anyTriple, bs.HR: (*table).homeRun,
		bs.DFH: (*table).deepFly, bs.DFO: (*table).deepFly, bs.DFL: (*table).deepOrLong, bs.DFM: (*table).deepOrLong,
		bs.HBP: (*table).hitBatter, bs.K: (*table).strikeout, bs.BB: (*table).walk, bs.RP: (*table).rarePlay,
	}[r.Play])
}

// settle plays any result.
func (t *table) settle(r result) {
	if b := &t.balls[r]; t.Particular() {
		b.steps[1](t, b)
	} else if b.routine(t.BaseOut, t.dice, count(t.OneRunDown())) {
		t.PlayRoutine(t.Stance, &b.Routine)
	} else {
		b.steps[count(t.dice.checksError())&1](t, b)
	}
}

func (t *table) walk(*ball) { t.Play(ballgame.Walked) }

func (t *table) hitBatter(*ball) { t.Play(ballgame.HitBatter) }

func (t *table) homeRun(*ball) {
	t.LocateHomeRun()
	t.Play(ballgame.Homered)
}

func (t *table) anyTriple(b *ball) { t.triple(t.fielderOf(b)) }

func (t *table) anyOut(b *ball) { t.out(b.play, t.fielderOf(b)) }

func (t *table) plainGrounder(b *ball) { t.grounder(b.play, b.fielders[t.dice.red()]) }

func (t *table) plainFly(b *ball) { t.fly(b.play, b.fielders[t.dice.red()]) }

func (t *table) deepFly(b *ball) {
	if field := t.fielderOf(b); !t.leavesThePark(field) {
		t.out(bs.DFO, field)
	}
}

func (t *table) deepOrLong(b *ball) {
	t.settle(t.number(t.printed[b.number].Settle(t.dice.red()), false))
}

func (t *table) scoringPositionHit(b *ball) {
	r := t.printed[b.number]
	if t.Bases().ScoringPosition() {
		if hit := t.kit.ScoringPositionHits[t.rollRed("Scoring-position hit chart")]; hit.Play.Red() {
			r = hit
		}
	}
	t.settle(t.number(r, false))
}

// fielderDie returns the number to add to a suffix. A red die of 0 calls for
// an error check, whose flip card gives the number instead.
func (t *table) fielderDie() int {
	if t.dice.checksError() {
		return t.errorDie()
	}
	return t.dice.red()
}

func (t *table) errorDie() int {
	if !t.checked {
		t.errorCard, t.checked = t.turnCard("Error check", true), true
	}
	return int(t.faces[t.errorCard].Fielder)
}

func (t *table) fielderOf(b *ball) bb.Position {
	die := t.fielderDie()
	fielder := b.fielders[die]
	if t.Log != nil {
		t.traceFielder(b.number, die, fielder)
	}
	return fielder
}
