package game

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The plays that go the same way in every game. These end the plate appearance.

// BatterOut retires him, and moves the runners up so many bases.
func (g *Game) BatterOut(result scoring.Result, runners scoring.Base) {
	g.Retire(scoring.Plate)
	if runners > 0 {
		g.AdvanceRunners(runners)
	}
	g.End(result)
}

// BatterSafe moves the runners up so many bases, and puts him on one.
func (g *Game) BatterSafe(result scoring.Result, base, runners scoring.Base) {
	g.AdvanceRunners(runners)
	g.Move(scoring.Plate, base)
	g.End(result)
}

// AwardFirst sends him to first.
func (g *Game) AwardFirst(result scoring.Result) {
	g.AdvanceForced()
	g.Move(scoring.Plate, scoring.First)
	g.End(result)
}

// Interfere awards first base for catcher's interference, which is an error.
func (g *Game) Interfere() {
	g.Error(bb.C)
	g.AwardFirst(scoring.Interference)
}

// HitHomeRun clears the bases. Rule 7.01(g)(3): every run counts, even past the winning one.
func (g *Game) HitHomeRun() {
	g.SheetPlays(OtherSafe)
	endsAt := g.endsAt
	g.endsAt += int(scoring.Home)
	g.AdvanceRunners(scoring.Home)
	g.Move(scoring.Plate, scoring.Home)
	g.endsAt, g.Over = endsAt, g.Over || g.Offense.Runs >= endsAt
	g.End(scoring.HomeRun)
}

// ReachOnError plays a ball that should have been an out.
func (g *Game) ReachOnError(fielder bb.Position, bases scoring.Base) {
	g.Muff(fielder)
	g.BatterSafe(scoring.OnError, bases, bases)
}

// FieldersChoice gets a runner, and the batter too if it is doubled. All who are left move up.
func (g *Game) FieldersChoice(base scoring.Base, doubled bool) {
	g.ForceOut(base)
	if doubled && !g.Over {
		g.BatterOut(scoring.GroundedIntoDP, 1)
	} else {
		g.BatterSafe(scoring.Out, scoring.First, 1)
	}
}

// These happen while the batter is at the plate. The rules follow each with Resume or End.

// Steal moves a runner up on a stolen base.
func (g *Game) Steal(from scoring.Base) {
	if !g.Over {
		g.advance(from).Cause = scoring.StolenBase
		g.Move(from, from+1)
	}
}

// RunOnStrikeout sends the runners of a hit and run, and has steal settle the throw
// on the lead one. With the bases full there is nowhere to go.
func (g *Game) RunOnStrikeout(steal func(from scoring.Base)) {
	switch outs := g.Outs; {
	case g.Over || !g.Bases.Has(scoring.First) || g.Bases == scoring.Loaded:
	case !g.Bases.Has(scoring.Second):
		steal(scoring.First)
	default:
		// Rule 9.07(d): when one man of a double steal is out, the other has no stolen base.
		if steal(scoring.Second); g.Outs == outs {
			g.Steal(scoring.First)
		} else {
			g.Move(scoring.First, scoring.Second)
		}
	}
}

// CatchStealing retires a runner who tried to steal.
func (g *Game) CatchStealing(from scoring.Base) { g.putOut(from, from+1, scoring.CaughtStealing) }

// PickOff retires a runner at his base.
func (g *Game) PickOff(base scoring.Base) {
	if g.sheet == nil || !g.sheet.PickOff(base) {
		g.putOut(base, base, scoring.Pickoff)
	}
}

// AdvanceOn moves every runner up on a wild pitch, a passed ball or a balk.
func (g *Game) AdvanceOn(pitch scoring.Pitch) {
	g.play.Pitch = pitch
	g.AdvanceRunners(1)
}

// ThrowAway charges an error that lets one runner, and any ahead of him, move up.
func (g *Game) ThrowAway(fielder bb.Position, from scoring.Base) {
	g.Error(fielder)
	for base := scoring.Third; base >= from; base-- {
		if g.Bases.Has(base) {
			g.Move(base, base+1)
		}
	}
}
