package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// The manager's calls that any game may ask for. A game passes in what its
// cards say of the men involved, as a Leaning.

// Leaning scales the manager's urge to call a play. Ordinary leaves it alone.
type Leaning int

// Ordinary is the leaning toward an average player.
const Ordinary Leaning = 8

func (g *Game) calls(urge bb.Fixed, leaning Leaning) bool {
	return g.Chance(urge * bb.Fixed(leaning) / bb.Fixed(Ordinary))
}

// Close reports whether the game is within a run from the seventh inning on.
func (g *Game) Close() bool { return g.InningsLeft() <= 2 && g.Lead() >= -1 && g.Lead() <= 1 }

// CallsBunt decides whether the batter sacrifices.
func (g *Game) CallsBunt(bunter Leaning) bool {
	if g.Outs == 2 || g.Bases == 0 || g.Bases.Has(Third) {
		return false
	}
	plan, lead := g.Offense.Club.Plan, g.Lead()
	if g.PitcherBats() {
		return g.Chance(plan.PitcherBunts.Urge)
	}
	switch {
	case lead < -2:
		return false
	case g.Outs == 1:
		bunter /= 8
	case g.Close():
		bunter *= 3
	}
	return g.calls(plan.Bunts.Urge, bunter)
}

// CallsWalk decides whether the batter is walked on purpose. The danger is his
// beside that of the man on deck.
func (g *Game) CallsWalk(danger Leaning) bool {
	if !g.Bases.ScoringPosition() || g.Bases.Has(First) || g.PitcherBats() || g.Lead() < -1 && g.InningsLeft() < 4 {
		return false
	}
	if g.Outs == 0 {
		danger /= 8
	}
	if g.Outs == 2 && (g.Offense.up+1)%9 == g.Offense.pitcherSlot {
		danger *= 4
	}
	if g.Close() {
		danger *= 4
	}
	return g.calls(g.Defense.Club.Plan.IntentionalWalks.Urge, danger)
}

// hitAndRunShare is the chance of a hit and run in a spot for one, for each
// steal attempt that the club makes in a game. Play-by-play does not record
// the call; this makes about one steal attempt in twenty come from it.
const hitAndRunShare = bb.One / 16

// CallsHitAndRun decides whether the runner on first goes with the pitch.
func (g *Game) CallsHitAndRun(contact Leaning) bool {
	return g.Bases == OnFirst && g.Outs < 2 && g.Lead() >= -1 && g.Lead() <= 3 &&
		g.calls(g.Offense.Club.Plan.Running.Times(hitAndRunShare), contact)
}

// InfieldIn reports whether the defense cannot afford the run on third.
func (g *Game) InfieldIn() bool {
	return g.Bases.Has(Third) && g.Outs < 2 && g.InningsLeft() <= 3 && g.Lead() >= -1 && g.Lead() <= 2 &&
		(g.Outs == 0 || !g.Bases.Has(First))
}

// Sends makes a coach's decision, given the tenths of a chance that the runner
// is safe. The break-even points come from run expectancy.
func (g *Game) Sends(to Base, safe int) bool {
	breakEven := [3]int{8, 7, 9}
	if to == Home {
		breakEven = [3]int{9, 7, 5}
	}
	return safe+g.About(g.daring) >= breakEven[g.Outs]
}
