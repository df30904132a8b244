package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PlayBatter plays the managers' calls and then the batter's card.
func (t *table) PlayBatter() {
	t.turn = turn{throw: t.Throw()}
	if t.Outing.BF >= t.freshFor {
		t.lookAtPitcher()
	}
	if t.Bases == 0 && t.Tactics == nil || !t.playCalls() {
		t.swing()
	}
}

// swing reads the three dice on the batter's card.
func (t *table) swing() {
	red, rest := t.throw.Die(10)
	roll, _ := rest.Die(bs.Rolls)
	// The top bit of a throw says whether its first die is high.
	column, high := t.column(), int(t.throw>>63)
	cell := column.cells[2*roll+high]
	if t.red = red; t.careful {
		t.traceSwing()
	}
	result := cell.result()
	switch check := cell.check(); {
	case check < headings:
		if result |= t.against(check); t.careful {
			result = t.secondLook(result, check)
		}
	case check == redResult:
		if result = t.hitCheck(column, result); result.play() == bs.SN || result.play() == bs.DB {
			t.baseHit(result)
			return
		}
	default:
		result = t.otherCheck(result, check)
	}
	if routine := &t.routines[ballgame.Count(red == 0)&1][result.play()]; t.In(routine.States) && !t.hitAndRun {
		t.PlayRoutine(routine)
	} else {
		t.play(result)
	}
}

// roll returns the white and black dice of the batter's roll.
func (t *table) roll() bs.Roll {
	roll, _ := t.throw.Die(10 * bs.Rolls)
	return bs.Roll(roll % bs.Rolls)
}

// spareDice are a black and a red die thrown with the batter's, for a hit's
// base advance and the fielder of an infield hit.
func (t *table) spareDice() (black, red int) {
	_, rest := t.throw.Die(10 * bs.Rolls)
	black, rest = rest.Die(6)
	red, _ = rest.Die(10)
	return black + 1, red
}

// against returns the pitcher's cell for this batter and these bases.
func (t *table) against(h heading) result {
	// Any runner carries into the bit that starts the second half of the column.
	runnersOn := (uint(t.Bases) + uint(headings) - 1) & uint(headings)
	return t.pitcher.cells[t.PitcherColumn&1][(runnersOn+uint(h))%(2*uint(headings))]
}

// secondLook lets a tired pitcher lose his block of a walk.
func (t *table) secondLook(final result, read heading) result {
	t.traceCell(read)
	if read >= walks && final != result(bs.BB) && t.blockFails() {
		return result(bs.BB)
	}
	return final
}

// otherCheck makes the check of a blue result that is not the pitcher's to
// settle. It returns a blank if that has played the batter out.
func (t *table) otherCheck(r result, check heading) result {
	switch check {
	case deepOrLong:
		return resultOf(r.printed().Settle(t.red))
	case scoringPositionHit:
		return t.scoringPositionHit(r)
	case rangeCheck:
		t.rangeCheckOnOut(r)
	case rarePlay:
		if again := t.rarePlay(); again {
			t.throw = t.Throw()
			t.swing()
		}
	}
	return 0
}

func (t *table) scoringPositionHit(out result) result {
	if t.Bases.ScoringPosition() {
		if hit := t.kit.ScoringPositionHits[t.rollRed("Scoring-position hit chart")]; hit.Play.Red() {
			return resultOf(hit)
		}
	}
	return out
}

// play carries out a final result.
func (t *table) play(r result) {
	switch play := r.play(); play {
	case bs.NoPlay:
	case bs.K:
		t.strikeout()
	case bs.BB:
		t.AwardFirst(ballgame.Walk)
	case bs.HBP:
		t.AwardFirst(ballgame.HitByPitch)
	case bs.HR:
		t.LocateHomeRun()
		t.HitHomeRun()
	case bs.SN, bs.DB:
		t.baseHit(r)
	case bs.TP:
		t.triple(t.fielderOf(r))
	case bs.DFH, bs.DFO:
		if field := t.fielderOf(r); !t.leavesThePark(field) {
			t.out(bs.DFO, field)
		}
	default:
		t.out(play, t.fielderOf(r))
	}
}

// fielderDie returns the number to add to a suffix. A red die of 0 calls for
// an error check, whose flip card gives the number instead.
func (t *table) fielderDie() int {
	if t.red != 0 {
		return t.red
	}
	return t.errorDie()
}

func (t *table) errorDie() int {
	if t.errorCard == nil {
		t.errorCard = t.flip("Error check")
	}
	return int(t.errorCard.Fielder)
}

func (t *table) hitLine(hit result) *bs.HitLine {
	return t.kit.Hits.Line(hit.printed(), t.fielderDie())
}

func (t *table) fielderOf(r result) bb.Position {
	die := t.fielderDie()
	fielder := t.kit.Fielders.For(r.printed(), die)
	if t.Log != nil {
		t.traceFielder(r, die, fielder)
	}
	return fielder
}
