package ballgame

import (
	"math/bits"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Base is a place on the base paths. The batter starts at Plate and scores at Home.
type Base uint8

// The bases.
const (
	Plate Base = iota
	First
	Second
	Third
	Home
)

// Bases is the set of occupied bases.
type Bases uint8

// The occupied bases.
const (
	OnFirst Bases = 1 << (First + iota)
	OnSecond
	OnThird
	Loaded = OnFirst | OnSecond | OnThird
)

// Has reports whether a runner is on the base.
func (b Bases) Has(base Base) bool { return b&(1<<base) != 0 }

// Runners counts the runners.
func (b Bases) Runners() int { return bits.OnesCount8(uint8(b)) }

// Lead returns the lead runner's base, or Plate when there is none.
func (b Bases) Lead() Base { return Base(bits.Len8(uint8(b|1)) - 1) }

// Forced reports whether the batter forces the runner off the base.
func (b Bases) Forced(base Base) bool {
	behind := Bases(2<<base - 2)
	return b&behind == behind
}

// ScoringPosition reports whether a runner is on second or third.
func (b Bases) ScoringPosition() bool { return b >= OnSecond }

// Situation groups the bases as cards do.
func (b Bases) Situation() bb.BaseSituation {
	return bb.BaseSituation(min(b, OnSecond) >> First)
}

type runner struct {
	player *Player
	// charged is the outing of the pitcher who is responsible for him.
	charged *Outing
	// unearned says that he would be out but for an error.
	unearned bool
}

// Runner returns the man on a base, or the batter.
func (g *Game) Runner(base Base) *Player { return g.on[base].player }

// Place puts a man on an empty base, charged to the current pitcher.
func (g *Game) Place(base Base, p *Player) {
	g.on[base] = runner{player: p, charged: g.Outing}
	g.Bases |= 1 << base
}

// Move sends a runner to an open base, or past third to score. Move the lead
// runner first. Nothing counts once the half-inning is over.
func (g *Game) Move(from, to Base) {
	if g.Over {
		g.strand(from)
		return
	}
	if g.Log != nil {
		g.Log.move(g, from, min(to, Home))
	}
	g.Bases &^= 1 << from
	g.play.moved = true
	if to >= Home {
		g.score(&g.on[from])
		return
	}
	g.on[to] = g.on[from]
	g.Bases |= 1 << to
}

func (g *Game) strand(from Base) {
	if from == Plate && !g.play.abandoned {
		g.half.stranded++
	}
}

// Retire puts out a runner or the batter.
func (g *Game) Retire(base Base) {
	if g.Over {
		g.strand(base)
		return
	}
	if g.Log != nil {
		g.Log.retire(g, base)
	}
	g.Bases &^= 1 << base
	g.Outs++
	g.Outing.Outs++
	g.play.outs++
	g.Over = g.Outs == 3
}

// ForceOut retires a runner on a fielder's choice. Rule 9.16(g): his pitcher
// stays responsible for as many runners as before.
func (g *Game) ForceOut(base Base) {
	charged := g.on[base].charged
	g.Retire(base)
	for behind := base - 1; behind < base; behind-- {
		if behind == Plate || g.Bases.Has(behind) {
			g.on[behind].charged, charged = charged, g.on[behind].charged
		}
	}
}

// AdvanceRunners moves every runner up the same number of bases.
func (g *Game) AdvanceRunners(bases Base) {
	for base := g.Bases.Lead(); base > Plate; base-- {
		if g.Bases.Has(base) {
			g.Move(base, base+bases)
		}
	}
}

// AwardFirst sends the batter to first, and up a base those whom he forces.
func (g *Game) AwardFirst() {
	for base := Third; base > Plate; base-- {
		if g.Bases.Forced(base) {
			g.Move(base, base+1)
		}
	}
	g.Move(Plate, First)
}
