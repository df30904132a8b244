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
func (b Bases) Has(base Base) bool { return b&(1<<(base&7)) != 0 }

// Runners counts the runners.
func (b Bases) Runners() int { return bits.OnesCount8(uint8(b)) }

// Lead returns the lead runner's base, or Plate when there is none.
func (b Bases) Lead() Base { return Base(bits.Len8(uint8(b|1)) - 1) }

// Forced reports whether the batter forces the runner off the base.
func (b Bases) Forced(base Base) bool {
	behind := Bases(2<<(base&7) - 2)
	return b&behind == behind
}

// ScoringPosition reports whether a runner is on second or third.
func (b Bases) ScoringPosition() bool { return b >= OnSecond }

func (b Bases) situation() bb.BaseSituation { return bb.BaseSituation(min(b, OnSecond) >> First) }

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
	g.on[base] = g.Outing.charge | g.Offense.Order[slot].stances[0][0].legs | runner(slot)
	g.Bases |= 1 << base
	g.pitch()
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
	g.Bases &^= 1 << (from & 7)
	g.play.moved = true
	if to >= Home {
		g.score(g.on[from&7])
		return
	}
	g.on[to] = g.on[from&7]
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
	g.Bases &^= 1 << (base & 7)
	g.Outs++
	g.Outing.Outs++
	g.play.outs++
	g.play.eventful = true
	g.Over = g.Outs == 3
}

// ForceOut retires a runner on a fielder's choice. Rule 9.16(g): his pitcher
// stays responsible for as many runners as before.
func (g *Game) ForceOut(base Base) {
	pitcher := g.on[base] & charged
	g.Retire(base)
	for behind := base - 1; behind < base; behind-- {
		if r := &g.on[behind]; behind == Plate || g.Bases.Has(behind) {
			*r, pitcher = *r&^charged|pitcher, *r&charged
		}
	}
}

// Run moves all the runners at once, given where the man on each base would go.
func (g *Game) Run(fromFirst, fromSecond, fromThird Base) {
	// Of the places that a runner can go, only those from Home on have this bit.
	reach := Bases(fromFirst&Home)>>1 | Bases(fromSecond&Home) | Bases(fromThird&Home)<<1
	for scorers := g.Bases & reach; scorers != 0 && !g.Over; {
		lead := scorers.Lead() & 3
		if g.Log != nil {
			g.Log.move(g, lead, Home)
		}
		scorers, g.Bases = scorers&^(1<<lead), g.Bases&^(1<<lead)
		g.score(g.on[lead])
	}
	if g.Over {
		return
	}
	if g.Log != nil {
		g.Log.run(g, fromFirst, fromSecond)
	}
	// An empty base sends its nobody past third, which spares a branch for each.
	bases := uint(g.Bases)
	fromSecond = (fromSecond | Base(^bases&uint(OnSecond))) & 7
	fromFirst = (fromFirst | Base(^bases&uint(OnFirst)<<1)) & 7
	g.on[fromSecond] = g.on[Second]
	g.on[fromFirst] = g.on[First]
	g.Bases = (g.Bases&OnThird | 1<<fromSecond | 1<<fromFirst) & Loaded
}

// AdvanceRunners moves every runner up the same number of bases.
func (g *Game) AdvanceRunners(bases Base) {
	if g.Bases != 0 {
		g.Run(First+bases, Second+bases, Third+bases)
	}
}

// AwardFirst sends the batter to first, and up a base those whom he forces,
// and records the result.
func (g *Game) AwardFirst(result Result) {
	if g.Bases.Has(First) {
		g.Run(Second, Second+1, Third+Base(Count(g.Bases == Loaded)))
	}
	g.Finish(result, First)
}

// Finish puts the batter on an open base, or out if it is Plate, and records
// the result. The runners have moved already.
func (g *Game) Finish(result Result, base Base) {
	if g.Over {
		g.strand(Plate)
		g.End(result)
		return
	}
	if g.Log != nil {
		g.Log.finish(g, base)
	}
	out := Count(base == Plate)
	g.on[base&7] = g.on[Plate]
	g.Bases |= 1 << (base & 7) & Loaded
	g.Outs += out
	g.Outing.Outs += out
	g.play.outs += int8(out)
	g.Over = g.Outs == 3
	g.End(result)
}
