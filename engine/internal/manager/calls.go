package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A play's odds are the club's rate for it, scaled for the batter and for the spot. The compiler fits the first two.

// hitAndRunShare is the rate of the hit and run, for each steal attempt that the
// club makes in a game. Play-by-play does not record the call; this makes about
// one steal attempt in twenty come from it.
const hitAndRunShare = bb.One / 16

// buntHitChance is how often a fast man who bunts well tries it with the bases empty.
const buntHitChance = bb.One / 50

func (m *Manager) defensiveCall(v game.View) game.Call {
	switch {
	case v.Bases.ScoringPosition() && !v.InfieldIn && wantsInfieldIn(v):
		return game.InfieldIn
	// With a double play to end the inning, the middle infielders stay back for it.
	case v.Bases.Has(scoring.First) && runMatters(v) && v.Legal(game.Choice{Call: game.CornersIn}):
		return game.CornersIn
	// Box Seat's manual advises this from the eighth, with a one-run lead.
	case v.InningsLeft() <= 1 && v.Lead() == -1 && v.Legal(game.Choice{Call: game.GuardLines}):
		return game.GuardLines
	case v.Bases.ScoringPosition() && m.walksBatter(v):
		return game.IntentionalWalk
	}
	return game.Pitch
}

// runMatters reports whether there is a run on third that the defense cannot afford.
func runMatters(v game.View) bool {
	return v.Bases.Has(scoring.Third) && v.InningsLeft() <= 3 && v.Lead() >= -1 && v.Lead() <= 2
}

// wantsInfieldIn is for such a run, with no double play to end the inning.
func wantsInfieldIn(v game.View) bool {
	return runMatters(v) && (v.Outs == 0 || v.Outs == 1 && !v.Bases.Has(scoring.First))
}

func (m *Manager) walksBatter(v game.View) bool {
	if v.PitcherBats() {
		return false
	}
	batter := callRate(v.Batter.Member.IntentionalWalks, v.Batter.Weights[v.BatterColumn].Walk)
	rate := m.plan.club.Plan.IntentionalWalks.Urge.Times(batter)
	if m.plan.format1 {
		return !v.Called && m.Dice.Chance(rate.Times(usualWalkSpot(v)))
	}
	return v.Bases != scoring.Loaded && m.Dice.Chance(chanceOf(rate, m.walkPoints(v)))
}

// chanceOf is for a play with a usual rate, whose odds the points move.
func chanceOf(rate bb.Fixed, points habits.Points) bb.Fixed {
	odds := rate.Times(habits.Odds(points))
	return odds.Over(odds + bb.One)
}

// callRate is a batter's weight for a play: his own habit, or else what his card suggests.
func callRate(own *schemas.Habit, card game.Weight) bb.Fixed {
	if own != nil {
		return own.Urge
	}
	return bb.Ratio(int64(card), int64(game.Ordinary))
}

func (m *Manager) offensiveCall(v game.View) game.Choice {
	switch {
	// With one out, waiting for the next batter is least likely to bring him in.
	case v.InfieldIn && v.Outs == 1 && v.Legal(game.Choice{Call: game.RunOnContact}):
		return game.Choice{Call: game.RunOnContact}
	case v.Called:
		return game.Choice{Call: game.Swing}
	case v.Bases == 0:
		if v.Batter.BuntsForHits && v.Outs < 2 && !v.PitcherBats() && m.onTheLine(v) && m.Dice.Chance(buntHitChance) {
			return game.Choice{Call: game.Bunt}
		}
		return game.Choice{Call: game.Swing}
	case v.Outs < 2 && !v.Bases.Has(scoring.Third):
		roll, bunt := m.Dice.Fraction(), m.buntChance(v)
		if roll < bunt {
			return game.Choice{Call: game.Bunt}
		}
		if roll < bunt+m.hitAndRunChance(v) {
			return game.Choice{Call: game.HitAndRun}
		}
	}
	return v.Suggest()
}

func (m *Manager) buntChance(v game.View) bb.Fixed {
	club := m.plan.club.Plan
	if v.PitcherBats() {
		return club.PitcherBunts.Urge
	}
	rate := club.Bunts.Urge.Times(callRate(v.Batter.Member.Bunts, v.Batter.Weights[v.BatterColumn].Bunt))
	if m.plan.format1 {
		return rate.Times(usualBuntSpot(v))
	}
	if !m.onTheLine(v) || v.Outs == 1 && v.Offense.Up.Next() == v.Offense.PitcherSlot && !v.Offense.Club.TwoWay {
		// The chart gives even these a small chance, which at the table looks like a mistake.
		return 0
	}
	return chanceOf(rate, m.buntPoints(v))
}

func (m *Manager) hitAndRunChance(v game.View) bb.Fixed {
	if v.Bases != scoring.OnFirst || v.Lead() < -1 || v.Lead() > 3 {
		return 0
	}
	return m.plan.club.Plan.Running.Times(hitAndRunShare).Times(callRate(nil, v.Batter.Weights[v.BatterColumn].HitAndRun))
}

// coach follows the break-even rule. Only a set of format 1 has any daring.
func (m *Manager) coach(v game.View) game.Choice {
	need := common.BreakEvenAtThird[v.Outs]
	if v.Try.To == scoring.Home {
		need = common.BreakEvenAtHome[v.Outs]
	}
	if tenths := (v.Try.Safe + 5) / 10; tenths+m.Dice.About(m.plan.daring) >= need {
		return game.Choice{Call: game.Send}
	}
	return game.Choice{Call: game.Hold}
}
