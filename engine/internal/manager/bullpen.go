package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// reliefSpot is a kind of call to the bullpen.
type reliefSpot uint8

const (
	ordinarySpot reliefSpot = iota
	// closingSpot has a save at stake in the last inning, and setUpSpot in the one before.
	closingSpot
	setUpSpot
	reliefSpots
)

const (
	// closerWeight is how many relief games a save counts as in a closing spot.
	closerWeight = 40
	// rout is the deficit at which a position player may pitch.
	rout = 7
)

// relieverPlan is how a club used a man in relief.
type relieverPlan struct {
	// reliefLength is the batters in his average outing.
	reliefLength bb.Fixed
	// outingsPerBF is by spot. It leans toward the closer with a save at stake, and away from him otherwise.
	outingsPerBF [reliefSpots]bb.Fixed
	// mopUp marks a position player.
	mopUp bool
}

func newRelieverPlan(member *schemas.Member) relieverPlan {
	work := member.Pitching
	r := relieverPlan{
		reliefLength: bb.Ratio(int64(work.ReliefBF), int64(max(work.ReliefGames, 1))),
		mopUp:        work.Starts == 0 && member.PA > work.ReliefBF && len(member.Positions) > 0,
	}
	saves := min(work.Saves, work.ReliefGames)
	for spot, games := range [reliefSpots]int{
		ordinarySpot: work.ReliefGames - saves*4/5,
		closingSpot:  work.ReliefGames + saves*closerWeight,
		setUpSpot:    work.ReliefGames + saves*closerWeight/8,
	} {
		r.outingsPerBF[spot] = bb.Ratio(int64(max(games, 1)), int64(max(work.ReliefBF, work.ReliefGames, 1)))
	}
	return r
}

// pickReliever draws among the rested men by the outings that each is owed for
// each game that he has left. Failing that it takes any rested man, then a tired
// one, and then one who is not with the club today.
func (m *Manager) pickReliever(v game.View, duty game.Duty) *game.Player {
	lead, spot := m.side.Runs-v.Sides[1-m.side.Number].Runs, ordinarySpot
	if lead >= 1 && lead <= 3 && v.InningsLeft() <= 0 {
		spot = closingSpot
	} else if lead >= 1 && lead <= 3 && v.InningsLeft() == 1 {
		spot = setUpSpot
	}
	allowed := func(p *playerPlan) bool {
		return (!p.mopUp || lead <= -rout || m.plan.club.TwoWay) && m.mayRelieve(v, p, duty)
	}
	owed := func(p *playerPlan, u *playerUsage, gamesLeft int) int {
		if !u.rested(m.today) {
			return 0
		}
		return int(u.owedBF) * int(p.outingsPerBF[spot]) / gamesLeft
	}
	if p := m.weightedDraw(m.plan.bullpen, owed, allowed); p != nil {
		return p
	}
	busiest := func(p *playerPlan, u *playerUsage, _ int) int {
		if !u.rested(m.today) {
			return 1
		}
		return 2 + p.Member.Pitching.ReliefGames/2
	}
	if p := m.weightedDraw(m.plan.bullpen, busiest, allowed); p != nil {
		return p
	}
	for _, p := range m.plan.bullpen {
		if allowed(p) {
			return p.Player
		}
	}
	return nil
}

// mayRelieve takes a man from another position only on an amateur club.
func (m *Manager) mayRelieve(v game.View, p *playerPlan, duty game.Duty) bool {
	side := m.side
	fresh := side.RoleOf(p.Player) == game.Unused || side.Club.TwoWay && side.SlotOf(p.Player) != game.NoSlot && !slices.Contains(side.Pitchers, p.Player)
	return fresh && v.Available(p.Player, duty)
}

func (m *Manager) anyReliever(v game.View) bool {
	return slices.ContainsFunc(m.plan.bullpen, func(p *playerPlan) bool { return !p.mopUp && m.mayRelieve(v, p, game.ToRelieve) })
}
