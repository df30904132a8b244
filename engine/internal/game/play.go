package game

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The rules tell a play in this order: they Describe the ball, move the men with
// the lead runner first, and then End it.

func (g *Game) openPlay(call Call) {
	p := &g.play
	p.Begin(g.Outs, g.Bases)
	p.Call, p.Bottom, p.Inning, p.Stage, p.InfieldIn, p.CardUse = call, g.Bottom, int16(g.Inning), g.Stage(), g.InfieldIn, CardUse{}
	p.BatterColumn, p.PitcherColumn, p.Pitcher, p.Runners = g.BatterColumn, g.PitcherColumn, g.Pitcher, g.Runners
	g.startedOn = [...]scoring.Base{scoring.Plate, scoring.First, scoring.Second, scoring.Third}
}

// Describe says how the ball was hit, and to whom.
func (g *Game) Describe(ball scoring.Ball, fielder bb.Position) {
	g.play.Ball, g.play.Fielder = ball, fielder
}

// CardUse returns the notes on how the cards were read for this batter.
func (g *Game) CardUse() *CardUse { return &g.play.CardUse }

// Overrule notes that a manager's play changes the outcome that the cards gave.
func (g *Game) Overrule(carded bb.Outcome) {
	if use := g.CardUse(); !use.Overruled {
		use.Overruled, use.Carded = true, carded
	}
}

// End ends the plate appearance, once everyone has moved.
func (g *Game) End(result scoring.Result) {
	if g.cutShort || g.SeasonChart.HomeField > 0 && g.LeadsOff && g.homeFieldTakesBack() {
		return
	}
	if g.drawsThrow(result) && g.SeasonChart.RunnerOut+g.SeasonChart.WildThrow > 0 {
		g.playThrow()
	}
	g.play.Result = result
	g.Offense.Use[g.Batter.Place].PA++
	g.LeadsOff, g.Offense.Up = false, g.Offense.Up.Next()
	g.closePlay(&g.play)
}

// Resume ends a runners' play, and reports whether the batter goes on. If it
// ended the inning, he leads off the next.
func (g *Game) Resume() bool {
	if g.cutShort {
		return false
	}
	// What is known of the batter's own play belongs to the next one.
	g.runnersPlays = append(g.runnersPlays, g.play)
	runners := &g.runnersPlays[len(g.runnersPlays)-1]
	g.cutShort, g.InfieldIn, g.CornersIn, g.RunOnContact = g.Over, false, false, false
	g.pending = Decision{Kind: Fielding, Side: g.Defense.Number}
	g.openPlay(runners.Call)
	g.play.Ball, g.play.Fielder, g.play.CardUse = runners.Ball, runners.Fielder, runners.CardUse
	runners.Ball, runners.Fielder = scoring.NoBall, bb.NoPosition
	g.closePlay(runners)
	return !g.Over
}

func (g *Game) closePlay(p *Play) {
	p.EndsGame = g.Over && g.Bottom && g.InningsLeft() <= 0 && g.Lead() > 0
	told := p.Result
	if g.Book.Score(&p.Play); p.Result != told && told.Hit() {
		carded, _ := told.Outcome()
		g.Overrule(carded)
	}
	if g.LastRuns = int(p.Runs); p.Result != scoring.NoResult {
		g.Reached = g.Outs == int(p.Outs)
	}
	g.rules.Record(p)
	g.events = append(g.events, p)
}

// advance returns the notes on the man who is now on a base.
func (g *Game) advance(base scoring.Base) *scoring.Advance {
	return &g.play.Advances[g.startedOn[base]]
}

// Move sends a runner or the batter to an open base, or past third to score.
// Nothing counts once the half-inning is over.
func (g *Game) Move(from, to scoring.Base) {
	if g.Over {
		return
	}
	to = min(to, scoring.Home)
	advance := g.advance(from)
	advance.To = to
	if g.play.Error == bb.NoPosition && g.play.Pitch != scoring.PassedBall {
		advance.Unaided = to
	}
	g.Bases = g.Bases.Without(from).With(to)
	if to == scoring.Home {
		g.Offense.Runs++
		g.Over = g.Offense.Runs >= g.endsAt
		return
	}
	g.Runners[to], g.startedOn[to] = g.Runners[from], g.startedOn[from]
}

// ThrowOut retires a runner or the batter at a base.
func (g *Game) ThrowOut(from, at scoring.Base) { g.putOut(from, at, scoring.NoCause) }

// Retire puts out the batter, or doubles a runner off his base.
func (g *Game) Retire(base scoring.Base) { g.putOut(base, base, scoring.NoCause) }

// ForceOut retires a runner at the next base, on a fielder's choice.
func (g *Game) ForceOut(from scoring.Base) { g.putOut(from, from+1, scoring.FieldersChoice) }

func (g *Game) putOut(from, at scoring.Base, cause scoring.Cause) {
	if g.Over {
		return
	}
	advance := g.advance(from)
	advance.To, advance.Out, advance.Cause = at, true, cause
	g.Bases = g.Bases.Without(from)
	g.Outs++
	g.Over = g.Outs == 3
}

// AdvanceRunners moves every runner up the same number of bases.
func (g *Game) AdvanceRunners(bases scoring.Base) {
	for left := g.Bases; left != 0; {
		lead := left.Lead()
		g.Move(lead, lead+bases)
		left = left.Without(lead)
	}
}

// AdvanceForced moves up the runners whom the batter forces.
func (g *Game) AdvanceForced() {
	for base := scoring.Third; base > scoring.Plate; base-- {
		if g.Bases.Forced(base) {
			g.Move(base, base+1)
		}
	}
}

// Error charges a fielder. The moves that follow are due to him.
func (g *Game) Error(position bb.Position) {
	if !g.Over {
		g.play.Error = position
	}
}

// Muff charges an error that kept the batter from being out.
func (g *Game) Muff(position bb.Position) {
	g.SheetPlays(OtherSafe)
	if !g.Over {
		g.Error(position)
		g.play.InfieldIn, g.advance(scoring.Plate).Cause = g.PlaysIn(position), scoring.Muffed
	}
}
