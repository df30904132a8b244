package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/rolls"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// historyMaker is David Gambrill's charts.
type historyMaker struct {
	charts  hmb.Charts
	players teamSheets
}

// strategyApplies is with a runner on first and under two outs. Otherwise the game's own tactics do.
func strategyApplies(bases scoring.Bases, outs int) bool { return bases.Has(first) && outs < 2 }

// threeDice is a roll of the black, white and silver dice.
type threeDice struct{ black, white, silver int }

func rollThree(dice *game.Dice) threeDice {
	return threeDice{rollDie(dice), rollDie(dice), rollDie(dice)}
}
func rollDie(dice *game.Dice) int { return dice.Roll(6) + 1 }

func (d threeDice) total() int { return d.black + d.white }

func (d threeDice) on(chart string) game.Roll {
	die := func(name string, face int) rolls.Die {
		return rolls.Kind{Name: name, Low: 1, High: 6, SixSided: true}.Showing(face)
	}
	return game.Roll{Chart: chart, Dice: []rolls.Die{die("black die", d.black), die("white die", d.white), die("silver die", d.silver)}}
}

// decider is the die that shows a bullet or a blank.
type decider bool

const bullet, blank decider = true, false

func rollDecider(dice *game.Dice) decider { return dice.Roll(2) == 0 }

func (d decider) on(chart string) game.Reading {
	return game.Readingf("%s: decider die %s", chart, map[decider]string{bullet: "bullet", blank: "blank"}[d])
}

type historyMakerManager struct {
	*historyMaker
	own    game.Manager
	dice   *game.Dice
	counts *trials.Strategy
}

func (h *historyMaker) Manager(own game.Manager, dice *game.Dice, counts *trials.Strategy) game.Manager {
	return &historyMakerManager{h, own, dice, counts}
}

func (m *historyMakerManager) Decide(v game.View, d game.Decision) game.Choice {
	c := m.own.Decide(v, d)
	if isCall(v, c) && strategyApplies(v.Bases, v.Outs) {
		return m.strategyRoll(v)
	}
	return c
}

func (m *historyMakerManager) strategyRoll(v game.View) game.Choice {
	batter, runner, catcher := m.players.of(v.Batter), m.players.of(v.Runners[first]), m.players.of(v.Fielder(bb.C))
	secondOpen := !v.Bases.Has(second)
	if m.counts.BuntSpots[batter.bunter]++; secondOpen {
		m.counts.StealSpots[runner.runner][catcher.catcher]++
	}
	dice, shows := rollThree(m.dice), rollDecider(m.dice)
	if v.Tracing() {
		v.Trace(dice.on("Strategy roll"))
		v.Trace(shows.on("Strategy roll"))
	}
	switch {
	case shows == bullet && m.charts.HitAndRun.Has(dice.total()):
		return game.Choice{Call: game.HitAndRun}
	case shows == bullet && m.charts.CheckBunt.Has(dice.total()):
		faces := m.charts.Bunt[batter.bunter]
		if v.Tracing() {
			v.Trace(game.Readingf("Bunt chart: %s (running %s, batting %s) bunts on a silver die up to %d", v.Batter.Name, batter.Running, batter.Batting, faces))
		}
		if dice.silver <= faces {
			return game.Choice{Call: game.Bunt}
		}
	case shows == blank && secondOpen:
		totals := &m.charts.Attempt[runner.runner]
		if v.Tracing() {
			v.Trace(game.Readingf("Steal attempt chart: %s (running %s) goes on %s", v.Runners[first].Name, runner.Running, *totals))
		}
		if totals.Has(dice.total()) {
			return game.Choice{Call: game.Steal, Base: first}
		}
	}
	return game.Choice{Call: game.Swing}
}

func (h *historyMaker) Count(counts *trials.Strategy, p *game.Play) {
	if !strategyApplies(p.Bases, int(p.Outs)) {
		return
	}
	switch runner := h.players.of(p.Runners[first]).runner; {
	case p.Call == game.Bunt:
		if counts.Bunts++; p.Result == scoring.SacrificeBunt {
			counts.Sacrifices[h.players.of(p.Batter()).bunter]++
		}
	case p.Call == game.Steal && p.Advances[first].Cause == scoring.StolenBase:
		counts.Steals[runner]++
	case p.Call == game.Steal && p.Advances[first].Cause == scoring.CaughtStealing:
		counts.Caught[runner]++
	}
}
