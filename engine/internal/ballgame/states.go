package ballgame

// States is a set of base-out states. A rule that depends only on the bases and
// the outs is worked out once for all of them, and then costs one test.
type States uint64

// StatesWhere returns the states in which a rule holds.
func StatesWhere(rule func(bases Bases, outs int) bool) (states States) {
	EachState(func(state uint, bases Bases, outs int) { states |= States(Count(rule(bases, outs))) << state })
	return states
}

// NumStates is the length of a table by base-out state.
const NumStates = 64

func stateOf(bases Bases, outs int) uint { return (uint(outs)<<4 + uint(bases)) % NumStates }

// EachState visits the 24 states, to fill such a table.
func EachState(visit func(state uint, bases Bases, outs int)) {
	for outs := range 3 {
		for bases := Bases(0); bases <= Loaded; bases += OnFirst {
			visit(stateOf(bases, outs), bases, outs)
		}
	}
}

// BaseOutState indexes such a table.
func (g *Game) BaseOutState() uint { return stateOf(g.Bases, g.Outs) }

// In reports whether the bases and outs are among the states.
func (g *Game) In(states States) bool { return states&(1<<stateOf(g.Bases, g.Outs)) != 0 }

// Among is In as 1 or 0.
func (g *Game) Among(states States) int { return int(states>>stateOf(g.Bases, g.Outs)) & 1 }
