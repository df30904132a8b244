package ballgame

type halfInning struct {
	// endsAt is the score that stops it: the winning run, or else the limit.
	endsAt int
	// began is the batters that the defense had faced before it.
	began int
	// flawed says that there has been an error, a passed ball or a placed runner, so a run may be unearned.
	flawed bool
	// doubtful lists runs that scored on a misplay, until a hit earns them.
	doubtful []*Outing
}

// mostRunsOnAPlay is a grand slam.
const mostRunsOnAPlay = 4

// NextHalf changes sides. It returns false when the game is over.
func (g *Game) NextHalf() bool {
	offense, defense := g.Defense, g.Offense
	defense.LeftOn, defense.lastUp = defense.LeftOn+g.Bases().Runners(), g.up.slot()
	g.half.endsAt, g.concerns = offense.Runs+mostRunsInAHalf, g.standing
	if g.inningsLeft <= 0 {
		if g.decided() {
			return false
		}
		g.watchForWinningRun(offense, defense)
	}
	g.Inning, g.inningsLeft, g.lead = g.Inning+offense.top, g.inningsLeft-offense.top, offense.Runs-defense.Runs
	book, o := pageFor(g.inningsLeft, g.lead), defense.outing
	g.BaseOut, g.up, g.half.began, g.half.flawed, g.play.runs = 0, o.turns+turn(offense.lastUp), defense.faced(), false, 0
	g.pinchSpots = everyHand(offense.pinchSpots | offense.lifts.at(book.lift)&book.lifting)
	o.age(g.Inning)
	g.Offense, g.Defense, g.Outing, g.book = offense, defense, o, book
	if o.BF()+halfAnInning >= o.hook || g.Inning >= o.reviewFrom {
		g.takeTheField()
	}
	return true
}

func (g *Game) decided() bool {
	first, last := g.Sides[0].Runs, g.Sides[1].Runs
	return last > first || g.Bottom() && (last < first || g.Inning >= mostInnings)
}

// watchForWinningRun is for the last inning, or a later one.
func (g *Game) watchForWinningRun(offense, defense *Side) {
	if offense.top == 0 {
		g.half.endsAt = min(g.half.endsAt, defense.Runs+1)
		g.concerns |= anyRun
	}
}

// takeTheField makes whatever changes the start of a half-inning calls for.
func (g *Game) takeTheField() {
	side, o := g.Defense, g.Outing
	if side.gloveSpots != 0 {
		g.sendOutGloves(side)
	}
	if Count(side.needsPitcher)|Count(g.doneBeforeInning(side, o, g.Inning, 0))&Count(o.BF() > 0) == 0 || !g.relieve() {
		g.replan(o)
	}
	if g.inningsLeft < 0 && g.season.ExtraInningRunner {
		// Rule 7.01(b): the man before the batter, as if safe on an error.
		g.Place(Second, int(g.up.slot()))
		g.on[Second] |= unearned
		g.flaw()
		g.Offense.Club.Tally.PlacedRunners++
		if g.Log != nil {
			g.Log.change(g, g.Runner(Second).Name+" starts the inning on second")
		}
	}
}
