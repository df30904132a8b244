package ballgame

// Play is a way for a batter's turn to end, with every decision made: its steps
// move the men and record the result, and roll no dice. They are walked through
// once from each base-out state, and after that the net effect is enough. That
// spares a branch for each base, which the processor could only guess.
type Play struct {
	effects [NumStates]effect
	steps   func(*Game)
}

// effect is what a Play comes to from one state.
type effect struct {
	work Work
	// change is added to the state.
	change BaseOut
	cell   cell
	// to is where the batter and the men on first and second end up, or Home if they are off the bases.
	to [Third]Base
	// scorers has a bit for each base, from the plate up, whose man scores.
	scorers  uint8
	battedIn bool
	concerns concerns
}

// concerns are the reasons for the scorer to follow a play step by step. He does
// when the play has one that the game has too.
type concerns uint8

const (
	// anyPlay is for a log, a sheet of tactics or a run in doubt.
	anyPlay concerns = 1 << iota
	// anyRun is for a run that might end the game.
	anyRun
	// runAndOut is for a flawed inning, where it matters which came first.
	runAndOut
	// forceOut is for inherited runners.
	forceOut
	// advanceOnFly is for a season that scored it as a sacrifice.
	advanceOnFly
	// always is in every game.
	always
)

func (c concerns) when(holds bool) concerns { return c * concerns(Count(holds)) }

// NewPlay walks through the steps from every state.
func NewPlay(steps func(*Game)) *Play {
	p, stage := &Play{steps: steps}, newRehearsal()
	for s := range p.effects {
		p.effects[s].concerns = always
	}
	EachState(func(s BaseOut) { p.effects[s] = stage.walkThrough(steps, s) })
	return p
}

// Play plays it.
func (g *Game) Play(p *Play) {
	e := &p.effects[g.BaseOut%NumStates]
	if e.concerns&g.concerns != 0 {
		p.steps(g)
		return
	}
	if e.scorers != 0 {
		g.bringIn(e)
	}
	batter, first, second := g.on[Plate], g.on[First], g.on[Second]
	g.on[e.to[Second]&7] = second
	g.on[e.to[First]&7] = first
	g.on[e.to[Plate]&7] = batter
	g.BaseOut += e.change
	g.count(g.Stance, e.cell, e.work)
}

func (g *Game) bringIn(e *effect) {
	for scorers := Bases(e.scorers); scorers != 0; {
		lead := (scorers.Lead() - 1) & 3
		scorers &^= 1 << lead
		g.score(g.on[lead])
	}
	g.Batter.Batting.RBI += int64(int(g.play.battedIn) * Count(e.battedIn))
}

// Particular reports whether every play must be followed in full, so that none is routine.
func (g *Game) Particular() bool { return g.concerns&anyPlay != 0 }

// BeParticular follows every play in full for the rest of the half-inning.
func (g *Game) BeParticular() { g.concerns, g.watch = g.concerns|anyPlay, 0 }
