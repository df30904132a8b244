package ballgame

// judgeRun applies Rule 9.16: replay the inning without its errors.
func (g *Game) judgeRun(r runner, outing *Outing) {
	switch {
	case r&unearned != 0 || g.Outs()+g.missedOuts(outing) >= 3:
	case g.play.misplayed:
		g.half.doubtful = append(g.half.doubtful, outing)
		g.BeParticular()
	default:
		g.earn(outing)
	}
	g.play.battedIn += int8(Count(!g.play.misplayed))
}

// flaw notes the half-inning's first reason for a run to be unearned.
func (g *Game) flaw() {
	if !g.half.flawed {
		g.half.flawed, g.half.doubtful, g.concerns = true, g.half.doubtful[:0], g.concerns|runAndOut
	}
}

// missedOuts counts the errors of this inning that would have been outs. Rule
// 9.16(i): a reliever has no benefit from those made before he came in.
func (g *Game) missedOuts(o *Outing) int { return int(o.missed) * Count(int(o.missedIn) == g.Inning) }

// earnDoubtfulRuns takes it that a hit would have brought home the runners
// who scored on misplays, if the inning should still be going.
func (g *Game) earnDoubtfulRuns() {
	if g.play.misplayed {
		return
	}
	for _, outing := range g.half.doubtful {
		if g.Outs()-int(g.play.outs)+g.missedOuts(outing) < 3 {
			g.earn(outing)
		}
	}
	g.half.doubtful = g.half.doubtful[:0]
}

func (g *Game) earn(o *Outing) {
	o.EarnedRuns++
	o.EarnedLate += int32(Count(g.Inning > 7))
}
