package ballgame

import (
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// play is the scorer's notes on the play in progress.
type play struct {
	runs, battedIn, outs int8
	// from is the state at the pitch.
	from BaseOut
	// misplayed says that runners are now moving on an error or a passed ball.
	misplayed     bool
	moved, forced bool
	// homer lets every run count on a game-ending home run.
	homer bool
	// abandoned says that the game ended before the batter could finish.
	abandoned bool
	// offCard says that a manager's play replaced the cards, and changed that
	// one turned their outcome, carded, into another.
	offCard, changed bool
	carded           bb.Outcome
	spot             uint8
	// cell is where it was tallied.
	cell cell
	// This lets one store clear it.
	_ [2]byte
}

// pitch starts the batter's own play again, after a steal or a wild pitch.
func (g *Game) pitch() {
	p := &g.play
	p.runs, p.battedIn, p.outs, p.misplayed, p.moved, p.from = 0, 0, 0, false, false, g.BaseOut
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
func (g *Game) Tired(level int8) { g.fatigue = level }

func (g *Game) score(r runner) {
	offense, charge := g.Offense, r&charged/perOuting
	outing := &g.Defense.Outings[charge]
	offense.Runs++
	offense.Order[r&inOrder].Batting.Runs++
	outing.Runs++
	g.play.runs++
	g.lead++
	g.ofRecord[Count(g.lead == 1)&1] = pitchersOfRecord{winner: len(offense.Outings) - 1, loser: int(charge)}
	g.book = pageFor(g.inningsLeft, g.lead)
	outing.plan()
	g.StopAt(g.Outing.hook + 1)
	if g.half.flawed {
		g.judgeRun(r, outing)
	} else {
		g.earn(outing)
		g.play.battedIn++
	}
	if offense.Runs+mostRunsOnAPlay >= g.half.endsAt {
		if g.concerns |= anyRun; !g.play.homer {
			g.stopIfWon()
		}
	}
}

func (g *Game) stopIfWon() {
	if g.Offense.Runs >= g.half.endsAt {
		g.BaseOut |= stopped
		g.concerns |= anyPlay
	}
}

// Error charges a fielder, and marks the moves that follow as due to him.
func (g *Game) Error(position bb.Position) {
	if g.Over() {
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
		o.missed, o.missedIn = int16(g.missedOuts(o)+1), int16(g.Inning)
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
	g.stopIfWon()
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
		if !g.Bases().Has(base) {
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

// Sacrifice plays a good bunt.
func (g *Game) Sacrifice() {
	g.notePitchersBunt()
	g.Play(sacrificed)
}

// EndSacrifice records a sacrifice bunt, once everyone has moved.
func (g *Game) EndSacrifice() {
	g.notePitchersBunt()
	g.End(SacrificeBunt)
}

func (g *Game) notePitchersBunt() { g.Offense.Club.Tally.PitcherBunts += int64(Count(g.PitcherBats())) }

// End records the batter's result, once he and the runners have moved.
func (g *Game) End(result Result) {
	p := &g.play
	if p.abandoned {
		return
	}
	// Rule 9.04(b): no run is batted in on a ground-ball double play.
	g.Batter.Batting.RBI += int64(int(p.battedIn) * Count(result != GroundedIntoDP))
	if g.Particular() {
		if g.half.flawed && result <= HomeRun {
			g.earnDoubtfulRuns()
		}
		if g.Log != nil {
			g.Log.endBatter(g, result)
		}
	}
	g.count(g.Stance, situationCells[p.from]+resultCells[result%16], workFor[result%16]+aDoublePlay*Work(Count(p.outs > 1)))
}

func (g *Game) count(batter *Stance, at cell, work Work) {
	o := g.Outing
	batter.plate[at%cells]++
	o.against[(uint16(at)+batter.against+o.stageCells)%uint16(len(o.against))]++
	o.Work += work
	g.play.cell = at
}

// Spot notes the situation in which the cards are read, as the game numbers
// them from 0 to 15. A trial counts each.
func (g *Game) Spot(spot uint8) { g.play.spot = spot }

// Recorded reports whether the game is logged or part of a trial, which needs each play's Spot.
func (g *Game) Recorded() bool { return g.Log != nil || g.trial != nil }
