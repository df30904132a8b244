package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Who may leave a game, and for whom. The numbers are judgement.
const (
	// decided is the lead from which a manager rests his regulars, whatever their cards say.
	decided = 5
	// A pinch hitter's card may be this much worse than the batter's, in a game that is not decided.
	nearlyAsGood = bb.One * 15 / 1000
	// A substitute's range may be this much worse than the fielder's, in deviations. It is about one grade.
	nearlyAsSure = bb.One
	// platoonWeight favors a pinch hitter who bats from the other side.
	platoonWeight = 3
	// usualSpare is the plate appearances that the usual starter gives up in a game.
	usualSpare = bb.One / 8
)

func (m *Manager) onTheLine(v game.View) bool { return m.lead(v) > -decided && m.lead(v) < decided }

// readiness multiplies the odds of lifting a man, by the plate appearances that he can spare in each start.
func (m *Manager) readiness(v game.View, slot game.Slot) bb.Fixed {
	const least, most = bb.One / 16, 8 * bb.One
	p := m.side.Order[slot]
	// Whoever bats third or fourth is his club's star.
	star := m.plan.players[p.Place].star || slot == 2 || slot == 3
	if slot == m.side.PitcherSlot || m.side.RoleOf(p) != game.Starter || star && m.onTheLine(v) {
		return 0
	}
	u := &m.players[p.Place]
	spare := (u.benchPA - u.owedPA) / bb.Fixed(max(u.startsLeft, 1))
	return min(max(spare.Over(usualSpare), least), most)
}

// wants rolls against a chart, with the odds raised when the club is behind its real use of the role.
func (m *Manager) wants(points habits.Points, role habits.Role, readiness bb.Fixed) bool {
	return m.rollOdds(habits.Odds(points + m.pace(m.plan.roles[role], m.used[role], benchPace)).Times(readiness))
}

// hitForPitcher returns the man to bat for him, or nil.
func (m *Manager) hitForPitcher(v game.View) *game.Player {
	if !v.PitcherBats() || !m.batsForPitcher(v) || !m.anyReliever(v) {
		return nil
	}
	// The only reliever left may be the man who is drawn.
	return m.pickFromBench(v, habits.PinchHitter, true, func(p *playerPlan) bool { return v.Legal(game.Choice{Call: game.PinchHit, Player: p.Player}) })
}

func (m *Manager) hitForFielder(v game.View) *game.Player {
	if v.InningsLeft() > habits.BenchInnings {
		return nil
	}
	if ready := m.readiness(v, m.side.Up); ready == 0 || !m.wants(m.pinchHitPoints(v), habits.PinchHitter, ready) {
		return nil
	}
	return m.pickFromBench(v, habits.PinchHitter, false, func(p *playerPlan) bool {
		column, _ := p.Against(v.Pitcher)
		asGood := p.Hitting[column]+nearlyAsGood >= v.Batter.Hitting[v.BatterColumn]
		return (asGood || !m.onTheLine(v)) && v.Available(p.Player, game.ToPinchHit) && m.canCover(v, m.side.Up, p)
	})
}

// pinchRunner is for the last batter, and more readily the slower he is.
func (m *Manager) pinchRunner(v game.View) (c game.Choice, ok bool) {
	if !v.Reached || v.InningsLeft() > habits.BenchInnings {
		return c, false
	}
	slot := (m.side.Up + 8) % 9
	runner := m.side.Order[slot]
	slowness := habits.Odds(habits.Points((-runner.Speed * bb.Fixed(habits.Doubling)).Round()))
	c.Call, c.Base = game.PinchRun, v.BaseOf(runner)
	if ready := m.readiness(v, slot).Times(slowness); c.Base == scoring.Plate || ready == 0 || !m.wants(m.pinchRunPoints(v), habits.PinchRunner, ready) {
		return c, false
	}
	c.Player = m.pickFromBench(v, habits.PinchRunner, false, func(p *playerPlan) bool {
		return (p.Speed > runner.Speed || p.Speed >= 0 && !m.onTheLine(v)) && v.Available(p.Player, game.ToField) && m.canCover(v, slot, p)
	})
	return c, c.Player != nil
}

// canCover reports whether a man, or another from the bench, can take the field in a place.
func (m *Manager) canCover(v game.View, slot game.Slot, p *playerPlan) bool {
	position := m.side.Positions[slot]
	return p.plays[position] || slices.ContainsFunc(m.plan.bench, func(other *playerPlan) bool {
		return other != p && other.gamesLeft(m.played) > 0 && m.canField(v, other, position)
	})
}

