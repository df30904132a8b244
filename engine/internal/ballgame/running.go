package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// The plays that happen while a batter is at the plate. After each, the rules
// call Resume.

// Steal moves a runner up on a stolen base.
func (g *Game) Steal(from Base) {
	if g.Over() {
		return
	}
	g.Runner(from).Batting.Steals++
	g.Pitcher().Pitching.Steals++
	g.say(stolenBase)
	g.Move(from, from+1)
}

// CatchStealing retires a runner who tried to steal.
func (g *Game) CatchStealing(from Base) {
	if g.Over() {
		return
	}
	g.Runner(from).Batting.CaughtStealing++
	g.Pitcher().Pitching.CaughtStealing++
	g.say(caughtStealing)
	g.Retire(from)
}

// PickOff retires a runner at his base.
func (g *Game) PickOff(base Base) {
	if g.Tactics != nil && g.Tactics.PickOff(base) {
		return
	}
	g.say(pickoff)
	g.Retire(base)
}

// Balk moves every runner up.
func (g *Game) Balk() {
	g.Pitcher().Pitching.Balks++
	g.say("balk")
	g.AdvanceRunners(1)
}

// WildPitch moves every runner up.
func (g *Game) WildPitch() {
	g.Pitcher().Pitching.WildPitches++
	g.say("wild pitch")
	g.AdvanceRunners(1)
}

// PassedBall moves every runner up. Rule 9.16 treats it as an error.
func (g *Game) PassedBall() {
	g.play.misplayed = true
	g.flaw()
	g.say("passed ball")
	g.AdvanceRunners(1)
}

// ThrowAway charges an error that lets one runner, and any ahead of him, move up.
func (g *Game) ThrowAway(fielder bb.Position, from Base) {
	g.Error(fielder)
	for base := Third; base >= from; base-- {
		if g.Bases().Has(base) {
			g.Move(base, base+1)
		}
	}
}

// Resume closes a runners' play and reports whether the batter goes on. If it
// ended the inning, he leads off the next.
func (g *Game) Resume() bool {
	if g.Log != nil {
		g.Log.endRunners(g)
	}
	if g.Over() && !g.play.abandoned {
		g.play.abandoned = true
		g.up = g.Outing.turns + turn(g.up.slot()+lastSlot)%9
	}
	g.pitch()
	return !g.Over()
}
