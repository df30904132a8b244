package scoring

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

// Close hands out the decisions of a game that lasted so many innings. A tie has none.
func (b *Book) Close(innings int) {
	won, lost := &b.Teams[0], &b.Teams[1]
	if lost.Runs > won.Runs {
		won, lost = lost, won
	}
	if won.Runs == lost.Runs {
		return
	}
	winner := winningPitcher(won.Outings, b.winner, innings)
	winner.Decision, lost.Outings[b.loser].Decision = Win, Loss
	if last := won.Pitching(); last != winner && last.lead > 0 && (b.AnyLeadSaves || last.saves()) {
		last.Decision = Save
	}
}

// winningPitcher applies Rule 9.17(b): a starter needs five innings, or four
// in a five-inning game. Otherwise the most effective reliever wins.
func winningPitcher(outings []Outing, ofRecord, innings int) *Outing {
	needed := 5 * 3
	if innings <= 5 {
		needed = 4 * 3
	}
	if pitcher := &outings[ofRecord]; !pitcher.Starter || pitcher.Outs >= needed || len(outings) == 1 {
		return pitcher
	}
	best := &outings[1]
	for i := 2; i < len(outings); i++ {
		if outings[i].outdoes(best) {
			best = &outings[i]
		}
	}
	return best
}

// clearlyBetter is two scoreless innings. Smaller margins agreed less often with
// the official scorers of 1982, 1996 and 2022, taken together.
const clearlyBetter = 6

// outdoes follows the comment on Rule 9.17(b): of two relievers who were
// similarly effective, the earlier one wins.
func (o *Outing) outdoes(earlier *Outing) bool {
	if earlier.effect() <= 0 {
		return o.effect() > earlier.effect()
	}
	return o.effect() > earlier.effect()+clearlyBetter
}

// effect ranks relievers. A run undoes an inning's work.
func (o *Outing) effect() int { return o.Outs - 3*o.Runs }

// saves applies Rule 9.19 to the reliever who came in ahead and finished a win.
func (o *Outing) saves() bool {
	tyingRunOnDeck := o.lead <= o.runners+2
	return o.Outs > 0 && (tyingRunOnDeck || o.lead <= 3 && o.Outs >= 3 || o.Outs >= 9)
}
