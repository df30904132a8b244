package ballgame

// Routine is a result in the base-out states where no chart has a say and no
// runner moves, so that it does not matter who fields the ball. Players at the
// table skip that lookup too. It saves a branch on the kind of play, which the
// processor could only guess.
type Routine struct {
	States States
	result Result
	// base is where the batter ends up, or Plate if he is out. The rest follow from it.
	base       Base
	taken      Bases
	outs, hits uint8
}

// NewRoutine makes a result routine in the given states.
func NewRoutine(states States, result Result) Routine {
	r := Routine{States: states, result: result, hits: uint8(Count(result <= HomeRun))}
	switch result {
	case Single, Double, Triple:
		r.base = First + Base(result-Single)
	case Walk, HitByPitch:
		r.base = First
	default:
		r.outs = 1
	}
	r.taken = 1 << r.base & Loaded
	return r
}

// PlayRoutine does what Finish would, in one of the routine's states.
func (g *Game) PlayRoutine(r *Routine) {
	if g.play.eventful {
		g.Finish(r.result, r.base)
		return
	}
	g.on[r.base&7] = g.on[Plate]
	g.Bases |= r.taken
	g.Outs += int(r.outs)
	g.Over = g.Outs == 3
	g.Outing.Outs += int(r.outs)
	g.Offense.Hits += int(r.hits)
	g.count(r.result)
}

// The states in which the usual plays are routine.
var (
	Always     = StatesWhere(func(Bases, int) bool { return true })
	BasesEmpty = StatesWhere(func(b Bases, _ int) bool { return b == 0 })
	FirstOpen  = StatesWhere(func(b Bases, _ int) bool { return !b.Has(First) })
	NobodyRuns = StatesWhere(func(b Bases, outs int) bool { return b == 0 || outs == 2 })
	NobodyTags = StatesWhere(func(b Bases, outs int) bool { return !b.ScoringPosition() || outs == 2 })
)

// NamesFielders reports whether every ball needs its fielder after all, for
// the play-by-play or for a sheet of tactics.
func (g *Game) NamesFielders() bool { return g.Log != nil || g.Tactics != nil }
