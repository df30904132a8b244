package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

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

// routes gives each try's start, the base that he has anyway and the one that he tries for.
var routes = [dy.Tries][3]ballgame.Base{
	dy.FirstToThird: {first, second, third}, dy.SecondToHome: {second, third, home}, dy.FirstToHome: {first, third, home},
	dy.TagToThird: {second, second, third}, dy.TagToHome: {third, third, home},
}

// hopelessThrow is the safe rolls at which the defense would rather hold the other runners.
const hopelessThrow = 96

func tenths(rolls int) int { return (rolls + 5) / 10 }

// safeRolls reads the advancement chart.
func (t *table) safeRolls(try dy.Try, field bb.Position) int {
	chart, route := &t.kit.Advancement, routes[try]
	total := int(legs(t.Legs(route[0])).running() + t.fielder(field).Throwing + chart.Adjustments[try][max(field, bb.LF)-bb.LF])
	if onHit := try < dy.TagToThird; onHit {
		if t.Outs == 2 {
			total += int(chart.TwoOuts)
		}
		if t.called.Has(dy.HitAndRun) {
			total += int(chart.HitAndRun)
		}
	}
	if route[2] == home && t.fielder(bb.C).BlocksPlate {
		total += int(chart.BlockedPlate)
	}
	return chart.SafeFor(total)
}

// try gives a runner the option of an extra base, and moves him.
func (t *table) try(try dy.Try, field bb.Position) throw {
	from, sure, extra := routes[try][0], routes[try][1], routes[try][2]
	safe := t.safeRolls(try, field)
	sent := !t.Over && t.Sends(extra, tenths(safe))
	if t.Tracing() && !t.Over {
		t.Tracef("Advancement, %s: %s is safe on a roll under %d, and is %s", try, t.Runner(from).Name, safe, map[bool]string{true: "sent", false: "held"}[sent])
	}
	switch {
	case !sent:
		if sure != from {
			t.Move(from, sure)
		}
		return notSent
	case safe >= hopelessThrow && try < dy.TagToThird && !(extra == home && t.Close()):
		if t.Tracing() {
			t.Tracef("The throw is cut off")
		}
		t.Move(from, extra)
		return cutOff
	}
	roll := t.rollTwo("Advancement chart")
	if roll < safe {
		t.Move(from, extra)
	} else {
		t.Retire(from)
	}
	if roll%10 < int(t.kit.Advancement.TrailFaces) {
		return drewThrow
	}
	return threwThrough
}
