package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// pickReliever draws among the rested men by their weight in the role, and in
// mid-inning by their hand too. Failing that it takes a tired man, and then one
// who is not with the club today.
func (m *Manager) pickReliever(v game.View, duty game.Duty) *game.Player {
	role, matchingUp := m.reliefRole(v), m.side == v.Defense && !v.LeadsOff
	allowed := func(p *playerPlan) bool {
		return (!p.positionPlayer || role == habits.Rout || m.plan.club.TwoWay) && m.mayRelieve(v, p, duty)
	}
	weigh := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		if role == habits.Closing {
			return int(p.closingWeight(u, gamesLeft)) + 1
		}
		weight := p.usageWeight(u, role, gamesLeft)
		if matchingUp && p.Throws == v.Batter.Bats {
			weight = weight.Times(m.plan.sameHand)
		}
		return int(weight) + 1
	}
	weighRested := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		if !u.rested(m.today) || m.keepsCloser(v, p, role) || m.plan.startsNext(p, m.played) {
			return 0
		}
		return weigh(p, u, gamesLeft)
	}
	if p := m.weightedDraw(m.plan.bullpen, weighRested, allowed); p != nil {
		return p
	}
	if p := m.weightedDraw(m.plan.bullpen, weigh, allowed); p != nil {
		return p
	}
	if i := slices.IndexFunc(m.plan.bullpen, allowed); i >= 0 {
		return m.plan.bullpen[i].Player
	}
	return nil
}

// keepsCloser reports whether a man is to be kept for a save.
func (m *Manager) keepsCloser(v game.View, p *playerPlan, role habits.Role) bool {
	switch {
	case !p.closes || role == habits.Closing:
		return false
	case p.roles[role] == 0:
		return true
	case role > habits.Tied && m.players[p.Place].lastPitched >= m.today-1:
		return true
	}
	// With no lead to protect, a one-inning closer waits for the eighth. Each two batters more bring him in an inning sooner.
	return role > habits.Seventh && p.closer == habits.OftenSaves && bb.Fixed(1+2*v.InningsLeft())*bb.One > p.reliefLength
}

// readyCloserPace is the points for how far a closer who is ready is behind in a role. It is 0 if there is none.
func (m *Manager) readyCloserPace(role habits.Role) habits.Points {
	for _, p := range m.plan.bullpen {
		u, left := &m.players[p.Place], p.gamesLeft(m.played)
		if p.closes && left > 0 && u.rested(m.today) && m.side.RoleOf(p.Player) == game.Unused {
			return p.closerPace(u, role, left)
		}
	}
	return 0
}

// closerPace is his rolePace, except that he takes the saves that come, however many he has had.
func (p *playerPlan) closerPace(u *playerUsage, role habits.Role, gamesLeft int) habits.Points {
	if role == habits.Closing {
		return max(p.rolePace(u, role, gamesLeft), 0)
	}
	return p.rolePace(u, role, gamesLeft)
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
