package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// The plays that are the same in every game.
var (
	BatterOut = NewPlay(func(g *Game) { g.Finish(Out, Plate) })
	StruckOut = NewPlay(func(g *Game) { g.Finish(Strikeout, Plate) })
	Walked    = NewPlay(func(g *Game) { g.AwardFirst(Walk) })
	HitBatter = NewPlay(func(g *Game) { g.AwardFirst(HitByPitch) })
	Homered   = NewPlay((*Game).HitHomeRun)
	Tripled   = NewPlay(func(g *Game) {
		result := g.HitValue(Triple)
		g.AdvanceRunners(3)
		g.Finish(result, Third)
	})
	sacrificed = NewPlay(func(g *Game) {
		g.Retire(Plate)
		g.AdvanceRunners(1)
		g.End(SacrificeBunt)
	})
	walkedOnPurpose = NewPlay(func(g *Game) { g.AwardFirst(IntentionalWalk) })
	// muffed is by the bases that the error is worth, less one.
	muffed = [2]*Play{muffedFor(1), muffedFor(2)}
)

func muffedFor(bases Base) *Play {
	return NewPlay(func(g *Game) {
		g.AdvanceRunners(bases)
		g.Finish(OnError, bases)
	})
}

// ReachOnError plays a ball that should have been an out, for one base or two.
func (g *Game) ReachOnError(fielder bb.Position, bases Base) {
	g.Muff(fielder)
	g.Play(muffed[(bases-1)&1])
}

// WalkOnPurpose awards an intentional walk.
func (g *Game) WalkOnPurpose() {
	g.Outing.IBB++
	g.Play(walkedOnPurpose)
}

// FieldersChoice gets a runner, and the batter too if it is doubled. All who are left move up.
func (g *Game) FieldersChoice(base Base, doubled bool) {
	if g.ForceOut(base); !doubled {
		g.AdvanceRunners(1)
		g.Finish(Out, First)
		return
	}
	g.Retire(Plate)
	g.AdvanceRunners(1)
	g.End(GroundedIntoDP)
}
