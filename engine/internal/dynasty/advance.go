package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// try is a runner's option of an extra base. If he holds, he stops at the one before it.
type try struct {
	kind     dy.Try
	from, to scoring.Base
	// unopposed says that the throw has gone elsewhere.
	unopposed bool
	// safe is the rolls on which he beats a throw.
	safe int
	// then finishes the play.
	then func(*table, throw)
}

// throw is what a runner's try leaves for the men behind him.
type throw uint8

const (
	notSent throw = iota
	// cutOff concedes his base and holds them.
	cutOff
	threwThrough
	// drewThrow lets them all move up.
	drewThrow
)

var routes = [dy.Tries]struct{ from, to scoring.Base }{
	dy.FirstToThird: {first, third}, dy.SecondToHome: {second, home}, dy.FirstToHome: {first, home},
	dy.TagToThird: {second, third}, dy.TagToHome: {third, home},
}

func (t *table) tryFor(kind dy.Try, then func(*table, throw)) {
	t.try = try{kind: kind, from: routes[kind].from, to: routes[kind].to, then: then}
	if t.Over {
		then(t, notSent)
		return
	}
	t.try.safe = t.safeRolls()
	t.AskCoach(game.Try{From: t.try.from, To: t.try.to, Safe: t.try.safe})
}

func (r *try) onFly() bool { return r.kind >= dy.TagToThird }

// safeRolls reads the advancement chart. An infielder reads as the left fielder does.
func (t *table) safeRolls() int {
	chart, try, field := &t.kit.Advancement, &t.try, t.ball.Fielder
	total := int(t.runner(try.from).Running + t.fielder(field).Throwing + chart.Adjustments[try.kind][max(field, bb.LF)-bb.LF])
	if !try.onFly() && t.Outs == 2 {
		total += int(chart.TwoOuts)
	}
	if !try.onFly() && t.called.Has(dy.HitAndRun) {
		total += int(chart.HitAndRun)
	}
	if try.to == home && t.fielder(bb.C).BlocksPlate {
		total += int(chart.BlockedPlate)
	}
	return chart.SafeFor(total)
}

func (t *table) coachHasDecided(sent bool) {
	try := t.try
	if t.Tracing {
		t.Tracef("Advancement, %s: %s is safe on a roll under %d, and is %s", try.kind, t.Runners[try.from].Name, try.safe, map[bool]string{true: "sent", false: "held"}[sent])
	}
	switch {
	case !sent:
		if !try.onFly() {
			t.Move(try.from, try.to-1)
		}
		try.then(t, notSent)
	case try.unopposed:
		t.Move(try.from, try.to)
		try.then(t, threwThrough)
	case try.onFly():
		t.throwThrough()
	default:
		t.AskFielder()
	}
}

// hopelessThrow is the safe rolls at which the defense would rather hold the other runners.
const hopelessThrow = 96

// suggestThrow concedes no run in a close game.
func (t *table) suggestThrow() game.Choice {
	if t.try.safe >= hopelessThrow && !(t.try.to == home && t.Close()) {
		return game.Choice{Call: game.CutOff}
	}
	return game.Choice{Call: game.ThrowThrough}
}

func (t *table) cutOff() {
	if t.Tracing {
		t.Tracef("The throw is cut off")
	}
	t.Move(t.try.from, t.try.to)
	t.try.then(t, cutOff)
}

func (t *table) throwThrough() {
	try, roll := t.try, t.rollTwo("Advancement chart")
	if roll < try.safe {
		t.Move(try.from, try.to)
	} else {
		t.ThrowOut(try.from, try.to)
	}
	if blue := roll % 10; blue < int(t.kit.Advancement.TrailFaces) {
		try.then(t, drewThrow)
	} else {
		try.then(t, threwThrough)
	}
}
