package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// usage is a club's usage sheet, as it stood before today's game.
type usage struct {
	played int
	// pitcherPA and the games in each role count up toward the real season's.
	pitcherPA, reliefGames int
	used                   habits.RoleGames
	// players follows the roster.
	players []playerUsage
}

type playerUsage struct {
	// owedPA is what he should still get, beyond what his remaining starts will bring.
	owedPA bb.Fixed
	// benchPA is what his remaining games off the bench should bring.
	benchPA bb.Fixed
	// owedBF is the batters that he has yet to face in relief.
	owedBF, startsLeft int32
	// owed is by role, and the other two are its sums.
	owed                  [habits.Roles]int32
	owedRelief, owedBench int32
	rest
}

// rolePA is the plate appearances that a game in a role brings.
var rolePA = [habits.Roles]bb.Fixed{habits.PinchHitter: bb.One * 115 / 100, habits.PinchRunner: bb.One * 35 / 100, habits.Defense: bb.One * 55 / 100}

func newUsage(plan *Plan) usage {
	u := usage{players: make([]playerUsage, len(plan.players))}
	for i, p := range plan.players {
		player := &u.players[i]
		*player = playerUsage{owedPA: p.benchPA, startsLeft: int32(p.starts), owedRelief: int32(p.reliefGames), owedBench: int32(p.benchGames)}
		if work := p.Member.Pitching; work != nil {
			player.owedBF = int32(work.ReliefBF)
		}
		for role, games := range p.roles {
			player.owed[role] = int32(games)
			player.benchPA += bb.Fixed(games) * rolePA[role]
		}
	}
	return u
}

// bringIn enters a substitute on the usage sheet.
func (m *Manager) bringIn(c game.Choice, role habits.Role) game.Choice {
	u := &m.players[c.Player.Place]
	if u.owed[role]--; role >= habits.PinchHitter {
		u.owedBench, u.benchPA = u.owedBench-1, u.benchPA-rolePA[role]
	} else {
		u.owedRelief, m.reliefGames = u.owedRelief-1, m.reliefGames+1
	}
	m.used[role]++
	return c
}

// due is how much of a real season's count is due by the end of today's game.
func (m *Manager) due(real int) int {
	return (real*(m.played+1) + m.plan.games - 1) / max(m.plan.games, 1)
}

// pacing is the points for each 10 that a club is behind a real count, and the most that it adds.
type pacing struct{ perTen, most int }

var benchPace, reliefPace, pitcherBatsPace = pacing{30, 30}, pacing{15, 24}, pacing{10, 10}

// pace returns the points that bring a count back toward the real season's.
func (m *Manager) pace(real, soFar int, p pacing) habits.Points {
	return habits.Points(min(max((m.due(real)-soFar)*p.perTen/10, -2*p.most), p.most))
}

// EndGame enters a finished game on the usage sheet.
func (m *Manager) EndGame(v game.View) {
	side := m.side
	starters := &v.Fixture.Lineups[side.Number]
	for slot, p := range &starters.Order {
		u := &m.players[p.Place]
		u.owedPA, u.startsLeft = u.owedPA+m.plan.startPA(starters, slot), max(u.startsLeft-1, 0)
	}
	for _, p := range side.Played {
		m.players[p.Place].owedPA -= bb.Fixed(side.Use[p.Place].PA) * bb.One
	}
	for i, p := range side.Pitchers {
		u, outing := &m.players[p.Place], &v.Book.Teams[side.Number].Outings[i]
		if u.pitched(m.today, outing); !outing.Starter {
			u.owedBF = max(u.owedBF-int32(outing.BF), 0)
		}
	}
	m.played, m.pitcherPA = m.played+1, m.pitcherPASoFar()
}

// pitcherPASoFar includes today's game.
func (m *Manager) pitcherPASoFar() int {
	pa := m.pitcherPA
	for _, p := range m.side.Pitchers {
		if m.side.PitcherSlot != game.NoSlot {
			pa += int(m.side.Use[p.Place].PA)
		}
	}
	return pa
}

// rest is a pitcher's recent work.
type rest struct {
	lastPitched, restedOn bb.Date
	daysRunning           int32
}

// A reliever sits out the next day after longRelief batters, or after mostDaysRunning. A full start costs two days.
const longRelief, mostDaysRunning, fullStart = 12, 3, 20

func (r *rest) pitched(today bb.Date, outing *scoring.Outing) {
	if today-r.lastPitched > 1 {
		r.daysRunning = 0
	}
	r.lastPitched, r.daysRunning = today, r.daysRunning+1
	rested := today + 1
	if outing.Starter || outing.BF >= longRelief || r.daysRunning >= mostDaysRunning {
		rested, r.daysRunning = today+2, 0
	}
	if outing.BF >= fullStart {
		rested++
	}
	r.restedOn = max(r.restedOn, rested)
}

func (r *rest) rested(today bb.Date) bool { return today >= r.restedOn }
