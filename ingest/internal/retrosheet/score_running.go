package retrosheet

// runnerTally is a player's base running.
type runnerTally struct {
	runs, pickedOff int
	// stealChances, steals and caught are indexed by the base he started from.
	stealChances, steals, caught        [home]int
	advanceChances, advances, thrownOut int
}

// batterUp counts the chances to steal that a new batter brings.
func (g *game) batterUp() {
	pitcher := g.defense().pitcher()
	for b := first; b <= third; b++ {
		r := &g.bases[b]
		if r.appearance == nil {
			continue
		}
		if r.pitcher == nil {
			r.pitcher = pitcher
		}
		if b < third && !g.occupied(b+1) {
			r.running.stealChances[b]++
			pitcher.pitcherCounts.stealChances += count(b == first)
		}
	}
}

func (g *game) scoreRunners(p *play) {
	for from := first; from <= third; from++ {
		if !g.occupied(from) {
			continue
		}
		t, m := &g.bases[from].running, p.moves[from]
		t.steals[from] += count(m.stole)
		t.caught[from] += count(m.caughtStealing)
		t.pickedOff += count(m.pickedOff && m.out)
		g.totals.conventions.caughtStealing += count(m.caughtStealing)

		extra, open := extraBase(p.result, from)
		if !open {
			continue
		}
		took := m.to >= extra && !m.out && !(m.onError && m.to == extra)
		t.advanceChances++
		t.advances += count(took)
		t.thrownOut += count(m.to >= extra && m.out)
		if p.fielder.Outfield() {
			arm := g.defense().at(p.fielder)
			arm.advanceChances++
			arm.advances += count(took)
		}
	}
}

// extraBase is the base beyond the one that a hit gives a runner, if there is one.
func extraBase(hit result, from base) (base, bool) {
	switch hit {
	case single:
		return from + 2, from <= second
	case double:
		return from + 3, from == first
	}
	return plate, false
}
