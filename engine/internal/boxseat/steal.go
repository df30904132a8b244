package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The chances to steal. The middle two are also the runner's base.
const (
	noSteal ballgame.Base = iota
	stealsSecond
	stealsThird
	firstAndThird
	stealChances
)

var chanceToSteal = [16]ballgame.Base{
	ballgame.OnFirst: stealsSecond, ballgame.OnSecond: stealsThird, ballgame.OnFirst | ballgame.OnSecond: stealsThird,
	ballgame.OnFirst | ballgame.OnThird: firstAndThird,
}

// runnerMayGo peeks at the card that considerSteal would flip. Most send nobody.
func (t *table) runnerMayGo() bool {
	chance := chanceToSteal[t.Bases&15] & 3
	return t.runner(chance).sbf()+t.pitcher.sbf >= t.deck.holds[t.deck.order[t.deck.next]][chance] || t.careful
}

// runnersHold spends such a card, if anyone could have gone.
func (t *table) runnersHold() { t.deck.next += uint8(chanceToSteal[t.Bases&15]+1) >> 1 }

// considerSteal gives the one runner who could steal a chance to go, once for
// each batter. With men on first and third only the jump chart applies.
func (t *table) considerSteal() {
	chance := chanceToSteal[t.Bases&15]
	if chance == noSteal {
		return
	}
	from := first + ballgame.Base(ballgame.Count(chance == stealsThird))
	jump := int(t.runner(from).sbf() + t.pitcher.sbf)
	var goes, throwsOver bool
	if bases := t.Bases; t.options.AutoSteal && chance != firstAndThird {
		card := t.flip("Auto steal")
		need := [2]int8{card.StealSecond, card.StealThird}[(from-first)&1]
		if t.Tracing() {
			t.Tracef("%s and the pitcher have a combined SBF of %d, and the card asks for %d", t.Runner(from).Name, jump, need)
		}
		goes = t.Bases == bases && !t.Over && jump >= int(need) && (card.StealAlways || t.mayRun(from))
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
	return t.Lead() < ahead && t.Lead() > 1-ahead && (from == first || t.Outs == 1)
}

func (t *table) jumpChart(from ballgame.Base, jump int) (goes, throwsOver bool) {
	chart := &t.kit.Steals.JumpSecond
	if from == second {
		chart = &t.kit.Steals.JumpThird
	}
	span := chart[jump-bs.LowestJump]
	if span == 0 {
		return false, false
	}
	roll, red := t.rollAll("Jump chart")
	if t.Tracing() {
		t.Tracef("%s gets a jump on %s, with a combined SBF of %d", t.Runner(from).Name, span, jump)
	}
	return span.Holds(roll), red == 0 && roll.Black()%2 == 0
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
	move := t.pitcher.Move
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
	halves := bs.StealHalves(t.runner(from).sbr(), t.pitcher.SBR, t.fielder(bb.C).Arm) + int(t.cards.StealAdjustment) + change
	safe := t.kit.Steals.SafeFor(halves)
	if from == second && safe > 0 {
		safe--
	}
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
