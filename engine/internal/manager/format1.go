package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A set of format 1 has no charts of habits. Its starters' Leash and Finish were fitted to these rules, so it keeps them.
const (
	// runCost is the batters of his leash that a run costs a starter.
	runCost = 2
	// halfAnInning is about half the batters in an inning. A pitcher who has
	// fewer left does not start another.
	halfAnInning = 2
	// pinchHitAllowance is how much sooner a pitcher leaves when his turn to bat
	// comes and his club's pitchers have been batting too often. It doubles
	// as they get further ahead.
	pinchHitAllowance = 7
	// mostBatters ends even the longest complete game.
	mostBatters = 55
)

// leash is what the manager means to get from his starter.
type leash struct {
	batters int
	// With finish runs or fewer he is left in to complete the game.
	finish int
}

// onLeash reports whether these rules decide for the man on the mound.
func (m *Manager) onLeash() bool { return m.plan.format1 && len(m.side.Pitchers) == 1 }

func (m *Manager) planLeash() {
	// No two starts are planned quite alike.
	work, spread := m.side.Pitcher.Member.Pitching, m.Dice.Roll(5)-2
	m.leash = leash{m.Dice.About(work.Leash) + spread, m.Dice.About(work.Finish)}
}

// leashEnds reports whether the starter should not pitch in an inning with so few batters left.
func (m *Manager) leashEnds(v game.View, inning, lastInning, fewest int) bool {
	work, finish := v.OutingOf(m.side), m.leash.finish
	spent := m.leash.batters-work.Runs*runCost-work.BF <= fewest || inning >= lastInning
	// Only a workhorse goes on into extra innings.
	finishing := work.Runs <= finish && work.BF < mostBatters && inning <= v.Fixture.Innings+max(finish-2, 0)
	return spent && !finishing
}

func (m *Manager) leashEndsNow(v game.View) bool {
	if v.LeadsOff {
		return m.leashEndsBeforeInning(v, 0)
	}
	return (v.Bases != 0 || v.LastRuns > 0) && m.leashEnds(v, v.Inning, v.Fixture.Innings, -1)
}

// leashEndsBeforeInning is for the inning that he would start next, if he had so many batters less.
func (m *Manager) leashEndsBeforeInning(v game.View, less int) bool {
	next, last := v.Inning, v.Fixture.Innings
	if m.side == v.Offense && v.Bottom {
		next++
	}
	if m.side.Number == 0 && m.lead(v) < 0 {
		// A visitor who trails may be starting his last inning an inning early.
		last--
	}
	return m.leashEnds(v, next, last, halfAnInning+less)
}

// leashEndsAtBat holds the club's pitchers to their real number of plate appearances.
func (m *Manager) leashEndsAtBat(v game.View) bool {
	over := m.pitcherPASoFar() - m.due(m.plan.pitcherPA)
	if over < 0 {
		return m.leashEndsBeforeInning(v, 0)
	}
	lastChance := v.InningsLeft() <= 0 && v.Lead() < 0
	return lastChance || m.leashEndsBeforeInning(v, pinchHitAllowance+min(over, pinchHitAllowance))
}

// usualWalkSpot weighs a spot for an intentional walk, as the clubs' rates in such a set expect.
func usualWalkSpot(v game.View) bb.Fixed {
	if v.Bases.Has(scoring.First) || v.Lead() < -1 && v.InningsLeft() < 4 {
		return 0
	}
	spot := bb.One
	if v.Outs == 0 {
		spot /= 8
	}
	if v.Outs == 2 && v.Offense.Up.Next() == v.Offense.PitcherSlot {
		spot *= 4
	}
	if v.Close() {
		spot *= 4
	}
	return spot
}

// usualBuntSpot is the same for a sacrifice.
func usualBuntSpot(v game.View) bb.Fixed {
	switch {
	case v.Lead() < -2:
		return 0
	case v.Outs == 1:
		return bb.One / 8
	case v.Close():
		return 3 * bb.One
	}
	return bb.One
}
