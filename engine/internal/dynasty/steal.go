package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// runaway is the margin at which one base no longer matters, so nobody runs.
	runaway = 5
	// freeRunner is the least lead with which a man who is not held takes the base.
	freeRunner = 6
)

// suggestSteal lets one runner look for a jump: the man on second or else on
// first, or with two outs a man alone on third. Nobody makes the last out at third.
func (t *table) suggestSteal() game.Choice {
	from := first
	if t.Bases.Has(second) {
		from = second
	} else if t.Bases == scoring.OnThird && t.Outs == 2 {
		from = third
	}
	goes := t.Lead() < runaway && t.Lead() > -runaway
	switch {
	case !t.Bases.Has(from) || t.Bases.Has(from+1) || from == second && t.Outs == 2:
		goes = false
	case !t.holds(from):
		goes = t.leadOf(from) >= freeRunner
	}
	if goes {
		return game.Choice{Call: game.Steal, Base: from}
	}
	return game.Choice{Call: game.Swing}
}

func (t *table) leadOf(from scoring.Base) int8 { return t.runner(from).Lead[from-first] }

// holds is false for a man on first when the defense needs one more out and his run means nothing.
func (t *table) holds(from scoring.Base) bool {
	return from != first || t.InningsLeft() > 0 || t.Outs < 2 || t.Lead() > -runaway
}

// tryToSteal plays the attempt chart.
func (t *table) tryToSteal(from scoring.Base) {
	if !t.holds(from) {
		if t.Tracing {
			t.Tracef("%s is not held: good jump", t.Runners[from].Name)
		}
		t.goOnJump(from)
		return
	}
	charts, pitcher, lead := &t.kit.Steals, t.mound, t.leadOf(from)
	jump := int(charts.Jump[pitcher.Hold.Index()][lead-1])
	if jump == 0 {
		return
	}
	roll := t.rollTwo("Attempt chart")
	if t.Tracing {
		t.TraceLine(game.Line("Steal attempt", lead, pitcher.Hold), "%s's lead of %d against a hold of %s is a good jump on a roll under %d",
			t.Runners[from].Name, lead, pitcher.Hold, jump)
	}
	if roll < jump {
		t.goOnJump(from)
	} else if roll >= dy.ChartRolls-int(charts.PickoffRolls) && t.rollOne("Pickoff throw") < int(pitcher.Pickoff) {
		t.PickOff(from)
		t.Resume()
	}
}

func (t *table) goOnJump(from scoring.Base) {
	if !t.SheetSteals(from) {
		t.steal(from, 0)
		t.Resume()
	}
}

// steal plays the steal chart.
func (t *table) steal(from scoring.Base, adjustment int) {
	charts := &t.kit.Steals
	total := int(t.runner(from).Steal[from-first]+t.fielder(bb.C).Throwing+t.mound.HoldSteal) + adjustment
	if t.park.Surface == dy.Turf {
		total += int(charts.Turf)
	}
	roll := t.rollTwo("Steal chart")
	if t.Tracing {
		t.TraceLine(game.Line("Steal", total, "Safe on"), "A steal total of %d is safe on a roll under %d", total, charts.SafeFor(total))
	}
	if roll < charts.SafeFor(total) {
		t.Steal(from)
	} else {
		t.CatchStealing(from)
	}
}
