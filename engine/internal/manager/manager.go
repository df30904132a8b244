// Package manager makes a club's decisions in any tabletop game. He sees what a
// person would: the state of the game, what the cards print, and the club's
// sheet of habits and playing time. He never sees a player's real rates.
package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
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
	side     *game.Side
	today    bb.Date
	warmsUp  bool
	pitching pitchingPlan
	// spare is by place in the order.
	spare [9]sparePA
	// outOfPosition says that a pinch hitter is due to take the field where he cannot play.
	outOfPosition bool
}

// New returns the manager on opening day.
func New(plan *Plan) *Manager {
	return &Manager{plan: plan, usage: newUsage(plan)}
}

// BeginGame plans a game whose first batter is up.
func (m *Manager) BeginGame(v game.View, side int, dice game.Dice) {
	m.Dice, m.side, m.today = dice, &v.Sides[side], v.Fixture.Date
	m.warmsUp, m.outOfPosition = v.Offers(game.Choice{Call: game.WarmUp}), false
	m.planOuting()
	m.planPinchHitters()
}

// Decide implements [game.Manager].
func (m *Manager) Decide(v game.View, d game.Decision) game.Choice {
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

// inTheField makes changes and calls before a batter, and not in the middle of one.
func (m *Manager) inTheField(v game.View) game.Choice {
	if !v.Called {
		if m.outOfPosition {
			if c, ok := m.defensiveSubstitute(v); ok {
				return c
			}
		}
		if m.wantsReliever(v) {
			if p := m.pickReliever(v, game.ToRelieve); p != nil {
				return game.Choice{Call: game.Relieve, Player: p}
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

func (m *Manager) atBat(v game.View) game.Choice {
	if !v.Called {
		if p := m.toWarmUp(v); p != nil {
			return game.Choice{Call: game.WarmUp, Player: p}
		}
		if p := m.pinchHitter(v); p != nil {
			return game.Choice{Call: game.PinchHit, Player: p}
		}
	}
	return m.offensiveCall(v)
}

// replace takes anyone who is allowed, if the bench or the bullpen has nobody.
func (m *Manager) replace(v game.View) game.Choice {
	c := game.Choice{Call: game.PinchHit}
	if m.side == v.Defense {
		c = game.Choice{Call: game.Relieve, Player: m.pickReliever(v, game.ToRelieveAtOnce)}
	} else if c.Player = m.pickFromBench(v, m.side.Positions[m.side.Up], game.ToField, true); c.Player == nil {
		c.Player = m.pickFromBench(v, bb.DH, game.ToField, true)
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
