package ballgame

import (
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Result is how the scorer records a plate appearance. The first nine are the
// outcomes of the same names.
type Result uint8

// The results.
const (
	Single Result = iota
	Double
	Triple
	HomeRun
	Walk
	HitByPitch
	Strikeout
	OnError
	Out
	SacrificeFly
	GroundedIntoDP
	Interference
	SacrificeBunt
	IntentionalWalk
	NumResults
)

// Outcome groups the result as targets do. It is false for the two results
// that rates leave out.
func (r Result) Outcome() (bb.Outcome, bool) {
	switch r {
	case SacrificeFly, GroundedIntoDP:
		return bb.InPlayOut, true
	case Interference:
		return bb.OnError, true
	}
	return bb.Outcome(r), r < SacrificeBunt
}

// play is the scorer's notes on the play in progress.
type play struct {
	runs, battedIn, outs int8
	// situation is the first tally cell for the bases as they were at the pitch.
	situation uint8
	// eventful says that the scorer has more to do than count the result.
	eventful bool
	// misplayed says that runners are now moving on an error or a passed ball.
	misplayed bool
	moved     bool
	// homer lets every run count on a game-ending home run.
	homer bool
	// abandoned says that the game ended before the batter could finish.
	abandoned bool
	// offCard says that a manager's play replaced the cards, and changed that
	// one turned their outcome, carded, into another.
	offCard, changed bool
	carded           bb.Outcome
	fatigue          int8
	spot             uint8
	// ended is one more than the result, once an eventful play has one.
	ended Result
}

// pitch starts the batter's own play again, after a steal or a wild pitch.
func (g *Game) pitch() {
	p := &g.play
	p.runs, p.battedIn, p.outs, p.misplayed, p.moved, p.situation = 0, 0, 0, false, false, situationCells[g.Bases&15]
}

// OffCard notes that the managers, and not the cards, settle this batter.
func (g *Game) OffCard() { g.play.offCard = true }

// Overrule notes that a manager's play changes the outcome that the cards gave.
func (g *Game) Overrule(carded bb.Outcome) {
	if !g.play.changed {
		g.play.changed, g.play.carded = true, carded
	}
}

// Tired notes how tired the pitcher is for this batter, from 0 to 10.
func (g *Game) Tired(level int8) { g.play.fatigue = level }

func (g *Game) score(r runner) {
	offense, outing := g.Offense, &g.Defense.Outings[r&charged/perOuting]
	offense.Runs++
	offense.Order[r&inOrder].Batting.Runs++
	outing.Runs++
	g.play.runs++
	g.play.eventful = true
	if g.half.flawed {
		g.judgeRun(r, outing)
	} else {
		outing.EarnedRuns++
		g.play.battedIn++
	}
	g.plan(outing)
	g.lead++
	g.book = pageFor(g.inningsLeft, g.lead)
	if g.lead == 1 {
		g.winner, g.loser = offense.outing, outing
	}
	if g.ended() && !g.play.homer {
		g.Over = true
	}
}

func (g *Game) ended() bool {
	return g.inningsLeft <= 0 && g.lead > 0 && g.Bottom() || g.Offense.Runs >= g.half.runLimit
}

// Error charges a fielder, and marks the moves that follow as due to him.
func (g *Game) Error(position bb.Position) {
	if g.Over {
		return
	}
	g.Defense.Errors++
	g.Defense.Club.Tally.Errors[position-bb.P]++
	g.play.misplayed = true
	g.flaw()
	if g.Log != nil {
		g.Log.misplay(g, position)
	}
}

// Muff charges an error that kept the batter from being out.
func (g *Game) Muff(position bb.Position) {
	g.SheetPlays(SafeBall)
	g.Error(position)
	g.on[Plate] |= unearned
	for i := range g.Defense.Outings {
		o := &g.Defense.Outings[i]
		o.missed, o.missedIn = g.missedOuts(o)+1, g.Inning
	}
}

// Interfere awards first base for catcher's interference. Rule 9.16(a): his
// run is unearned, though no out was missed.
func (g *Game) Interfere() {
	g.Error(bb.C)
	g.play.misplayed = false
	g.on[Plate] |= unearned
	g.AwardFirst(Interference)
}

// HitHomeRun clears the bases and ends the plate appearance.
func (g *Game) HitHomeRun() {
	g.SheetPlays(SafeBall)
	g.play.homer = true
	g.AdvanceRunners(Home)
	g.Move(Plate, Home)
	g.End(HomeRun)
	g.Over = g.Over || g.ended()
}

// HitValue applies Rule 9.06(f): a game-ending hit is worth no more bases
// than the winning run needed.
func (g *Game) HitValue(hit Result) Result {
	if g.inningsLeft > 0 {
		return hit
	}
	return g.lastInningValue(hit)
}

func (g *Game) lastInningValue(hit Result) Result {
	if !g.Bottom() {
		return hit
	}
	needed := 1 - g.Lead()
	for base := Third; base > Plate; base-- {
		if !g.Bases.Has(base) {
			continue
		}
		if needed--; needed == 0 && Result(Third-base) < hit {
			g.Overrule(bb.Outcome(hit))
			return Result(Third - base)
		}
	}
	return hit
}

// EndFly records a caught fly, as a sacrifice if the season's scorers would have.
func (g *Game) EndFly() {
	if g.play.runs > 0 || g.advancingFlies && g.play.moved {
		g.End(SacrificeFly)
		return
	}
	g.End(Out)
}

// WalkOnPurpose awards an intentional walk.
func (g *Game) WalkOnPurpose() {
	g.Outing.IBB++
	g.AwardFirst(IntentionalWalk)
}

// EndSacrifice records a sacrifice bunt.
func (g *Game) EndSacrifice() {
	g.Offense.Club.Tally.PitcherBunts += int64(Count(g.PitcherBats()))
	g.End(SacrificeBunt)
}

// End records the batter's result, once he and the runners have moved.
func (g *Game) End(result Result) {
	if g.play.eventful && !g.review(result) {
		return
	}
	g.Offense.Hits += Count(result <= HomeRun)
	g.count(result)
}

func (g *Game) count(result Result) {
	stance, outing, at := g.Stance, g.Outing, g.play.situation+uint8(result)
	stance.plate[at%cells]++
	outing.against[outing.stage%bb.NumStages][(at+stance.against)%(2*cells)]++
	stance.Batter.taken[g.lane%Lanes] += wholePA
	outing.BF++
	g.Faced++
}

// review does the rest of the scoring, and reports whether the result counts.
func (g *Game) review(result Result) bool {
	p := &g.play
	if p.abandoned {
		return false
	}
	// Rule 9.04(b): no run is batted in on a ground-ball double play.
	g.Batter.Batting.RBI += int64(int(p.battedIn) * Count(result != GroundedIntoDP))
	g.Defense.Club.Tally.DoublePlays += int64(Count(p.outs > 1))
	if p.ended = result + 1; g.half.flawed && result <= HomeRun {
		g.earnDoubtfulRuns()
	}
	if g.trial != nil {
		g.trial.record(g, result)
	}
	if g.Log != nil {
		g.Log.endBatter(g, result)
	}
	return true
}

// Spot notes the situation in which the cards are read, as the game numbers
// them from 0 to 15. A trial counts each.
func (g *Game) Spot(spot uint8) { g.play.spot = spot }

// Recorded reports whether the game is logged or part of a trial, which needs each play's Spot.
func (g *Game) Recorded() bool { return g.recorded }

// Follow makes the scorer keep this batter's result for Reached.
func (g *Game) Follow() { g.play.eventful = true }

// Reached reports whether the batter has finished with a hit, a walk that was
// not intentional, a hit batter or an error.
func (g *Game) Reached() bool {
	return 1<<g.play.ended>>1&(1<<Strikeout-1|1<<OnError|1<<Interference) != 0
}
