package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// usageWeight weighs a man for a role: his real rate of games in it, raised as he falls behind in it and in all his games.
func (p *playerPlan) usageWeight(u *playerUsage, role habits.Role, gamesLeft int) bb.Fixed {
	// Everyone has a small weight in a role that he never had, and keeps a little when his games run out.
	const anyRole, keeps = bb.One / 512, bb.One / 32
	owed, real := u.owedRelief, p.reliefGames
	if role >= habits.PinchHitter {
		owed, real = u.owedBench, p.benchGames
	}
	span := bb.Fixed(p.span())
	rate := (bb.One*bb.Fixed(p.roles[role]) + anyRole*bb.Fixed(real)) / span
	behind := min(max(bb.One*bb.Fixed(owed)*span/bb.Fixed(max(real, 1)*gamesLeft), keeps), 8*bb.One)
	if p.closes && role > habits.EarlyClosing {
		// A closer with few leads to protect is not given other work instead.
		behind = min(behind, bb.One)
	}
	return (1000 * rate).Times(habits.Odds(p.rolePace(u, role, gamesLeft))).Times(behind).Times(behind)
}

// closingWeight weighs a man for a save, by the chances in each game that he still needs, or
// by his real rate if that is more. It is cubed, since a club's second choice closes
// only when the first cannot, while two who shared the job should share it again.
func (p *playerPlan) closingWeight(u *playerUsage, gamesLeft int) bb.Fixed {
	need := max(bb.Ratio(int64(u.owed[habits.Closing]), int64(gamesLeft)), bb.Ratio(int64(p.roles[habits.Closing]), int64(p.span())))
	need = min(need, bb.One)
	return (need * need).Times(need)
}

// rolePace is the points for how far a man is behind his real games in a role.
func (p *playerPlan) rolePace(u *playerUsage, role habits.Role, gamesLeft int) habits.Points {
	const perGame, most = 7, 50
	return habits.Points(min(max(perGame*(int(u.owed[role])*p.span()-p.roles[role]*gamesLeft)/p.span(), -most), most))
}

func (m *Manager) rollOdds(odds bb.Fixed) bool { return m.Dice.Fraction().Times(odds+bb.One) < odds }

// pick returns an index by its weight.
func (m *Manager) pick(weights []int, total int) (i int) {
	for roll := m.Dice.Roll(total); roll >= weights[i]; i++ {
		roll -= weights[i]
	}
	return i
}

// weightedDraw picks one of the allowed men who are with the club today, or nil if none has any weight.
func (m *Manager) weightedDraw(men []*playerPlan, weigh func(p *playerPlan, u *playerUsage, gamesLeft int) int, allowed func(*playerPlan) bool) *game.Player {
	weights, total := make([]int, 0, 64), 0
	for _, p := range men {
		weight := 0
		if left := p.gamesLeft(m.played); left > 0 {
			weight = weigh(p, &m.players[p.Place], left)
		}
		weights, total = append(weights, weight), total+weight
	}
	for total > 0 {
		pick := m.pick(weights, total)
		if allowed(men[pick]) {
			return men[pick].Player
		}
		total, weights[pick] = total-weights[pick], 0
	}
	return nil
}
