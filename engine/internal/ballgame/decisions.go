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

// pitchersOfRecord are places in the two lists of outings.
type pitchersOfRecord struct{ winner, loser int }

// finish hands out the decisions and adds the game to the tallies.
func (g *Game) finish() {
	last := Count(g.Sides[1].Runs > g.Sides[0].Runs) & 1
	won, lost := &g.Sides[last], &g.Sides[1-last]
	if won.Runs > lost.Runs {
		winner, loser := g.winningPitcher(won), &lost.Outings[g.ofRecord[1].loser]
		winner.Decision, loser.Decision = Win, Loss
		winner.Pitcher.Pitching.Wins++
		loser.Pitcher.Pitching.Losses++
		if last := won.outing; Count(last != winner)&last.saves() != 0 {
			last.Decision = Save
			last.Pitcher.Pitching.Saves++
		}
		g.record(won.Club).wins++
		won.Club.Tally.Wins++
	}
	g.Sides[0].close(&g.Sides[1])
	g.Sides[1].close(&g.Sides[0])
}

// close adds a club's game to its tallies and its ledger.
func (s *Side) close(other *Side) {
	starter, relievers := &s.Outings[0], s.Outings[1:]
	all, pitching := starter.Work, starter.Pitcher.Pitching
	pitching.add(starter)
	pitching.Starts++
	pitching.CompleteGames += int64(Count(len(relievers) == 0))
	for i := range relievers {
		o := &relievers[i]
		all, pitching = all+o.Work, o.Pitcher.Pitching
		pitching.add(o)
		pitching.ReliefOuts += int64(o.Outs())
		s.ledger[o.Pitcher.battersLeft] = max(o.reliefLeft-int32(o.BF()), 0)
	}
	other.settleTurns(all.BF())
	other.Hits = all.hits()
	tally := &s.Club.Tally
	tally.Games++
	tally.Runs += int64(s.Runs)
	tally.RunsAllowed += int64(other.Runs)
	tally.LeftOn += int64(s.LeftOn)
	tally.DoublePlays += int64(all.doublePlays())
}

// winningPitcher applies Rule 9.17(b): a starter needs five innings, or four
// in a five-inning game. Otherwise the reliever who got the most outs wins.
func (g *Game) winningPitcher(won *Side) *Outing {
	winner, needed := &won.Outings[g.ofRecord[1].winner], 12+3*Count(g.Inning > 5)
	if Count(winner.Starter)&Count(winner.Outs() < needed)&Count(len(won.Outings) > 1) == 0 {
		return winner
	}
	best := &won.Outings[1]
	for i := 2; i < len(won.Outings); i++ {
		if won.Outings[i].Outs() > best.Outs() {
			best = &won.Outings[i]
		}
	}
	return best
}

// saves applies Rule 9.19 to the reliever who finished a win. It is 1 for a save.
func (o *Outing) saves() int {
	tyingRunOnDeck, outs := Count(o.lead <= o.runners+2), o.Outs()
	return Count(o.lead > 0) & Count(outs > 0) & (tyingRunOnDeck | Count(o.lead <= 3)&Count(outs >= 3) | Count(outs >= 9))
}
