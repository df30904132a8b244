package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
)

// pickReliever draws among the rested men by their claim to the role, and in
// mid-inning by their hand too. Failing that it takes a tired man, and then one
// who is not with the club today.
func (m *Manager) pickReliever(v game.View, duty game.Duty) *game.Player {
	role, matchingUp := m.reliefRole(v), m.side == v.Defense && !v.LeadsOff
	allowed := func(p *playerPlan) bool {
		return (!p.positionPlayer || role == habits.Rout || m.plan.club.TwoWay) && m.mayRelieve(v, p, duty)
	}
	claim := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		weight := p.claim(u, role, gamesLeft)
		// A closer comes in for a save whoever is up.
		if matchingUp && (p.Throws == v.Batter.Bats || role == habits.Closing && p.closer == habits.OftenSaves) {
			weight = weight.Times(m.plan.sameHand)
		}
		return int(weight) + 1
	}
	rested := func(p *playerPlan) bool {
		u := &m.players[p.Place]
		// A closer is kept from a role that he never had, and for a close game if he has just pitched.
		kept := p.closer == habits.OftenSaves && role != habits.Closing && (p.roles[role] == 0 || role > habits.Tied && u.lastPitched >= m.today-1)
		return u.rested(m.today) && !kept && !m.plan.startsNext(p, m.played) && allowed(p)
	}
	if p := m.weightedDraw(m.plan.bullpen, claim, rested); p != nil {
		return p
	}
	if p := m.weightedDraw(m.plan.bullpen, claim, allowed); p != nil {
		return p
	}
	if i := slices.IndexFunc(m.plan.bullpen, allowed); i >= 0 {
		return m.plan.bullpen[i].Player
	}
	return nil
}

// closerPace is the points for how far a closer who is ready is behind in a role. It is 0 if there is none.
func (m *Manager) closerPace(role habits.Role) habits.Points {
	for _, p := range m.plan.bullpen {
		u, left := &m.players[p.Place], p.gamesLeft(m.played)
		if p.closes && left > 0 && u.rested(m.today) && m.side.RoleOf(p.Player) == game.Unused {
			return p.rolePace(u, role, left)
		}
	}
	return 0
}

// mayRelieve takes a man from another position only on an amateur club.
func (m *Manager) mayRelieve(v game.View, p *playerPlan, duty game.Duty) bool {
	side := m.side
	fresh := side.RoleOf(p.Player) == game.Unused || side.Club.TwoWay && side.SlotOf(p.Player) != game.NoSlot && !slices.Contains(side.Pitchers, p.Player)
	return fresh && v.Available(p.Player, duty)
}

func (m *Manager) anyReliever(v game.View) bool {
	return slices.ContainsFunc(m.plan.bullpen, func(p *playerPlan) bool { return !p.positionPlayer && m.mayRelieve(v, p, game.ToRelieve) })
}

func (m *Manager) relieve(v game.View, p *game.Player) game.Choice {
	m.maySwitch = !m.side.NeedsPitcher
	return m.bringIn(game.Choice{Call: game.Relieve, Player: p}, m.reliefRole(v))
}
