package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var verbs = [dy.Plays]string{
	dy.GroundSingle: "grounds a single to", dy.LineSingle: "lines a single to", dy.BloopSingle: "bloops a single to", dy.InfieldSingle: "beats out a hit to",
	dy.DoubleDownLine: "doubles down the line to", dy.DoubleOffWall: "doubles off the wall in", dy.DoubleIntoGap: "doubles to", dy.Triple: "triples to",
	dy.HardGroundOut: "hits a hard grounder to", dy.GroundOut: "grounds to", dy.SoftGroundOut: "hits a slow grounder to",
	dy.LineOut: "lines to", dy.LineDoublePlay: "lines to", dy.TriplePlay: "lines to", dy.PopOut: "pops up to", dy.FoulOut: "fouls out to",
	dy.HighFlyOut: "flies to", dy.LongFlyOut: "hits a long fly to", dy.CaughtDrive: "flies deep to",
}

// single moves everyone, and leaves the scoring to its caller.
func (t *table) single(r dy.Result) {
	t.Describe(verbs[r.Play], r.Fielder)
	switch {
	case r.Advance == dy.TwoBases:
		t.AdvanceRunners(2)
	case t.Bases == 0 || r.Advance == dy.UsualAdvance || r.Advance == dy.OneBase:
		t.AdvanceRunners(1)
	default:
		t.Move(plate, t.runOnSingle(r))
		return
	}
	t.Move(plate, first)
}

// runOnSingle plays (?) and (2-H, 1-3?), and returns the batter's base.
func (t *table) runOnSingle(r dy.Result) ballgame.Base {
	if t.Bases.Has(third) {
		t.Move(third, home)
	}
	lead := notSent
	if t.Bases.Has(second) && r.Advance == dy.SecondScores {
		t.Move(second, home)
	} else if t.Bases.Has(second) {
		lead = t.try(dy.SecondToHome, r.Fielder)
	}
	switch {
	case !t.Bases.Has(first):
	case lead == drewThrow:
		t.Move(first, third)
	case lead == cutOff || t.Bases.Has(third):
		t.Move(first, second)
	case lead == threwThrough:
		// The defense can play on only one of two runners, and it chose the other.
		t.trail(r.Fielder)
	default:
		lead = t.try(dy.FirstToThird, r.Fielder)
	}
	if lead == drewThrow {
		return second
	}
	return first
}

// trail sends the second of two runners if the coach would have sent him alone.
func (t *table) trail(field bb.Position) {
	if !t.Over && t.Sends(third, tenths(t.safeRolls(dy.FirstToThird, field))) {
		t.Move(first, third)
	} else {
		t.Move(first, second)
	}
}

func (t *table) double(r dy.Result) {
	result, batterTo := t.extraBases(ballgame.Double, r), second
	if r.Advance == dy.AllScore {
		t.AdvanceRunners(3)
	}
	for _, base := range [2]ballgame.Base{third, second} {
		if t.Bases.Has(base) {
			t.Move(base, home)
		}
	}
	switch {
	case !t.Bases.Has(first):
	case r.Advance != dy.FirstMayScore && r.Advance != dy.MayAdvance:
		t.Move(first, third)
	case t.try(dy.FirstToHome, r.Fielder) == drewThrow:
		batterTo = third
	}
	t.Move(plate, batterTo)
	t.End(result)
}

func (t *table) triple(r dy.Result) {
	result := t.extraBases(ballgame.Triple, r)
	t.AdvanceRunners(3)
	t.Move(plate, third)
	t.End(result)
}

// extraBases describes a long hit and returns its value, which is less if it ends the game.
func (t *table) extraBases(hit ballgame.Result, r dy.Result) ballgame.Result {
	value := t.HitValue(hit)
	if value != hit {
		r.Play = [...]dy.Play{dy.LineSingle, dy.DoubleIntoGap}[value]
	}
	t.Describe(verbs[r.Play], r.Fielder)
	return value
}
