package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// historyMakerSheet settles the steals that the strategy roll calls, pickoffs and hit locations.
type historyMakerSheet struct {
	*game.Game
	*historyMaker
}

func (h *historyMaker) NewSheet() game.Sheet        { return &historyMakerSheet{historyMaker: h} }
func (h *historyMakerSheet) BeginGame(g *game.Game) { h.Game = g }
func (h *historyMakerSheet) Clone(g *game.Game) game.Sheet {
	return &historyMakerSheet{g, h.historyMaker}
}

// The charts keep nothing between plays, and leave the game its other steals and its balls in play.

func (h *historyMakerSheet) Offers(game.Choice) bool  { return false }
func (h *historyMakerSheet) Substituted()             {}
func (h *historyMakerSheet) Steal(scoring.Base) bool  { return false }
func (h *historyMakerSheet) InPlay(game.Contact) bool { return false }

func (h *historyMakerSheet) Play(c game.Choice) bool {
	if c.Call != game.Steal || c.Base != first || !strategyApplies(h.Bases, h.Outs) {
		return false
	}
	dice := rollThree(&h.Dice)
	if h.Tracing {
		h.Trace(dice.on("Steal resolution"))
	}
	if h.safe(dice) {
		h.Game.Steal(first)
	} else {
		h.CatchStealing(first)
	}
	h.Resume()
	return true
}

// safe reads the steal resolution chart, and on a close play the Runner Safe? chart.
func (h *historyMakerSheet) safe(dice threeDice) bool {
	if !h.charts.ClosePlay().Has(dice.total()) {
		return h.charts.Stolen.Has(dice.total())
	}
	runner, catcher := h.players.of(h.Runners[first]), h.players.of(h.Fielder(bb.C))
	faces := h.charts.RunnerSafe[runner.runner][catcher.catcher]
	if h.Tracing {
		h.Tracef("Runner Safe? Against %s (catching %s) he is safe on a silver die up to %d", h.Fielder(bb.C).Name, catcher.Catching, faces)
	}
	return dice.silver <= faces
}

// PickOff reads the 2-6-6 chart, which may score the out as caught stealing.
func (h *historyMakerSheet) PickOff(base scoring.Base) bool {
	if base != first || h.Bases.Has(second) {
		return false
	}
	runner := h.players.of(h.Runners[first])
	die, faces := rollDie(&h.Dice), h.charts.Pickoff[runner.runner]
	if h.Tracing {
		h.Tracef("2-6-6 chart: die %d; %s (running %s) is picked off on a die up to %d", die, h.Runners[first].Name, runner.Running, faces)
	}
	pickedOff := die <= faces
	if pickedOff && die == 6 {
		shows := rollDecider(&h.Dice)
		if pickedOff = shows == bullet; h.Tracing {
			h.Trace(shows.on("2-6-6 chart"))
		}
	}
	if !pickedOff {
		h.CatchStealing(first)
	}
	return !pickedOff
}

// Locate reads the hit-location chart.
func (h *historyMakerSheet) Locate(outfield bool) bb.Position {
	die := rollDie(&h.Dice)
	fielder := h.charts.Location(h.PitcherColumn == bb.VsLeft, outfield, die)
	if h.Tracing {
		h.Tracef("Hit-location chart: die %d goes to %s", die, fielder)
	}
	return fielder
}
