package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Suggest gives the man on second, or else on first, his chance to steal. Under
// auto steal the flip card decides, and otherwise the manual's guide does.
func (t *table) Suggest(game.Decision) game.Choice {
	from := first
	if t.Bases.Has(second) {
		from = second
	}
	if t.Bases.Has(from) && !t.Bases.Has(from+1) && (t.autoSteal() || t.mayRun(from)) {
		return game.Choice{Call: game.Steal, Base: from}
	}
	return game.Choice{Call: game.Swing}
}

// autoSteal does not apply with men on first and third.
func (t *table) autoSteal() bool { return t.options.AutoSteal && !t.Bases.Has(third) }

// mayRun is the manual's guide. Nobody steals third unless one is out, or steals
// at all with a margin that narrows in the last three innings and again in the last.
func (t *table) mayRun(from scoring.Base) bool {
	ahead, behind := 5, 4
	if left := t.InningsLeft(); left <= 0 {
		ahead, behind = 3, 2
	} else if left <= 2 {
		ahead, behind = 4, 3
	}
	return t.Lead() < ahead && t.Lead() > -behind && (from == first || t.Outs == 1)
}

// tryToSteal sees whether a runner gets his jump.
func (t *table) tryToSteal(from scoring.Base) {
	var goes, throwsOver bool
	if jump := int(t.runner(from).SBF + t.pitcher.SBF); t.autoSteal() {
		goes, throwsOver = t.autoStealCard(from, jump)
	} else {
		goes, throwsOver = t.jumpChart(from, jump)
	}
	switch {
	case throwsOver && t.misplays(bb.P, t.flipInPlay("Pickoff throw").FB):
		t.ThrowAway(bb.P, from)
		t.Resume()
	case goes && !t.SheetSteals(from):
		t.steal(from)
		t.Resume()
	}
}

// autoStealCard sends a runner who has the SBF that it asks for. A star overrules the guide.
func (t *table) autoStealCard(from scoring.Base, jump int) (goes, throwsOver bool) {
	bases := t.Bases
	card := t.flip("Auto steal")
	if t.Bases != bases || t.Over {
		// A wild pitch came first.
		return false, false
	}
	need := card.StealSecond
	if from == second {
		need = card.StealThird
	}
	if t.Tracing {
		t.Tracef("%s and the pitcher have a combined SBF of %d, and the card asks for %d", t.Runners[from].Name, jump, need)
	}
	goes = jump >= int(need) && (card.StealAlways || t.mayRun(from))
	return goes, goes && card.PickoffThrow
}

func (t *table) jumpChart(from scoring.Base, jump int) (goes, throwsOver bool) {
	chart := &t.kit.Steals.JumpSecond
	if from == second {
		chart = &t.kit.Steals.JumpThird
	}
	span := chart[jump-bs.LowestJump]
	if span == 0 {
		return false, false
	}
	roll, red := t.rollAll("Jump chart")
	if t.Tracing {
		t.TraceLine(game.Line("Jump chart", jump, from+1), "%s gets a jump on %s, with a combined SBF of %d", t.Runners[from].Name, span, jump)
	}
	return span.Holds(roll), red == 0 && roll.Black()%2 == 0
}

// steal plays an attempt after the runner has his jump.
func (t *table) steal(from scoring.Base) {
	roll, red := t.rollAll("Stolen-base chart")
	if !t.options.PickoffRatings || !t.pickoffCheck(from, roll) {
		t.throwThrough(from, roll, red, 0)
	}
}

// pickoffCheck plays the rolls 11 to 13. It returns true if they ended the attempt.
func (t *table) pickoffCheck(from scoring.Base, roll bs.Roll) bool {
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
		t.AdvanceOn(scoring.Balk)
	}
	return picked || balked
}

// throwThrough reads the stolen-base chart. The change is in halves.
func (t *table) throwThrough(from scoring.Base, roll bs.Roll, red, change int) {
	halves := bs.StealHalves(t.runner(from).SBR, t.pitcher.SBR, t.fielder(bb.C).Arm) + int(t.cards.StealAdjustment) + change
	safe := t.kit.Steals.SafeFor(halves)
	if from == second && safe > 0 {
		safe--
	}
	if t.Tracing {
		t.TraceLine(game.Line("Stolen-base chart", float64(halves)/2, from+1), "A steal total of %+.1f is safe on %s", float64(halves)/2, safe)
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
