package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// runaway is the margin at which one base no longer matters, so nobody runs.
	runaway = 5
	// freeRunner is the least lead with which a man who is not held takes the base.
	freeRunner = 6
)

// stealsFrom is by base-out state: the man on second or else on first, or with
// two outs a man alone on third. It is the plate where nobody can steal.
var stealsFrom = func() (from [256]ballgame.Base) {
	ballgame.EachState(func(state ballgame.BaseOut) {
		bases, outs := state.Bases(), state.Outs()
		base := first
		if bases.Has(second) {
			base = second
		} else if bases == ballgame.OnThird && outs == 2 {
			base = third
		}
		if bases.Has(base) && !bases.Has(base+1) && (base != second || outs < 2) {
			from[state] = base
		}
	})
	return from
}()

// attemptDice were thrown with the batter's. They count the pickoff rolls first, and then the chart from 0.
func attemptDice(throw ballgame.Throw) int { return throw.Under(2*dy.CardRolls, dy.ChartRolls) }

// runnerMayGo is false when nothing can come of considerSteal, as is usual, so long as he is held.
func (t *table) runnerMayGo(m *mound, throw ballgame.Throw) bool {
	from := stealsFrom[t.BaseOut]
	return attemptDice(throw) < int(m.tries[legs(t.Legs(from)).lead(from)&15])
}

// considerSteal lets one runner look for a jump, once for each batter.
func (t *table) considerSteal() {
	from := stealsFrom[t.BaseOut]
	if from == plate {
		return
	}
	lead, margin := legs(t.Legs(from)).lead(from), t.Lead()
	switch {
	case from == first && !t.holdsRunner():
		if lead < freeRunner {
			return
		}
		if t.Tracing() {
			t.Tracef("%s is not held: good jump", t.Runner(from).Name)
		}
		t.steal(from, 0)
	case margin >= runaway || margin <= -runaway || !t.attempt(from, lead):
		return
	}
	t.resume()
}

// holdsRunner is false when the defense needs one more out and his run means nothing.
func (t *table) holdsRunner() bool { return t.InningsLeft() > 0 || t.Outs() < 2 || t.Lead() > -runaway }

// attempt plays the attempt chart, and reports whether anything came of it.
func (t *table) attempt(from ballgame.Base, lead int8) bool {
	charts, pitcher := &t.kit.Steals, t.mound()
	jump := int(charts.Jump[pitcher.hold][lead-1])
	if jump == 0 {
		return false
	}
	roll := (attemptDice(t.throw) + dy.ChartRolls - int(charts.PickoffRolls)) % dy.ChartRolls
	if t.Tracing() {
		t.traceRoll("Attempt chart", roll)
		t.Tracef("%s's lead of %d against a hold of %s is a good jump on a roll under %d", t.Runner(from).Name, lead, pitcher.Hold, jump)
	}
	switch {
	case roll < jump:
		t.steal(from, 0)
	case roll >= dy.ChartRolls-int(charts.PickoffRolls) && t.rollOne("Pickoff throw") < int(pitcher.Pickoff):
		t.PickOff(from)
	default:
		return false
	}
	return true
}

func (t *table) steal(from ballgame.Base, adjustment int) {
	if t.SheetSteals(from) {
		return
	}
	charts := &t.kit.Steals
	total := int(t.cards.Hitter(int(t.Runner(from).BatterCard)).Steal[from-first]+t.fielder(bb.C).throwing()+t.mound().holdSteal) + adjustment + int(charts.Turf)*count(t.park.Surface == dy.Turf)
	roll := t.rollTwo("Steal chart")
	if t.Tracing() {
		t.Tracef("A steal total of %d is safe on a roll under %d", total, charts.SafeFor(total))
	}
	if roll < charts.SafeFor(total) {
		t.Steal(from)
	} else {
		t.CatchStealing(from)
	}
}
