package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/habits"
)

// Clone returns a manager with his own copy of the usage sheet.
func (m *Manager) Clone() *Manager {
	c := *m
	c.players = slices.Clone(m.players)
	return &c
}

// Restore enters on the usage sheet a game that [game.Game.Restore] has set from a box score.
func (m *Manager) Restore(v game.View, side int, box *boxscore.Side) {
	m.side, m.today = &v.Sides[side], v.Fixture.Date
	for _, line := range box.Batting {
		if role, err := habits.RoleNamed(line.Role); err == nil {
			m.bringIn(game.Choice{Player: m.side.Club.Player(line.Player)}, role)
		}
	}
	for _, line := range box.Pitching[1:] {
		p := m.side.Club.Player(line.Player)
		role, err := habits.RoleNamed(line.Role)
		if err != nil {
			// A typed box score does not say when he came in, so he is charged where he is most owed.
			owed := m.players[p.Place].owed[:habits.PinchHitter]
			role = habits.Role(slices.Index(owed, slices.Max(owed)))
		}
		m.bringIn(game.Choice{Player: p}, role)
	}
	m.EndGame(v)
}

// LiftBatter returns a pinch hitter for a batter who must leave, if there is one.
// It prefers a man who leaves the position covered.
func (m *Manager) LiftBatter(v game.View) (c game.Choice, ok bool) {
	for _, covering := range []bool{true, false} {
		p := m.pickFromBench(v, habits.PinchHitter, true, func(p *playerPlan) bool {
			return v.Legal(game.Choice{Call: game.PinchHit, Player: p.Player}) && (!covering || m.canCover(v, m.side.Up, p))
		})
		if p != nil {
			return m.bringIn(game.Choice{Call: game.PinchHit, Player: p}, habits.PinchHitter), true
		}
	}
	return c, false
}

// LiftPitcher returns a reliever for a pitcher who must leave, if there is one.
func (m *Manager) LiftPitcher(v game.View) (c game.Choice, ok bool) {
	if p := m.pickReliever(v, game.ToRelieve); v.Legal(game.Choice{Call: game.Relieve, Player: p}) {
		return m.relieve(v, p), true
	}
	// Failing the bullpen, a starter who is allowed to will do.
	for _, p := range m.side.Club.Players {
		if !p.Everyday() && v.Legal(game.Choice{Call: game.Relieve, Player: p}) {
			return m.relieve(v, p), true
		}
	}
	return c, false
}
