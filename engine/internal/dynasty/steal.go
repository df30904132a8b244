package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// runaway is the margin at which one base no longer matters, so nobody runs.
	runaway = 5
	// freeRunner is the least lead with which a man who is not held takes the base.
	freeRunner = 6
)

// considerSteal lets one runner look for a jump, once for each batter: the man
// on second or else on first, or with two outs a man alone on third.
func (t *table) considerSteal() {
	from := first
	if t.Bases.Has(second) {
		from = second
	} else if t.Bases == ballgame.OnThird && t.Outs == 2 {
		from = third
	}
	if !t.Bases.Has(from) || t.Bases.Has(from+1) || from == second && t.Outs == 2 {
		return
	}
	lead, margin := t.runner(from).lead[from-first], t.Lead()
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
func (t *table) holdsRunner() bool { return t.InningsLeft() > 0 || t.Outs < 2 || t.Lead() > -runaway }

// attempt plays the attempt chart, and reports whether anything came of it.
func (t *table) attempt(from ballgame.Base, lead int8) bool {
	charts, pitcher := &t.kit.Steals, t.mound.card
	jump := int(charts.Jump[pitcher.Hold.Index()][lead-1])
	if jump == 0 {
		return false
	}
	roll := t.rollTwo("Attempt chart")
	if t.Tracing() {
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
	total := int(t.runner(from).Steal[from-first]+t.fielder(bb.C).Throwing+t.mound.card.HoldSteal) + adjustment
	if t.park.Surface == dy.Turf {
		total += int(charts.Turf)
	}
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
