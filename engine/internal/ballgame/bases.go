package ballgame

// runner packs a man's place in the order, whether he would be out but for an
// error, the outing of the pitcher who is responsible for him, and his Legs.
type runner uint32

const (
	inOrder  runner = 15
	unearned runner = 16
	// perOuting counts the outings, and charged masks them.
	perOuting runner = 32
	charged          = 1<<legsShift - perOuting
	legsShift        = 16
	// mostOutings is as many as a runner can tell apart.
	mostOutings = int(charged/perOuting) + 1
)

// Runner returns the man on a base, or the batter.
func (g *Game) Runner(base Base) *Player { return g.Offense.Order[g.on[base&7]&inOrder] }

// Legs returns the running ratings of the man on a base, as his Scouting gave them.
func (g *Game) Legs(base Base) uint16 { return uint16(g.on[base&7] >> legsShift) }

// Place puts the man in a slot of the order on an empty base, charged to the current pitcher.
func (g *Game) Place(base Base, slot int) {
	g.on[base] = g.Outing.charge + runner(g.Outing.turns) + g.Offense.Order[slot].stances[0][0].legs + runner(slot)
	g.BaseOut |= BaseOut(base.Bit())
	g.pitch()
}

// Move sends a runner to an open base, or past third to score. Move the lead
// runner first. Nothing counts once the half-inning is over.
func (g *Game) Move(from, to Base) {
	if g.Over() {
		g.strand(from)
		return
	}
	if g.Log != nil {
		g.Log.move(g, from, min(to, Home))
	}
	g.BaseOut = g.BaseOut&^BaseOut(from.Bit()) | BaseOut(to.Bit())
	g.play.moved = true
	if g.on[to&7] = g.on[from&7]; to >= Home {
		g.score(g.on[from&7])
	}
}

func (g *Game) strand(from Base) {
	if from == Plate && !g.play.abandoned {
		g.Offense.LeftOn++
	}
}

// Retire puts out a runner or the batter.
func (g *Game) Retire(base Base) {
	if g.Over() {
		g.strand(base)
		return
	}
	if g.Log != nil {
		g.Log.retire(g, base)
	}
	g.BaseOut = g.BaseOut&^BaseOut(base.Bit()) + perOut
	g.Outing.Work += anOut
	g.play.outs++
}

// ForceOut retires a runner on a fielder's choice. Rule 9.16(g): his pitcher
// stays responsible for as many runners as before.
func (g *Game) ForceOut(base Base) {
	pitcher := g.on[base] & charged
	g.play.forced = true
	g.Retire(base)
	for behind := base - 1; behind < base; behind-- {
		if r := &g.on[behind]; behind == Plate || g.Bases().Has(behind) {
			*r, pitcher = *r&^charged|pitcher, *r&charged
		}
	}
}

// Run moves all the runners, given where the man on each base would go.
func (g *Game) Run(fromFirst, fromSecond, fromThird Base) {
	to := [...]Base{First: fromFirst, Second: fromSecond, Third: fromThird}
	for bases := g.Bases(); bases != 0; {
		lead := bases.Lead() & 3
		if bases &^= lead.Bit(); to[lead] != lead {
			g.Move(lead, to[lead])
		}
	}
}

// AdvanceRunners moves every runner up the same number of bases.
func (g *Game) AdvanceRunners(bases Base) {
	if g.Bases() != 0 {
		g.Run(First+bases, Second+bases, Third+bases)
	}
}

// AwardFirst sends the batter to first, and up a base those whom he forces,
// and records the result.
func (g *Game) AwardFirst(result Result) {
	if g.Bases().Has(First) {
		g.Run(Second, Second+1, Third+Base(Count(g.Bases() == Loaded)))
	}
	g.Finish(result, First)
}

// Finish puts the batter on an open base, or out if it is Plate, and records
// the result. The runners have moved already.
func (g *Game) Finish(result Result, base Base) {
	if base == Plate {
		g.Retire(Plate)
	} else {
		g.Move(Plate, base)
	}
	g.End(result)
}