func (m *Manager) canField(v game.View, p *playerPlan, position bb.Position) bool {
	return p.plays[position] && m.side.RoleOf(p.Player) == game.Unused && v.Available(p.Player, game.ToField)
}

// fielderFor draws any man who plays the position of a place in the order.
func (m *Manager) fielderFor(v game.View, position bb.Position) *game.Player {
	return m.pickFromBench(v, habits.Defense, true, func(p *playerPlan) bool { return m.canField(v, p, position) })
}

// coverPosition replaces a pinch hitter or runner who cannot play his position.
func (m *Manager) coverPosition(v game.View) (c game.Choice, ok bool) {
	side := m.side
	for slot, p := range &side.Order {
		position := side.Positions[slot]
		if game.Slot(slot) == side.PitcherSlot || side.RoleOf(p) == game.Starter || m.plan.players[p.Place].plays[position] {
			continue
		}
		if fielder := m.fielderFor(v, position); fielder != nil {
			return game.Choice{Call: game.Substitute, Slot: game.Slot(slot), Player: fielder}, true
		}
	}
	return c, false
}

// defensiveSubstitute is for a club that is about to take the field.
func (m *Manager) defensiveSubstitute(v game.View) (c game.Choice, ok bool) {
	// In a close game he waits for the seventh.
	if v.InningsLeft() > 2 && m.onTheLine(v) || !m.wants(m.substitutePoints(v), habits.Defense, bb.One) {
		return c, false
	}
	return m.pickFielder(v, game.Substitute, 9)
}

// doubleSwitch takes out one of the last men to have batted, so that the new pitcher's turn comes late.
func (m *Manager) doubleSwitch(v game.View) (c game.Choice, ok bool) {
	const lastToBat = 4
	if m.side.PitcherSlot == game.NoSlot || pitcherDue(m.side) >= 9-lastToBat || !m.wants(m.doubleSwitchPoints(v), habits.Defense, bb.One) {
		return c, false
	}
	c, ok = m.pickFielder(v, game.DoubleSwitch, lastToBat)
	return c, ok && v.Legal(c)
}

// pickFielder draws a substitute, and then the man whom he replaces from among so many who batted last.
func (m *Manager) pickFielder(v game.View, call game.Call, lastToBat game.Slot) (c game.Choice, ok bool) {
	fielder := m.pickFromBench(v, habits.Defense, false, func(p *playerPlan) bool {
		var weights [9]int
		total := 0
		for back := range lastToBat {
			slot := (m.side.Up + 8 - back) % 9
			if position := m.side.Positions[slot]; position != bb.DH && m.canField(v, p, position) && (!m.onTheLine(v) || m.trustsInField(p, slot)) {
				weights[slot] = int(m.readiness(v, slot))
				total += weights[slot]
			}
		}
		// A man with nothing to spare is seldom the one.
		if ok = m.Dice.Chance(bb.Fixed(total)); ok {
			c.Slot = game.Slot(m.pick(weights[:], total))
		}
		return ok
	})
	c.Call, c.Player = call, fielder
	return c, fielder != nil
}

// trustsInField reports whether a man may take another's position with the game on the line.
func (m *Manager) trustsInField(p *playerPlan, slot game.Slot) bool {
	position := m.side.Positions[slot]
	return !(position == bb.CF && p.cornersOnly) && p.Range[position]+nearlyAsSure >= m.side.Order[slot].Range[position]
}

// pickFromBench draws one of the allowed men by his weight in a role. Unless anyone will do, he must be owed a game.
func (m *Manager) pickFromBench(v game.View, role habits.Role, anyone bool, allowed func(*playerPlan) bool) *game.Player {
	weigh := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		if m.side.RoleOf(p.Player) != game.Unused || !anyone && u.owedBench <= 0 {
			return 0
		}
		weight := int(p.usageWeight(u, role, gamesLeft))
		if column, pitcherColumn := p.Against(v.Pitcher); role == habits.PinchHitter && column != pitcherColumn {
			weight *= platoonWeight
		}
		if anyone && p.Everyday() {
			weight++
		}
		return weight
	}
	return m.weightedDraw(m.plan.bench, weigh, allowed)
}
