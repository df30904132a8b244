package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// quantumTactics is Quantum Baseball's optional plays. The sheet says how a play
// turns out and not when to call it, so the club's own manager calls those that he knows.
type quantumTactics struct{ players teamSheets }

// The chances, in a spot for each, of the plays that he does not know. No source
// records the calls; these keep each as rare as it is at the park.
const (
	buntSingleChance = bb.One / 100
	squeezeChance    = bb.One / 20
	stealHomeChance  = bb.One / 100
	// cornersChance is the hit and run with men on first and third.
	cornersChance = bb.One / 50
)

type quantumManager struct {
	quantumTactics
	own  game.Manager
	dice *game.Dice
}

func (q quantumTactics) Manager(own game.Manager, dice *game.Dice, _ *trials.Strategy) game.Manager {
	return &quantumManager{q, own, dice}
}

func (quantumTactics) Count(*trials.Strategy, *game.Play) {}

func (m *quantumManager) Decide(v game.View, d game.Decision) game.Choice {
	c := m.own.Decide(v, d)
	if !isCall(v, c) {
		return c
	}
	batter, onThird := v.Batter.Weights[v.BatterColumn], v.Bases.Has(third)
	switch {
	case v.Bases == 0 && m.active(v.Batter) && m.dice.Chance(buntSingleChance),
		onThird && v.Outs == 1 && (v.PitcherBats() || v.Close() && batter.Bunt >= game.Ordinary) && m.dice.Chance(squeezeChance):
		return game.Choice{Call: game.Bunt}
	case v.Bases == scoring.OnFirst|scoring.OnThird && v.Outs < 2 && batter.HitAndRun >= game.Ordinary && m.dice.Chance(cornersChance):
		return game.Choice{Call: game.HitAndRun}
	case onThird && v.Outs == 2 && m.active(v.Runners[third]) && m.dice.Chance(stealHomeChance):
		return game.Choice{Call: game.Steal, Base: third}
	case v.Bases == 0 || c.Base == third:
		// The game's own bunt for a hit and steal of home give way to the sheet's.
		return game.Choice{Call: game.Swing}
	}
	return c
}

func (q quantumTactics) active(p *game.Player) bool {
	running := q.players.of(p).Running
	return running == hmb.Active || running == hmb.DoubleActive
}
