package ballgame

// Outing is one pitcher's work in one game.
type Outing struct {
	Pitcher                         *Player
	Starter                         bool
	BF, IBB, Outs, Runs, EarnedRuns int
	// Decision is "W", "L", "S" or nothing, once the game is over.
	Decision Decision
	// missed counts the outs lost to errors in inning missedIn.
	missed, missedIn int
	// lead and runners are what he found when he came in.
	lead, runners int
	// leash and finish are the manager's plan for him today.
	leash, finish int
}

// Decision is a win, a loss or a save.
type Decision string

// The decisions.
const (
	Win  Decision = "W"
	Loss Decision = "L"
	Save Decision = "S"
)

// finish hands out the decisions and adds the game to the tallies.
func (g *Game) finish() {
	won, lost := &g.Sides[0], &g.Sides[1]
	if lost.Runs > won.Runs {
		won, lost = lost, won
	}
	if won.Runs > lost.Runs {
		winner := g.winningPitcher(won)
		winner.Decision, g.loser.Decision = Win, Loss
		winner.Pitcher.Pitching.Wins++
		g.loser.Pitcher.Pitching.Losses++
		if last := &won.Outings[len(won.Outings)-1]; last != winner && last.saves() {
			last.Decision = Save
			last.Pitcher.Pitching.Saves++
		}
		g.clubLedger(won.Club).wins++
		won.Club.Tally.Wins++
	}
	for i := range g.Sides {
		side, tally := &g.Sides[i], &g.Sides[i].Club.Tally
		tally.Games++
		tally.Runs += int64(side.Runs)
		tally.RunsAllowed += int64(g.Sides[1-i].Runs)
		tally.LeftOn += int64(side.LeftOn)
		for j := range side.Outings {
			side.Outings[j].Pitcher.Pitching.add(&side.Outings[j], len(side.Outings) == 1)
		}
		g.closeLedgers(side)
	}
}

// winningPitcher applies Rule 9.17(b): a starter needs five innings, or four
// in a five-inning game. Otherwise the reliever who got the most outs wins.
func (g *Game) winningPitcher(won *Side) *Outing {
	needed := 15
	if g.Inning <= 5 {
		needed = 12
	}
	if !g.winner.Starter || g.winner.Outs >= needed || len(won.Outings) == 1 {
		return g.winner
	}
	best := &won.Outings[1]
	for i := 2; i < len(won.Outings); i++ {
		if won.Outings[i].Outs > best.Outs {
			best = &won.Outings[i]
		}
	}
	return best
}

// saves applies Rule 9.19 to the reliever who finished a win.
func (o *Outing) saves() bool {
	tyingRunOnDeck := o.lead <= o.runners+2
	return o.lead > 0 && o.Outs > 0 && (tyingRunOnDeck || o.lead <= 3 && o.Outs >= 3 || o.Outs >= 9)
}
