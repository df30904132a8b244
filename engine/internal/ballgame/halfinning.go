package ballgame

type halfInning struct {
	// runLimit is the score at which it is stopped.
	runLimit int
	// flawed says that there has been an error, a passed ball or a placed runner, so a run may be unearned.
	flawed bool
	// stranded counts a batter whose turn ended as the half-inning did.
	stranded int
	// doubtful lists runs that scored on a misplay, until a hit earns them.
	doubtful []*Outing
}

// NextHalf changes sides. It returns false when the game is over.
func (g *Game) NextHalf() bool {
	offense, defense := g.Defense, g.Offense
	defense.LeftOn += g.Bases.Runners() + g.half.stranded
	if g.inningsLeft <= 0 && g.decided() {
		return false
	}
	top, o := offense.top, defense.outing
	g.Inning, g.inningsLeft, g.lead = g.Inning+top, g.inningsLeft-top, offense.Runs-defense.Runs
	g.Offense, g.Defense, g.Outing, g.Pitcher, g.book = offense, defense, o, o.Pitcher, pageFor(g.inningsLeft, g.lead)
	g.Outs, g.Faced, g.Bases, g.Over, g.reviewing = 0, 0, 0, false, g.recorded
	g.half.runLimit, g.half.stranded, g.half.flawed, g.play.runs = offense.Runs+mostRunsInAHalf, 0, false, 0
	g.pinchSpots = offense.pinchSpots | uint32(offense.lifts[g.book.lift%liftLevels]&g.book.lifting)
	o.age(g.Inning)
	g.rules.TakeTheMound()
	if o.BF >= o.leaveAt || g.Inning >= o.reviewFrom {
		g.takeTheField()
	}
	return true
}

func (g *Game) decided() bool {
	first, last := g.Sides[0].Runs, g.Sides[1].Runs
	return last > first || g.Bottom() && (last < first || g.Inning >= mostInnings)
}

// takeTheField makes whatever changes the start of a half-inning calls for.
func (g *Game) takeTheField() {
	side := g.Defense
	if side.anyGloves {
		g.sendOutGloves(side)
	}
	o := g.Outing
	if side.needsPitcher || g.doneBeforeInning(side, o, g.Inning, 0) && o.BF > 0 {
		g.relieve()
	}
	g.plan(g.Outing)
	if g.inningsLeft < 0 && g.season.ExtraInningRunner {
		// Rule 7.01(b): the man before the batter, as if safe on an error.
		g.Place(Second, int(g.Offense.up))
		g.on[Second] |= unearned
		g.flaw()
		g.Offense.Club.Tally.PlacedRunners++
		if g.Log != nil {
			g.Log.change(g, g.Runner(Second).Name+" starts the inning on second")
		}
	}
}
