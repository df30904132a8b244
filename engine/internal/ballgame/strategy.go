package ballgame

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The managers' calls that any game may ask for.

// Leaning scales the manager's urge to call a play.
type Leaning uint8

// Ordinary is the leaning toward an average player.
const Ordinary Leaning = 8

// Leanings are what a batter's card says to the managers.
type Leanings struct{ Danger, Bunter, Contact Leaning }

// Sign is a manager's call before a batter.
type Sign uint8

// The signs. The defense gives the first, and the offense the others.
const (
	NoSign Sign = iota
	WalkSign
	BuntSign
	HitAndRunSign
)

// hitAndRunShare is the chance of a hit and run in a spot for one, for each
// steal attempt that the club makes in a game. Play-by-play does not record
// the call; this makes about one steal attempt in twenty come from it.
const hitAndRunShare = bb.One / 16

// urges are a club's chances of each call in a usual spot with an ordinary batter, in parts of urgeUnit.
type urges struct{ walk, bunt, pitcherBunt, hitAndRun int }

func urgesOf(plan *schemas.Club) urges {
	parts := func(chance bb.Fixed) int { return int(min(max(chance, 0), 1000*bb.One) * urgeUnit / bb.One) }
	return urges{parts(plan.IntentionalWalks.Urge), parts(plan.Bunts.Urge), parts(plan.PitcherBunts.Urge), parts(plan.Running.Times(hitAndRunShare))}
}

// urgeUnit times signScale is the faces of a hunch.
const urgeUnit = 1 << 32 / bb.Fixed(signScale)

const signScale = usual * int(Ordinary)

// MaySign is false when Sign is sure to give none on this throw, as it nearly always is.
func (g *Game) MaySign(throw Throw) bool {
	book, state, s := g.book, g.BaseOutState(), g.Stance
	return throw.hunch() < g.Outing.walkUrge*s.danger*int(book.walk[1][state])+s.bunt*int(book.mayBunt[state])+s.hitAndRun*int(book.hitAndRun[state])
}

// Sign decides which play the managers put on.
func (g *Game) Sign(throw Throw) Sign {
	offense, book, state := g.Offense, g.book, g.BaseOutState()
	walk := g.Outing.walkUrge * g.danger * int(book.walk[Count(after[offense.up&15] == offense.pitcherSlot)&1][state])
	bunt := offense.Club.urges.bunt * int(g.leanings.Bunter) * int(book.bunt[state])
	if g.PitcherBats() {
		walk, bunt = 0, offense.Club.urges.pitcherBunt*signScale*Count(book.mayBunt[state] > 0)
	}
	switch die := throw.hunch(); {
	case die < walk:
		return WalkSign
	case die < walk+bunt:
		return BuntSign
	case die < walk+bunt+g.hitAndRun*int(book.hitAndRun[state]):
		return HitAndRunSign
	}
	return NoSign
}

// Leanings returns the batter's.
func (g *Game) Leanings() Leanings { return g.leanings }

// Close reports whether the game is within a run from the seventh inning on.
func (g *Game) Close() bool { return g.book.close }

// InfieldIn reports whether the defense cannot afford the run on third.
func (g *Game) InfieldIn() bool { return g.In(g.book.infieldIn) }

// breakEven is the tenths of a chance that a runner needs, to third or home and
// by the outs. It comes from run expectancy.
var breakEven = [2][4]int{{8, 7, 9}, {9, 7, 5}}

// Sends makes a coach's decision, given the tenths of a chance that the runner is safe.
func (g *Game) Sends(to Base, safe int) bool {
	return safe+g.About(g.daring) >= breakEven[Count(to == Home)&1][g.Outs&3]
}
