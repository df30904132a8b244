// Package manager makes a club's decisions in any tabletop game. He sees what a
// person would: the state of the game, the cards, the league's charts of habits,
// and the club's sheet of roles and playing time.
package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Manager runs one club through one replay. Like a replayer with a usage sheet,
// he steers each man toward his real playing time.
type Manager struct {
	// Dice are his own, so that a different decision does not shift the game's.
	Dice game.Dice
	plan *Plan
	usage

	// The rest is for today's game.
	side    *game.Side
	today   bb.Date
	warmsUp bool
	planned outingPlan
	leash   leash
	// maySwitch says that he has just brought in a reliever.
	maySwitch bool
	batter    batterUp
	// roll is for the pitcher's chart. It lasts until the next batter, so that a pinch hitter changes the odds and not the dice.
	roll bb.Fixed
	// benchDone says that he has finished with his bench for this batter.
	benchDone bool
}

// batterUp tells one turn at bat from the next.
type batterUp struct {
	inning int
	bottom bool
	slot   game.Slot
}

// New returns the manager on opening day.
func New(plan *Plan) *Manager {
	return &Manager{plan: plan, usage: newUsage(plan)}
}

// BeginGame plans a game whose first batter is up.
func (m *Manager) BeginGame(v game.View, side int, dice game.Dice) {
	m.Dice, m.side, m.today = dice, &v.Sides[side], v.Fixture.Date
	m.warmsUp, m.planned, m.batter, m.maySwitch = v.Offers(game.Choice{Call: game.WarmUp}), outingPlan{}, batterUp{}, false
	if m.plan.format1 {
		m.planLeash()
	}
}

// Decide implements [game.Manager].
func (m *Manager) Decide(v game.View, d game.Decision) game.Choice {
	if up := (batterUp{v.Inning, v.Bottom, v.Offense.Up}); up != m.batter {
		m.batter, m.roll, m.benchDone = up, m.Dice.Fraction(), false
	}
	switch d.Kind {
	case game.Fielding:
		return m.inTheField(v)
	case game.Batting:
		return m.atBat(v)
	case game.Coaching:
		return m.coach(v)
	case game.Replacing:
		return m.replace(v)
	}
	return v.Suggest()
}

func (m *Manager) lead(v game.View) int { return m.side.Runs - v.Sides[1-m.side.Number].Runs }

// reliefRole is that of a man who would relieve now.
func (m *Manager) reliefRole(v game.View) habits.Role {
	return habits.ReliefRole(v.InningsLeft(), m.lead(v), v.Outs, v.Bases)
}

// inTheField makes changes and calls before a batter, and not in the middle of one.
func (m *Manager) inTheField(v game.View) game.Choice {
	if !v.Called {
		if c, ok := m.changeFielder(v); ok {
			return m.bringIn(c, habits.Defense)
		}
		if m.wantsReliever(v) {
			if p := m.pickReliever(v, game.ToRelieve); p != nil {
				return m.relieve(v, p)
			} else if m.side.NeedsPitcher {
				return firstLegal(v, game.Relieve)
			}
		}
		if p := m.toWarmUp(v); p != nil {
			return game.Choice{Call: game.WarmUp, Player: p}
		}
	}
	return game.Choice{Call: m.defensiveCall(v)}
}

func (m *Manager) changeFielder(v game.View) (c game.Choice, ok bool) {
	switch {
	case m.maySwitch:
		m.maySwitch = false
		return m.doubleSwitch(v)
	case !v.LeadsOff || m.benchDone || v.InningsLeft() > habits.BenchInnings:
		return c, false
	}
	if c, ok = m.coverPosition(v); !ok {
		c, ok = m.defensiveSubstitute(v)
	}
	m.benchDone = !ok
	return c, ok
}

func (m *Manager) atBat(v game.View) game.Choice {
	if v.Called {
		return m.offensiveCall(v)
	}
	if p := m.toWarmUp(v); p != nil {
		return game.Choice{Call: game.WarmUp, Player: p}
	}
	if !m.benchDone {
		if c, ok := m.pinchRunner(v); ok {
			return m.bringIn(c, habits.PinchRunner)
		}
		m.benchDone = true
		if p := m.pinchHitter(v); p != nil {
			return m.bringIn(game.Choice{Call: game.PinchHit, Player: p}, habits.PinchHitter)
		}
	}
	return m.offensiveCall(v)
}

func (m *Manager) pinchHitter(v game.View) *game.Player {
	if m.side.Up == m.side.PitcherSlot {
		return m.hitForPitcher(v)
	}
	return m.hitForFielder(v)
}

// replace takes anyone who is allowed, if the bench or the bullpen has nobody.
func (m *Manager) replace(v game.View) game.Choice {
	c := game.Choice{Call: game.PinchHit}
	if m.side == v.Defense {
		c = game.Choice{Call: game.Relieve, Player: m.pickReliever(v, game.ToRelieveAtOnce)}
	} else if c.Player = m.fielderFor(v, m.side.Positions[m.side.Up]); c.Player == nil {
		c.Player = m.fielderFor(v, bb.DH)
	}
	if v.Legal(c) {
		return c
	}
	return firstLegal(v, c.Call)
}

func firstLegal(v game.View, call game.Call) game.Choice {
	choices := v.Choices()
	return choices[slices.IndexFunc(choices, func(c game.Choice) bool { return c.Call == call })]
}
