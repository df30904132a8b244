package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// When a pitcher leaves. The numbers are judgement, and the compiler fits each
// starter's leash and finish to his real starts.
const (
	// Two runs cost a starter and a reliever so many batters of his leash.
	starterRunCost, relieverRunCost = 4, 1
	// halfAnInning is about half the batters in an inning. A pitcher who has
	// fewer left does not start another.
	halfAnInning = 2
	// pinchHitAllowance is how much sooner a pitcher leaves when his turn to bat
	// comes and his club's pitchers have been batting too often. It doubles
	// as they get further ahead.
	pinchHitAllowance = 7
	// warmUpNotice is the batters ahead that a reliever gets up.
	warmUpNotice = 2
	// mostBatters ends even the longest complete game.
	mostBatters = 55
	// mayNotFinish is a finish that no pitcher meets.
	mayNotFinish = -1
)

// pitchingPlan is what the manager means to get from his pitcher.
type pitchingPlan struct {
	pitcher *game.Player
	// leash is in batters, and each two runs cost runCost of them.
	leash, runCost int
	// With finish runs or fewer he is left in to complete the game.
	finish int
}

func (m *Manager) planOuting() {
	p := m.side.Pitcher
	if len(m.side.Pitchers) == 1 {
		// No two starts are planned quite alike.
		work, spread := p.Member.Pitching, m.Dice.Roll(5)-2
		m.pitching = pitchingPlan{p, m.Dice.About(work.Leash) + spread, starterRunCost, m.Dice.About(work.Finish)}
		return
	}
	// The club's real number of relief games sets how long each one lasts.
	length := m.plan.players[p.Place].reliefLength
	if m.reliefGamesSoFar() > m.due(m.plan.reliefGames) {
		length = 2*length + bb.One
	}
	m.pitching = pitchingPlan{p, max(m.Dice.About(length), 1), relieverRunCost, mayNotFinish}
}

// battersLeft is what his work and his runs have left of his leash.
func (m *Manager) battersLeft(work *scoring.Outing) int {
	if m.pitching.pitcher != m.side.Pitcher {
		m.planOuting()
	}
	return m.pitching.leash - work.Runs*m.pitching.runCost/2 - work.BF
}

// goingTheDistance reports whether a starter is doing well enough to be left in
// to finish. Only a workhorse goes on into extra innings.
func (m *Manager) goingTheDistance(v game.View, work *scoring.Outing, inning int) bool {
	finish := m.pitching.finish
	return work.Runs <= finish && work.BF < mostBatters && inning <= v.Fixture.Innings+max(finish-2, 0)
}

func (m *Manager) wantsReliever(v game.View) bool {
	work := v.Outing()
	switch {
	case m.side.NeedsPitcher:
		return true
	case work.BF == 0:
		return false
	case v.LeadsOff:
		return m.doneBeforeInning(v, v.Inning, 0)
	}
	// In mid-inning he leaves only when in trouble. A starter who may not finish has no leash in the last.
	spent := m.battersLeft(work) < 0 || work.Starter && v.InningsLeft() <= 0
	return spent && (v.Bases != 0 || v.LastRuns > 0) && !m.goingTheDistance(v, work, v.Inning)
}

// doneBeforeInning reports whether the pitcher should not start an inning, if he had so many batters less.
func (m *Manager) doneBeforeInning(v game.View, inning, less int) bool {
	work, last := v.OutingOf(m.side), v.Fixture.Innings
	if m.side.Number == 0 && m.side.Runs < v.Sides[1].Runs {
		// A visitor who trails may be starting his last inning an inning early.
		last--
	}
	spent := m.battersLeft(work)-less <= halfAnInning || work.Starter && inning >= last
	return spent && !m.goingTheDistance(v, work, inning)
}

// nextInning is the one that the club's pitcher is in, or will start next.
func (m *Manager) nextInning(v game.View) int {
	if m.side == v.Offense && v.Bottom {
		return v.Inning + 1
	}
	return v.Inning
}

// batsForPitcher holds the club's pitchers to their real number of plate appearances.
func (m *Manager) batsForPitcher(v game.View) bool {
	if v.OutingOf(m.side).BF == 0 {
		return false
	}
	over := m.pitcherPASoFar() - m.due(m.plan.pitcherPA)
	if over < 0 {
		return m.doneBeforeInning(v, m.nextInning(v), 0)
	}
	lastChance := v.InningsLeft() <= 0 && v.Lead() < 0
	return lastChance || m.doneBeforeInning(v, m.nextInning(v), pinchHitAllowance+min(over, pinchHitAllowance))
}

// toWarmUp returns the man to get up, under a rule that asks for it, when the pitcher is nearly done.
func (m *Manager) toWarmUp(v game.View) *game.Player {
	if !m.warmsUp {
		return nil
	}
	return m.nextReliever(v)
}

func (m *Manager) nextReliever(v game.View) *game.Player {
	if m.side.WarmingUp != nil || !m.doneBeforeInning(v, m.nextInning(v), warmUpNotice) {
		return nil
	}
	return m.pickReliever(v, game.ToWarmUp)
}
