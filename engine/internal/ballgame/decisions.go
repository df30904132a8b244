package ballgame

// Decision is a win, a loss or a save.
type Decision uint8

// The decisions.
const (
	NoDecision Decision = iota
	Win
	Loss
	Save
)

func (d Decision) String() string { return [...]string{"", "W", "L", "S"}[d] }

// finish hands out the decisions and adds the game to the tallies.
func (g *Game) finish() {
	last := Count(g.Sides[1].Runs > g.Sides[0].Runs) & 1
	won, lost := &g.Sides[last], &g.Sides[1-last]
	if won.Runs > lost.Runs {
		winner, loser := g.winningPitcher(won), g.loser
		winner.Decision, loser.Decision = Win, Loss
		winner.Pitcher.Pitching.Wins++
		loser.Pitcher.Pitching.Losses++
		if last := won.outing; last != winner && last.saves() {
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
			o := &side.Outings[j]
			o.Pitcher.Pitching.add(o, len(side.Outings) == 1)
			if j > 0 {
				arm := g.arm(o.Pitcher)
				arm.reliefLeft = max(arm.reliefLeft-int32(o.BF), 0)
			}
		}
	}
}

// winningPitcher applies Rule 9.17(b): a starter needs five innings, or four
// in a five-inning game. Otherwise the reliever who got the most outs wins.
func (g *Game) winningPitcher(won *Side) *Outing {
	winner, needed := g.winner, 15
	if g.Inning <= 5 {
		needed = 12
	}
	if !winner.Starter || winner.Outs >= needed || len(won.Outings) == 1 {
		return winner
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
