package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// historyMaker plays David Gambrill's charts.
type historyMaker struct {
	*ballgame.Game
	charts  hmb.Charts
	players teamSheets
}

// The charts keep nothing between plays, and leave the host its own steals and balls in play.
func (h *historyMaker) BeginGame()                {}
func (h *historyMaker) Substituted()              {}
func (h *historyMaker) Steal(ballgame.Base) bool  { return false }
func (h *historyMaker) InPlay(ballgame.Ball) bool { return false }

// threeDice is a roll of the black, white and silver dice.
type threeDice struct{ black, white, silver int }

func (d threeDice) total() int { return d.black + d.white }

func (h *historyMaker) die() int { return h.Roll(6) + 1 }

func (h *historyMaker) rollThree(chart string) threeDice {
	dice := threeDice{h.die(), h.die(), h.die()}
	if h.Tracing() {
		h.Tracef("%s: black die %d, white die %d, silver die %d", chart, dice.black, dice.white, dice.silver)
	}
	return dice
}

func (h *historyMaker) rollDecider(chart string) (bullet bool) {
	bullet = h.Roll(2) == 0
	if h.Tracing() {
		h.Tracef("%s: decider die %s", chart, map[bool]string{true: "bullet", false: "blank"}[bullet])
	}
	return bullet
}

// Call makes the strategy roll, with a runner on first and under two outs.
func (h *historyMaker) Call(host ballgame.Host) (done bool) {
	if !h.Bases().Has(first) || h.Outs() == 2 {
		return host.PlayOwnCalls()
	}
	batter, runner, catcher := h.players.of(h.Batter), h.players.of(h.Runner(first)), h.players.of(h.Fielder(bb.C))
	secondOpen := !h.Bases().Has(second)
	if h.Strategy.BuntSpots[batter.bunter]++; secondOpen {
		h.Strategy.StealSpots[runner.runner][catcher.catcher]++
	}
	dice := h.rollThree("Strategy roll")
	switch bullet := h.rollDecider("Strategy roll"); {
	case bullet && h.charts.HitAndRun.Has(dice.total()):
		host.StartRunners()
	case bullet && h.charts.CheckBunt.Has(dice.total()) && h.bunts(batter, dice.silver):
		return h.bunt(host, batter)
	case !bullet && secondOpen && h.goes(runner, dice.total()):
		h.resolveSteal(runner, catcher, h.rollThree("Steal resolution"))
		return !h.Resume()
	}
	return false
}

func (h *historyMaker) bunts(batter *qualities, silver int) bool {
	if h.Tracing() {
		h.Tracef("Bunt chart: %s (running %s, batting %s) bunts on a silver die up to %d", h.Batter.Name, batter.Running, batter.Batting, h.charts.Bunt[batter.bunter])
	}
	return silver <= h.charts.Bunt[batter.bunter]
}

func (h *historyMaker) bunt(host ballgame.Host, batter *qualities) (done bool) {
	before, _ := h.Batter.Batting.Line(bb.SplitAll)
	done = host.PlayBunt()
	after, _ := h.Batter.Batting.Line(bb.SplitAll)
	h.Strategy.Bunts++
	h.Strategy.Sacrifices[batter.bunter] += after[ballgame.SacrificeBunt] - before[ballgame.SacrificeBunt]
	return done
}

func (h *historyMaker) goes(runner *qualities, total int) bool {
	if h.Tracing() {
		h.Tracef("Steal attempt chart: %s (running %s) goes on %s", h.Runner(first).Name, runner.Running, h.charts.Attempt[runner.runner])
	}
	return h.charts.Attempt[runner.runner].Has(total)
}

func (h *historyMaker) resolveSteal(runner, catcher *qualities, dice threeDice) {
	safe := h.charts.Stolen.Has(dice.total())
	if h.charts.ClosePlay().Has(dice.total()) {
		number := h.charts.RunnerSafe[runner.runner][catcher.catcher]
		if safe = dice.silver <= number; h.Tracing() {
			h.Tracef("Runner Safe? Against %s (catching %s) he is safe on a silver die up to %d", h.Fielder(bb.C).Name, catcher.Catching, number)
		}
	}
	if safe {
		h.Strategy.Steals[runner.runner]++
		h.Game.Steal(first)
	} else {
		h.Strategy.Caught[runner.runner]++
		h.CatchStealing(first)
	}
}

// PickOff reads the 2-6-6 chart, which may score the out as caught stealing.
func (h *historyMaker) PickOff(base ballgame.Base) bool {
	if base != first || h.Bases().Has(second) {
		return false
	}
	runner := h.players.of(h.Runner(first))
	die, faces := h.die(), h.charts.Pickoff[runner.runner]
	if h.Tracing() {
		h.Tracef("2-6-6 chart: die %d; %s (running %s) is picked off on a die up to %d", die, h.Runner(first).Name, runner.Running, faces)
	}
	if die <= faces && (die < 6 || h.rollDecider("2-6-6 chart")) {
		return false
	}
	h.CatchStealing(first)
	return true
}

// Locate reads the hit-location chart.
func (h *historyMaker) Locate(outfield bool) bb.Position {
	die := h.die()
	fielder := h.charts.Location(h.PitcherColumn == bb.VsLeft, outfield, die)
	if h.Tracing() {
		h.Tracef("Hit-location chart: die %d goes to %s", die, fielder)
	}
	return fielder
}
