package ballgame

// Attempt is what became of a runner who might have taken an extra base.
type Attempt uint8

// The attempts. Attempts is the power of two past them, so that an index needs no check.
const (
	Held Attempt = iota
	Safe
	ThrownOut
	Attempts = 4
)

// ByAttempt makes a play for each way that an attempt can end.
func ByAttempt(steps func(*Game, Attempt)) (plays [Attempts]*Play) {
	for a := range ThrownOut + 1 {
		plays[a] = NewPlay(func(g *Game) { steps(g, a) })
	}
	return plays
}

// ByAttempts is ByAttempt for a lead runner and the man behind him.
func ByAttempts(steps func(g *Game, lead, trailing Attempt)) (plays [Attempts][Attempts]*Play) {
	for lead := range ThrownOut + 1 {
		plays[lead] = ByAttempt(func(g *Game, trailing Attempt) { steps(g, lead, trailing) })
	}
	return plays
}

// Singles is by the attempts from second and from first, Doubles by that from
// first, and Flies by those from third and from second.
var (
	Singles = ByAttempts(func(g *Game, lead, trailing Attempt) {
		g.RunOnSingle(lead, trailing)
		g.Finish(Single, First)
	})
	Doubles = ByAttempt(func(g *Game, fromFirst Attempt) {
		result := g.HitValue(Double)
		g.RunOnDouble(fromFirst)
		g.Finish(result, Second)
	})
	Flies = ByAttempts(func(g *Game, lead, trailing Attempt) {
		g.Retire(Plate)
		g.Try(Third, Home, lead)
		g.Try(Second, Third, trailing)
		g.EndFly()
	})
)

// RunOnSingle moves the runners, and not the batter.
func (g *Game) RunOnSingle(lead, trailing Attempt) {
	g.Try(Third, Home, Safe)
	g.Try(Second, Home, lead)
	g.Try(First, Third, trailing)
}

// RunOnDouble moves the runners, and not the batter.
func (g *Game) RunOnDouble(fromFirst Attempt) {
	g.Run(First, Home, Home)
	g.Try(First, Home, fromFirst)
}

// Try moves the man on a base, if there is one, to the extra base or the one
// before it. He holds if the extra base is taken.
func (g *Game) Try(from, extra Base, a Attempt) {
	switch held := a == Held || g.Bases().Has(extra); {
	case !g.Bases().Has(from), held && extra-1 == from:
	case held:
		g.Move(from, extra-1)
	case a == Safe:
		g.Move(from, extra)
	default:
		g.Retire(from)
	}
}

// Moot reports whether the game will be over once the men ahead of a base have scored.
func (g *Game) Moot(base Base) bool {
	return g.Over() || g.Offense.Runs+(g.Bases()>>base).Runners() >= g.half.endsAt
}
