package game

import "github.com/waxpack/waxpack/internal/scoring"

// Edited cards can make a game that nobody can win or an inning that nobody
// can end. These limits, far past any record, stop them.
const (
	mostInnings     = 40
	mostRunsInAHalf = 50
)

// moveOn finds the next decision once the rules have stopped.
func (g *Game) moveOn() {
	switch {
	case g.pending.Kind > Batting:
		// A manager must answer before the play can go on.
	case g.Over:
		g.changeSides()
	case g.play.Result != scoring.NoResult:
		g.AtBat = AtBat{}
		g.stepIn()
	}
}

// stepIn matches the batter with the pitcher, and gives the defense its turn.
func (g *Game) stepIn() {
	g.Batter, g.Pitcher = g.Offense.Order[g.Offense.Up], g.Defense.Pitcher
	g.BatterColumn, g.PitcherColumn = g.Batter.Against(g.Pitcher)
	g.Runners[scoring.Plate] = g.Batter
	g.pending = Decision{Kind: Fielding, Side: g.Defense.Number}
}

func (g *Game) changeSides() {
	g.Book.EndHalf(g.Bases)
	if g.decided() {
		g.Book.Close(g.Inning)
		g.pending = Decision{Kind: GameOver}
		return
	}
	if g.Bottom {
		g.Inning++
	}
	g.beginHalf(!g.Bottom)
}

func (g *Game) decided() bool {
	first, last := g.Sides[0].Runs, g.Sides[1].Runs
	return g.InningsLeft() <= 0 && (last > first || g.Bottom && (last < first || g.Inning >= mostInnings))
}

func (g *Game) beginHalf(bottom bool) {
	g.Offense, g.Defense = &g.Sides[0], &g.Sides[1]
	if g.Bottom = bottom; bottom {
		g.Offense, g.Defense = g.Defense, g.Offense
	}
	g.Outs, g.Bases, g.Over, g.LeadsOff, g.LastRuns, g.Reached, g.AtBat = 0, 0, false, true, 0, false, AtBat{}
	g.endsAt = g.Offense.Runs + mostRunsInAHalf
	if bottom && g.InningsLeft() <= 0 {
		g.endsAt = min(g.endsAt, g.Defense.Runs+1)
	}
	g.Book.BeginHalf(int(g.Offense.Number))
	g.stepIn()
	g.keepLastPitcher()
	if g.InningsLeft() < 0 && g.Season.ExtraInningRunner {
		g.placeRunner()
	}
}

// placeRunner applies Rule 7.01(b): the man before the batter starts on second.
func (g *Game) placeRunner() {
	slot := (g.Offense.Up + 8) % 9
	runner := g.Offense.Order[slot]
	g.substitution = Substitution{Kind: AutomaticRunner, Side: g.Offense.Number, In: runner, Slot: slot, Situation: g.Situation}
	g.events = append(g.events, &g.substitution)
	g.Runners[scoring.Second], g.Bases = runner, scoring.OnSecond
	g.Book.PlaceRunner()
}
