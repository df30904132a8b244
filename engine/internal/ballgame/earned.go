package ballgame

// judgeRun applies Rule 9.16: replay the inning without its errors.
func (g *Game) judgeRun(r runner, outing *Outing) {
	switch {
	case r&unearned != 0 || g.Outs+g.missedOuts(outing) >= 3:
	case g.play.misplayed:
		g.half.doubtful, g.reviewing = append(g.half.doubtful, outing), true
	default:
		outing.EarnedRuns++
	}
	g.play.battedIn += int8(Count(!g.play.misplayed))
}

// flaw notes the half-inning's first reason for a run to be unearned.
func (g *Game) flaw() {
	if !g.half.flawed {
		g.half.flawed, g.half.doubtful = true, g.half.doubtful[:0]
	}
}

// missedOuts counts the errors of this inning that would have been outs. Rule
// 9.16(i): a reliever has no benefit from those made before he came in.
func (g *Game) missedOuts(o *Outing) int {
	if o.missedIn != g.Inning {
		return 0
	}
	return o.missed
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
