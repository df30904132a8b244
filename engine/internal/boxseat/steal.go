package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// stealChance is who could steal, and what could send him.
type stealChance uint8

const (
	noSteal stealChance = iota
	stealsSecond
	stealsThird
	// thirdOnAStar is with none or two out, when the manual's guide holds him.
	thirdOnAStar
	// firstAndThird goes to the jump chart.
	firstAndThird
)

func stealChanceIn(s ballgame.BaseOut) (stealChance, ballgame.Base) {
	switch s.Bases() {
	case ballgame.OnFirst:
		return stealsSecond, first
	case ballgame.OnSecond, ballgame.OnFirst | ballgame.OnSecond:
		return thirdOnAStar - stealChance(count(s.Outs() == 1)), second
	case ballgame.OnFirst | ballgame.OnThird:
		return firstAndThird, first
	}
	return noSteal, plate
}

// runnerMayGo peeks at the card that considerSteal would flip. Most send nobody.
func (t *table) runnerMayGo() bool {
	return t.runner(t.thieves[t.BaseOut]).sbf()+t.pitchersSBF >= t.holds[t.chances[t.BaseOut]&7][t.order[t.next]]
}

// runnersHold spends such a card, if anyone could have gone.
func (t *table) runnersHold() { t.next += t.looks[t.BaseOut] }

// considerSteal gives the one runner who could steal a chance to go, once for
// each batter. With men on first and third only the jump chart applies.
func (t *table) considerSteal() {
	chance, from := t.chances[t.BaseOut], t.thieves[t.BaseOut]
	if chance == noSteal {
		return
	}
	jump := int(t.runner(from).sbf() + t.mound().sbf)
	var goes, throwsOver bool
	if bases := t.Bases(); t.options.AutoSteal && chance != firstAndThird {
		card := t.flip("Auto steal")
		need := [2]int8{card.StealSecond, card.StealThird}[(from-first)&1]
		if t.Tracing() {
			t.Tracef("%s and the pitcher have a combined SBF of %d, and the card asks for %d", t.Runner(from).Name, jump, need)
		}
		goes = t.Bases() == bases && !t.Over() && jump >= int(need) && (card.StealAlways || t.mayRun(from))
		throwsOver = goes && card.PickoffThrow
	} else if t.mayRun(from) {
		goes, throwsOver = t.jumpChart(from, jump)
	}
	switch {
	case throwsOver && t.misplays(bb.P, t.flipInPlay("Pickoff throw").FB):
		t.ThrowAway(bb.P, from)
	case goes:
		t.steal(from)
	default:
		return
	}
	t.Resume()
}

// mayRun is the manual's guide to when nobody goes: for third unless one is
// out, or with a margin that narrows in the last three innings and again in the last.
func (t *table) mayRun(from ballgame.Base) bool {
	ahead := 5 - ballgame.Count(t.InningsLeft() <= 2) - ballgame.Count(t.InningsLeft() <= 0)
	return count(t.Lead() < ahead)&count(t.Lead() > 1-ahead)&(count(from == first)|count(t.Outs() == 1)) != 0
}

func (t *table) jumpChart(from ballgame.Base, jump int) (goes, throwsOver bool) {
	span := [2]*[17]bs.Span{&t.kit.Steals.JumpSecond, &t.kit.Steals.JumpThird}[(from-first)&1][jump-bs.LowestJump]
	if span == 0 {
		return false, false
	}
	roll, red := t.rollAll("Jump chart")
	if t.Tracing() {
		t.Tracef("%s gets a jump on %s, with a combined SBF of %d", t.Runner(from).Name, span, jump)
	}
	return span.Holds(roll), count(red == 0)&count(roll.Black()%2 == 0) != 0
}

// steal plays an attempt after the runner has his jump.
func (t *table) steal(from ballgame.Base) {
	if t.SheetSteals(from) {
		return
	}
	roll, red := t.rollAll("Stolen-base chart")
	if !t.options.PickoffRatings || !t.pickoffCheck(from, roll) {
		t.throwThrough(from, roll, red, 0)
	}
}

// pickoffCheck plays the rolls 11 to 13. It returns true if they ended the attempt.
func (t *table) pickoffCheck(from ballgame.Base, roll bs.Roll) bool {
	move := t.mound().move
	var picked, balked bool
	switch {
	case roll < bs.RollOf(1, 3):
		red, pickoffs := int8(t.rollRed("Pickoff and balk chart")), t.kit.Steals.PickoffFaces[move]
		picked, balked = red < pickoffs, red < pickoffs+t.kit.Steals.BalkFaces[move]
	case roll == bs.RollOf(1, 3):
		picked, balked = move == bs.ExcellentMove, move == bs.PoorMove
	}
	if picked {
		t.PickOff(from)
	} else if balked {
		t.Balk()
	}
	return picked || balked
}

// throwThrough reads the stolen-base chart. The change is in halves.
func (t *table) throwThrough(from ballgame.Base, roll bs.Roll, red, change int) {
	halves := bs.StealHalves(t.runner(from).sbr(), t.mound().sbr, t.fielder(bb.C).arm()) + int(t.cards.StealAdjustment) + change
	safe := t.kit.Steals.SafeFor(halves)
	safe -= bs.Span(count(from == second) & count(safe > 0))
	if t.Tracing() {
		t.Tracef("A steal total of %+.1f is safe on %s", float64(halves)/2, safe)
	}
	switch {
	case red == 0 && t.misplays(bb.C, t.flipInPlay("Error check").STL):
		t.Steal(from)
		t.ThrowAway(bb.C, from+1)
	case safe.Holds(roll):
		t.Steal(from)
	default:
		t.CatchStealing(from)
	}
}
