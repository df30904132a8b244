package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// warmUpNotice is the batters ahead that a reliever gets up.
const warmUpNotice = 4

// A workhorse usually faces this many batters. Before the fifth, he leaves for no fewer than earlyHookRuns.
const workhorse, earlyHookRuns = 27, 3

// mostReliefRuns ends a reliever's outing, since his charts have no line for runs. It is judgement.
const mostReliefRuns = 7

// outingPlan is what the manager expects of the man on the mound.
type outingPlan struct {
	pitcher *game.Player
	// usual is in batters, and finish is taken off his points from the eighth.
	usual  int
	finish habits.Points
	closer habits.Closer
}

// outing returns the plan for the club's pitcher, which it makes when he comes in.
func (m *Manager) outing() *outingPlan {
	p := m.side.Pitcher
	switch work := p.Member.Pitching; {
	case m.planned.pitcher == p:
	case len(m.side.Pitchers) == 1:
		m.planned = outingPlan{pitcher: p, usual: m.Dice.About(work.Leash), finish: habits.Points(m.Dice.About(work.Finish))}
	default:
		m.planned = outingPlan{pitcher: p, usual: m.Dice.About(m.reliefLength(p)), closer: m.plan.players[p.Place].closer}
	}
	return &m.planned
}

// reliefLength is a man's real batters in an outing, moved toward what he has left for each game.
func (m *Manager) reliefLength(p *game.Player) bb.Fixed {
	// steadying is the outings of his usual length that are counted with those that he has left.
	const steadying = 2
	real, u := m.plan.players[p.Place].reliefLength, &m.players[p.Place]
	owed := (bb.Fixed(u.owedBF)*bb.One + steadying*real) / bb.Fixed(max(u.owedRelief, 0)+steadying)
	// The score and the inning also end outings, so it takes more than the difference to make it up.
	return min(max(real+3*(owed-real), real/2), 2*real)
}

// liftsPitcher reads the chart for the club's pitcher.
func (m *Manager) liftsPitcher(v game.View, forStarter habits.Decision) bool {
	work, plan := v.OutingOf(m.side), m.outing()
	if work.Starter && plan.usual >= workhorse && work.Runs < earlyHookRuns && v.InningsLeft() > habits.BenchInnings {
		// The chart gives even this a small chance, which at the table looks like a mistake.
		return false
	}
	if !work.Starter && work.Runs >= mostReliefRuns {
		return true
	}
	role := m.reliefRole(v)
	points := m.pitcherPoints(v, forStarter, plan, role)
	if v.InningsLeft() <= 1 && (forStarter != habits.HitForStarter || m.lead(v) >= 0) {
		points -= plan.finish
	}
	return m.roll < habits.Chance(points+m.pitchingPace(v, forStarter, role, work.Starter))
}

// pitchingPace is the points that keep the club near its real use of its closer, its pinch hitters and its bullpen.
func (m *Manager) pitchingPace(v game.View, forStarter habits.Decision, role habits.Role, starter bool) habits.Points {
	switch {
	case m.planned.closer == habits.OftenSaves && role <= habits.SetUp:
		// A closer who is short of his real chances is left to finish this one.
		closer := &m.plan.players[m.side.Pitcher.Place]
		return -closer.closerPace(&m.players[closer.Place], habits.Closing, closer.gamesLeft(m.played))
	case forStarter == habits.HitForStarter && m.lead(v) < 0 && v.InningsLeft() <= 2:
		return max(m.pace(m.plan.roles[habits.PinchHitter], m.used[habits.PinchHitter], pitcherBatsPace), 0)
	case forStarter == habits.HitForStarter:
		return 0
	case role <= habits.EarlyClosing:
		return m.readyCloserPace(role)
	case starter:
		return 0
	case forStarter == habits.StarterBeforeInning:
		return m.pace(m.plan.reliefGames, m.reliefGames, reliefPace)
	}
	// Every batter is a chance to leave, so less is needed.
	return m.pace(m.plan.reliefGames, m.reliefGames, reliefPace) / 2
}

func (m *Manager) wantsReliever(v game.View) bool {
	switch faced := v.Outing().BF; {
	case m.side.NeedsPitcher:
		return true
	case faced == 0 || !v.MayRelieve():
		return false
	case m.onLeash():
		return m.leashEndsNow(v)
	case v.LeadsOff:
		return m.liftsPitcher(v, habits.StarterBeforeInning)
	}
	return m.liftsPitcher(v, habits.StarterInInning)
}

func (m *Manager) batsForPitcher(v game.View) bool {
	switch {
	case v.OutingOf(m.side).BF == 0:
		return false
	case m.onLeash():
		return m.leashEndsAtBat(v)
	}
	return m.liftsPitcher(v, habits.HitForStarter)
}

// toWarmUp returns the man to get up, under a rule that asks for it, when the pitcher is nearly done.
func (m *Manager) toWarmUp(v game.View) *game.Player {
	if !m.warmsUp || m.side.WarmingUp != nil {
		return nil
	}
	work := v.OutingOf(m.side)
	if m.onLeash() && !m.leashEndsBeforeInning(v, warmUpNotice) || !m.onLeash() && work.BF+work.Runs*runCost+warmUpNotice < m.outing().usual {
		return nil
	}
	return m.pickReliever(v, game.ToWarmUp)
}
