package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The manager adds up a chart from the lines that habits.Forms gives it.

// points starts on a chart, with its base and the line that every chart has.
func (m *Manager) points(v game.View, d habits.Decision) (*habits.Chart, habits.Points) {
	chart := &m.plan.charts[d]
	return chart, chart.Base + chart.At(habits.InningAndScore(v.InningsLeft(), m.lead(v)))
}

// pitcherPoints is for taking out the club's pitcher.
func (m *Manager) pitcherPoints(v game.View, forStarter habits.Decision, plan *outingPlan, role habits.Role) habits.Points {
	work := v.OutingOf(m.side)
	chart, points := m.points(v, forStarter.For(work.Starter))
	if work.Starter {
		points += chart.At(habits.StartersWork(work.BF, plan.usual)) + chart.At(habits.StartLength(plan.usual)) + chart.At(habits.RunsAllowed(work.Runs))
	} else {
		points += chart.At(habits.RelieversWork(work.BF, plan.usual)) + chart.At(habits.ReliefLength(plan.usual)) + chart.At(habits.Saves(plan.closer, role))
	}
	switch forStarter {
	case habits.StarterBeforeInning:
		return points + chart.At(habits.PitcherDue(pitcherDue(m.side)))
	case habits.StarterInInning:
		announced := v.Offense.Use[v.Batter.Place] == game.Use{Role: game.OffTheBench}
		points += chart.At(habits.LastBatter(v.Reached, v.LastRuns > 0)) + chart.At(hands(v)) + chart.At(habits.PinchHitterUp(announced))
	}
	return points + chart.At(habits.RunnersAndOuts(v.Bases, v.Outs))
}

func (m *Manager) pinchHitPoints(v game.View) habits.Points {
	chart, points := m.points(v, habits.HitForFielder)
	return points + chart.At(habits.RunnersAndOuts(v.Bases, v.Outs)) + chart.At(hands(v)) + chart.At(habits.NewPitcher(!v.LeadsOff && v.Outing().BF == 0))
}

func (m *Manager) pinchRunPoints(v game.View) habits.Points {
	chart, points := m.points(v, habits.PinchRun)
	return points + chart.At(habits.BasesAndOuts(v.Bases, v.Outs))
}

func (m *Manager) substitutePoints(v game.View) habits.Points {
	_, points := m.points(v, habits.DefensiveSubstitute)
	return points
}

func (m *Manager) doubleSwitchPoints(v game.View) habits.Points {
	chart, points := m.points(v, habits.DoubleSwitch)
	return points + chart.At(habits.PitcherDue(pitcherDue(m.side)))
}

// walkPoints and buntPoints leave out the base, since the club's and the batter's rates take its place.

func (m *Manager) walkPoints(v game.View) habits.Points {
	chart, points := m.points(v, habits.IntentionalWalk)
	due := pitcherDue(v.Offense)
	if v.InningsLeft() <= 0 && v.Lead() < 0 {
		// A pitcher who is on deck now will be hit for.
		due = habits.NeverDue
	}
	return points - chart.Base + chart.At(habits.BasesAndOuts(v.Bases, v.Outs)) + chart.At(habits.OnDeck(due, v.Outs)) + chart.At(hands(v))
}

func (m *Manager) buntPoints(v game.View) habits.Points {
	chart, points := m.points(v, habits.Bunt)
	return points - chart.Base + chart.At(habits.BasesAndOuts(v.Bases, v.Outs))
}

func hands(v game.View) habits.Level {
	return habits.Hands(v.BatterColumn == bb.VsLeft, v.BatterColumn == v.PitcherColumn, v.Batter.Bats == bb.Both)
}

func pitcherDue(side *game.Side) int {
	if side.PitcherSlot == game.NoSlot {
		return habits.NeverDue
	}
	return int(side.PitcherSlot-side.Up+9) % 9
}
