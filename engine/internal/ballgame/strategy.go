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

// signs holds a number for each of the three signs, so far apart that one
// multiplication of a batter's urges by a spot's weights adds up all three products.
type signs uint64

const (
	signsApart = 22
	// An urge is the chance for each unit of weight, in 4,096ths.
	urgeBits = 12
)

// most returns the urges for a batter, rounded up. A pitcher's bunt is the larger of two.
func (u urges) most(l Leanings, walkUrge int, pitches bool) signs {
	round := func(hunches int) signs { return signs(min((hunches+1<<(32-urgeBits)-1)>>(32-urgeBits), 1<<urgeBits)) }
	bunt := max(u.bunt*int(l.Bunter), Count(pitches)*u.pitcherBunt*signScale)
	return round(walkUrge*int(l.Danger)) | round(bunt)<<signsApart | round(u.hitAndRun*int(l.Contact))<<(2*signsApart)
}

// most returns the weights in the opposite order: with the pitcher on deck for a
// walk, and at least 1 wherever he would bunt.
func (w signWeights) most() signs {
	return signs(w.hitAndRun) | signs(max(w.bunt, w.pitcherBunt))<<signsApart | signs(w.walk[1])<<(2*signsApart)
}

// MaySign is false when Sign is sure to give none on this throw, as it nearly always is.
func (g *Game) MaySign(batter *Stance, throw Throw) bool {
	return signs(throw.hunch()>>(32-urgeBits)) < batter.urges*g.book.signs.most[g.BaseOut%NumStates]>>(2*signsApart)
}

// Sign decides which play the managers put on.
func (g *Game) Sign(throw Throw) Sign {
	if !g.MaySign(g.Stance, throw) {
		return NoSign
	}
	offense, weights, pitcher := g.Offense, &g.book.signs.exact[g.BaseOut%NumStates], Count(g.PitcherBats())
	urges := &offense.Club.urges
	walk := g.Defense.Club.urges.walk * int(g.leanings.Danger) * int(weights.walk[Count(after[g.up].slot() == offense.pitcherSlot)&1]) * (1 - pitcher)
	bunt := [2]int{urges.bunt * int(g.leanings.Bunter) * int(weights.bunt), urges.pitcherBunt * signScale * int(weights.pitcherBunt)}[pitcher&1]
	switch die := throw.hunch(); {
	case die < walk:
		return WalkSign
	case die < walk+bunt:
		return BuntSign
	case die < walk+bunt+urges.hitAndRun*int(g.leanings.Contact)*int(weights.hitAndRun):
		return HitAndRunSign
	}
	return NoSign
}

// Leanings returns the batter's.
func (g *Game) Leanings() Leanings { return g.leanings }

// Close reports whether the game is within a run from the seventh inning on.
func (g *Game) Close() bool { return g.book.close }

// OneRunDown reports whether the batting club trails by one from the eighth inning on.
func (g *Game) OneRunDown() bool { return g.book.oneRunDown }

// InfieldIn reports whether the defense cannot afford the run on third.
func (g *Game) InfieldIn() bool { return g.In(g.book.infieldIn) }

// breakEven is the tenths of a chance that a runner needs, to third or home and
// by the outs. It comes from run expectancy.
var breakEven = [2][4]int{{8, 7, 9}, {9, 7, 5}}

// Sends makes a coach's decision on the throw's hunch, given the tenths of a chance that the runner is safe.
func (g *Game) Sends(to Base, outs, safe int, throw Throw) bool {
	return safe+g.daring.about(throw) >= breakEven[to/Home&1][outs&3]
}
