package game

import (
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The house rules of the season chart, which are the same in every game.

// homeFieldTakesBack may undo a half-inning's first result, if it went against the
// home club. Its batters gain as many times on base as the visitors' lose.
func (g *Game) homeFieldTakesBack() bool {
	p := &g.play
	retired := p.Advances[scoring.Plate].To == scoring.Plate
	if g.tookBack || p.Bases != 0 || p.Call != Swing || retired != g.Bottom || g.RollFor("Home field", common.HomeFieldRolls) >= g.SeasonChart.HomeField {
		return false
	}
	if g.Tracing {
		g.Tracef("Home field: the result does not count, and %s rolls again", g.Batter.Name)
	}
	if p.Advances[scoring.Plate].Scored() {
		g.Offense.Runs--
	}
	g.Outs, g.Bases, g.tookBack = int(p.Outs), 0, true
	g.openPlay(p.Call)
	return true
}

// drawsThrow reports whether a play goes to the throw chart: a single to the outfield, a
// double, or a grounder or fly that retires only the batter, with a man left on and no error.
func (g *Game) drawsThrow(result scoring.Result) bool {
	p := &g.play
	switch {
	case g.Bases == 0 || g.Over || p.Error != bb.NoPosition:
		return false
	case result == scoring.Out:
		return p.Advances[scoring.Plate].Out && g.Outs == int(p.Outs)+1 && (p.Ball.OnTheGround() || p.Ball.Fly())
	case p.Fielder != bb.NoPosition && !p.Fielder.Outfield():
		return false
	}
	return (result == scoring.Single || result == scoring.Double) && g.Outs == int(p.Outs)
}

// playThrow plays the throw chart, once the runners have stopped.
func (g *Game) playThrow() {
	chart, lead, infielder := &g.SeasonChart, g.Bases.Lead(), throwingInfielder(g.play.Fielder)
	switch roll := g.RollFor("Throw chart", common.ThrowRolls); {
	case roll < chart.RunnerOut:
		g.ThrowOut(lead, lead+1)
	case roll < chart.RunnerOut+chart.WildThrow && g.rules.ThrowsWild(infielder):
		g.ThrowAway(infielder, scoring.First)
	}
}

// throwingInfielder is the man who fielded the ball, or who takes the outfielder's relay.
func throwingInfielder(fielder bb.Position) bb.Position {
	switch fielder {
	case bb.RF:
		return bb.SecondBase
	case bb.LF:
		return bb.ThirdBase
	case bb.CF, bb.NoPosition:
		return bb.SS
	}
	return fielder
}
