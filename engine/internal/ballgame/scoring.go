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
	situation            bb.BaseSituation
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
	// ended has a bit for the result, once there is one.
	ended uint16
}

// Pitch starts the batter's own play, after any steal or wild pitch.
func (g *Game) Pitch() {
	p := &g.play
	p.runs, p.battedIn, p.outs, p.misplayed, p.moved, p.situation = 0, 0, 0, false, false, g.Bases.Situation()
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

func (g *Game) score(r *runner) {
	offense, outing := g.Offense, r.charged
	offense.Runs++
	r.player.Batting.Runs++
	outing.Runs++
	g.play.runs++
	// Rule 9.16: replay the inning without its errors.
	switch {
	case r.unearned || g.Outs+g.missedOuts(outing) >= 3:
	case g.play.misplayed:
		g.half.doubtful = append(g.half.doubtful, outing)
	default:
		outing.EarnedRuns++
	}
	if !g.play.misplayed {
		g.play.battedIn++
	}
	if g.Lead() == 1 {
		g.winner, g.loser = &offense.Outings[len(offense.Outings)-1], outing
	}
	if !g.play.homer && g.ended() {
		g.Over = true
	}
}

func (g *Game) ended() bool {
	return g.Lead() > 0 && g.InningsLeft() <= 0 && g.Bottom() || g.Offense.Runs-g.half.runsBefore >= mostRunsInAHalf
}

// missedOuts counts the errors of this inning that would have been outs. Rule
// 9.16(i): a reliever has no benefit from those made before he came in.
func (g *Game) missedOuts(o *Outing) int {
	if o.missedIn != g.Inning {
		return 0
	}
	return o.missed
}

// Error charges a fielder, and marks the moves that follow as due to him.
func (g *Game) Error(position bb.Position) {
	if g.Over {
		return
	}
	g.Defense.Errors++
	g.Defense.Club.Tally.Errors[position-bb.P]++
	g.play.misplayed = true
	if g.Log != nil {
		g.Log.misplay(g, position)
	}
}

// Muff charges an error that kept the batter from being out.
func (g *Game) Muff(position bb.Position) {
	g.SheetPlays(SafeBall)
	g.Error(position)
	g.on[Plate].unearned = true
	for i := range g.Defense.Outings {
		o := &g.Defense.Outings[i]
		o.missed, o.missedIn = g.missedOuts(o)+1, g.Inning
	}
}

// Interfere awards first base for catcher's interference. Rule 9.16(a): his
// run is unearned, though no out was missed.
func (g *Game) Interfere() {
	g.Error(bb.C)
	g.play.misplayed, g.on[Plate].unearned = false, true
	g.AwardFirst()
	g.End(Interference)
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
	if g.InningsLeft() > 0 || !g.Bottom() {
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

// End records the batter's result, once the runners have moved.
func (g *Game) End(result Result) {
	p, batter, outing := &g.play, g.Batter, g.Outing
	if p.abandoned {
		return
	}
	bench := 0
	if batter.startedIn != g.number {
		bench = 1
	}
	batter.Batting.Plate[bench][g.BatterColumn][p.situation][result]++
	g.Pitcher.Pitching.Plate[g.Stage()][g.PitcherColumn][p.situation][result]++
	g.ledger(batter).owed -= wholePA
	outing.BF++
	p.ended = 1 << result
	switch {
	case result <= HomeRun:
		g.Offense.Hits++
		if len(g.half.doubtful) > 0 {
			g.earnDoubtfulRuns()
		}
	case result == IntentionalWalk:
		outing.IBB++
	case result == SacrificeBunt && g.PitcherBats():
		g.Offense.Club.Tally.PitcherBunts++
	}
	// Rule 9.04(b): no run is batted in on a ground-ball double play.
	if result != GroundedIntoDP {
		batter.Batting.RBI += int64(p.battedIn)
	}
	if p.outs > 1 {
		g.Defense.Club.Tally.DoublePlays++
	}
	if g.trial != nil {
		g.trial.record(g, result)
	}
	if g.Log != nil {
		g.Log.endBatter(g, result)
	}
}

// earnDoubtfulRuns takes it that a hit would have brought home the runners
// who scored on misplays, if the inning should still be going.
func (g *Game) earnDoubtfulRuns() {
	if g.play.misplayed {
		return
	}
	for _, outing := range g.half.doubtful {
		if g.Outs-int(g.play.outs)+g.missedOuts(outing) < 3 {
			outing.EarnedRuns++
		}
	}
	g.half.doubtful = g.half.doubtful[:0]
}
