package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

var verbs = [dy.Plays]string{
	dy.GroundSingle: "grounds a single to", dy.LineSingle: "lines a single to", dy.BloopSingle: "bloops a single to", dy.InfieldSingle: "beats out a hit to",
	dy.DoubleDownLine: "doubles down the line to", dy.DoubleOffWall: "doubles off the wall in", dy.DoubleIntoGap: "doubles to", dy.Triple: "triples to",
	dy.HardGroundOut: "hits a hard grounder to", dy.GroundOut: "grounds to", dy.SoftGroundOut: "hits a slow grounder to",
	dy.LineOut: "lines to", dy.LineDoublePlay: "lines to", dy.TriplePlay: "lines to", dy.PopOut: "pops up to", dy.FoulOut: "fouls out to",
	dy.HighFlyOut: "flies to", dy.LongFlyOut: "hits a long fly to", dy.CaughtDrive: "flies deep to",
}

// A throw to the lead runner's base may let the batter take one more.
var (
	stretchedSingles = ballgame.ByAttempts(func(g *ballgame.Game, lead, trailing ballgame.Attempt) {
		g.RunOnSingle(lead, trailing)
		g.Finish(ballgame.Single, second)
	})
	stretchedDoubles = ballgame.ByAttempt(func(g *ballgame.Game, fromFirst ballgame.Attempt) {
		result := g.HitValue(ballgame.Double)
		g.RunOnDouble(fromFirst)
		g.Finish(result, third)
	})
)

// single gives the option, if the result has one, to the man from second unless
// he scores anyway, and otherwise to the man from first.
func (t *table) single(r dy.Result) {
	t.describe(r)
	bases := t.Bases()
	leadTries := count(r.Advance == dy.MayAdvance) & count(bases.Has(second))
	if leadTries|(count(r.Advance == dy.MayAdvance)|count(r.Advance == dy.SecondScores))&count(bases.Has(first)) == 0 {
		t.Play(ballgame.Singles[(count(r.Advance == dy.SecondScores)|count(r.Advance == dy.TwoBases))&1][count(r.Advance == dy.TwoBases)&1])
		return
	}
	outcome, throw := t.try(dy.FirstToThird+dy.Try(leadTries), r.Fielder)
	drew := count(throw == drewThrow)
	lead, trailing := [2]ballgame.Attempt{safe, outcome}[leadTries&1], [2]ballgame.Attempt{outcome, ballgame.Attempt(drew)}[leadTries&1]
	if leadTries&count(throw == threwThrough)&count(bases.Has(first)) != 0 {
		// The defense can play on only one of two runners. The other goes if the coach would have sent him alone.
		trailing = ballgame.Attempt(count(t.Sends(third, t.Outs()+count(outcome != safe), tenths(t.safeRolls(dy.FirstToThird, r.Fielder)), t.Throw())))
	}
	t.Play([2]*ballgame.Play{ballgame.Singles[lead&3][trailing&3], stretchedSingles[lead&3][trailing&3]}[drew&1])
}

func (t *table) double(r dy.Result) {
	t.describeLongHit(ballgame.Double, r)
	if (count(r.Advance == dy.FirstMayScore)|count(r.Advance == dy.MayAdvance))&count(t.Bases().Has(first)) == 0 {
		t.Play(ballgame.Doubles[count(r.Advance == dy.AllScore)&1])
		return
	}
	outcome, throw := t.try(dy.FirstToHome, r.Fielder)
	t.Play([2]*ballgame.Play{ballgame.Doubles[outcome&3], stretchedDoubles[outcome&3]}[count(throw == drewThrow)&1])
}

func (t *table) describe(r dy.Result) { t.Describe(verbs[r.Play], r.Fielder) }

// describeLongHit goes by its value, which is less if it ends the game.
func (t *table) describeLongHit(hit ballgame.Result, r dy.Result) {
	if t.Log == nil {
		return
	}
	if value := t.HitValue(hit); value != hit {
		r.Play = [...]dy.Play{dy.LineSingle, dy.DoubleIntoGap}[value]
	}
	t.describe(r)
}
