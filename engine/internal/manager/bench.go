package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// When a starter leaves for a pinch hitter. The numbers are judgement.
const (
	// earliestPinchHitter is the most innings left when he does.
	earliestPinchHitter = 4
	// lopsided is the lead at which a manager rests his regulars.
	lopsided = 5
	// paBeforePinchHitter is what he has had that day by then.
	paBeforePinchHitter = 3 * bb.One
	// leastOwed gives a small chance to a man who is owed nothing, when anyone will do.
	leastOwed = bb.One / 64
)

// sparePA is how many plate appearances a starter can spare for each start that he has left.
type sparePA struct {
	perStart bb.Fixed
	// roll is made once for the game, so that his chance does not grow with each time up.
	roll bb.Fixed
}

func (m *Manager) planPinchHitters() {
	for slot, p := range &m.side.Order {
		u := &m.players[p.Place]
		owed := u.owedPA + m.plan.startPA(&m.side.Lineup, slot)
		m.spare[slot] = sparePA{(paBeforePinchHitter - owed) / bb.Fixed(max(u.startsLeft, 1)), m.Dice.Fraction()}
	}
}

// batsForStarter is likelier in a rout, and when the club is not ahead and he faces his own hand.
func (m *Manager) batsForStarter(v game.View) bool {
	spare, lead := m.spare[m.side.Up], v.Lead()
	chance := spare.perStart
	switch {
	case v.InningsLeft() > earliestPinchHitter || 3*chance <= spare.roll:
		return false
	case v.InningsLeft() > 2:
		chance = (chance - bb.One/2) / 2
	case lead >= lopsided || lead <= -lopsided:
		chance *= 3
	case lead <= 0 && v.BatterColumn == v.PitcherColumn:
		chance += chance / 2
	}
	return spare.roll < chance && m.side.RoleOf(v.Batter) == game.Starter && v.Batter != m.side.Pitcher
}

// pinchHitter returns the man to bat for this one, or nil.
func (m *Manager) pinchHitter(v game.View) *game.Player {
	side := m.side
	if side.Up == side.PitcherSlot {
		if !v.PitcherBats() || !m.batsForPitcher(v) || !m.anyReliever(v) {
			return nil
		}
		// The only reliever left may be the man who is drawn.
		if p := m.pickFromBench(v, bb.DH, game.ToPinchHit, true); v.Legal(game.Choice{Call: game.PinchHit, Player: p}) {
			return p
		}
		return nil
	}
	if !m.batsForStarter(v) {
		return nil
	}
	m.spare[side.Up].perStart = 0
	position, hitter := side.Positions[side.Up], m.pickFromBench(v, bb.DH, game.ToPinchHit, false)
	if hitter == nil || m.plan.players[hitter.Place].plays[position] {
		return hitter
	}
	if m.pickFromBench(v, position, game.ToField, true) == nil {
		return nil
	}
	m.outOfPosition = true
	return hitter
}

// defensiveSubstitute replaces a pinch hitter who cannot play his position.
func (m *Manager) defensiveSubstitute(v game.View) (c game.Choice, ok bool) {
	side := m.side
	for slot, p := range &side.Order {
		position := side.Positions[slot]
		if game.Slot(slot) == side.PitcherSlot || side.RoleOf(p) == game.Starter || m.plan.players[p.Place].plays[position] {
			continue
		}
		if glove := m.pickFromBench(v, position, game.ToField, true); glove != nil {
			return game.Choice{Call: game.Substitute, Slot: game.Slot(slot), Player: glove}, true
		}
	}
	m.outOfPosition = false
	return c, false
}

// pickFromBench draws a man for a position, by what he is owed for each game that he has left.
func (m *Manager) pickFromBench(v game.View, position bb.Position, duty game.Duty, anyone bool) *game.Player {
	var least bb.Fixed
	if anyone {
		least = leastOwed
	}
	owed := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		if !p.plays[position] || m.side.RoleOf(p.Player) != game.Unused {
			return 0
		}
		return int(max(u.owedPA, least)) / gamesLeft
	}
	return m.weightedDraw(m.plan.bench, owed, func(p *playerPlan) bool { return v.Available(p.Player, duty) })
}
