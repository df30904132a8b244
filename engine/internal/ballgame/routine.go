package ballgame

// Routine is a result in the base-out states where no runner moves whatever the
// charts say, so that it does not matter who fields the ball. Players at the
// table skip that lookup too.
type Routine struct {
	work   Work
	States States
	change BaseOut
	// cell is for the bases empty.
	cell cell
	base Base
}

// NewRoutine finds the states in which a play moves only the batter.
func NewRoutine(p *Play) Routine {
	usual := p.effects[0]
	return Routine{work: usual.work, change: usual.change, cell: usual.cell, base: usual.to[Plate], States: StatesWhere(func(s BaseOut) bool {
		want := usual
		for base := First; base < Third; base++ {
			if s.Bases().Has(base) {
				want.to[base] = base
			}
		}
		want.cell += situationCells[s]
		return p.effects[s] == want
	})}
}

// PlayRoutine does what Play would, in one of the routine's states. The batter need not have been faced.
func (g *Game) PlayRoutine(batter *Stance, r *Routine) {
	g.on[r.base&7] = g.asRunner(batter)
	g.count(batter, situationCells[g.BaseOut]+r.cell, r.work)
	g.BaseOut += r.change
	g.play.runs = 0
}

func (r Routine) within(rule func(BaseOut) bool) Routine {
	r.States &= StatesWhere(rule)
	return r
}

// The routines that are the same in every game.
var (
	Caught      = NewRoutine(BatterOut)
	OnTheGround = Caught.within(func(s BaseOut) bool { return s.Bases() == 0 || s.Outs() == 2 })
	InTheAir    = Caught.within(func(s BaseOut) bool { return !s.Bases().ScoringPosition() || s.Outs() == 2 })
	CleanSingle = NewRoutine(Singles[Held][Held])
	CleanDouble = NewRoutine(Doubles[Held]).within(func(s BaseOut) bool { return s.Bases() == 0 })
)
