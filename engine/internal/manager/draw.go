package manager

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// claim weighs a man for a role, by the games in it that he is owed for each game that he has left.
func (p *playerPlan) claim(u *playerUsage, role habits.Role, gamesLeft int) bb.Fixed {
	// When his games run out he keeps this share of his real claim, and less than that to a role that he never had.
	const keeps, anyRole = bb.One / 32, bb.One / 512
	owed, real := u.owedRelief, p.reliefGames
	if role >= habits.PinchHitter {
		owed, real = u.owedBench, p.benchGames
	}
	span := bb.Fixed(p.lastGame - p.firstGame + 1)
	// behind is how far his games left to play exceed their real rate. It brings him back to it.
	behind := func(owed, real int) bb.Fixed {
		return min(max(bb.One*bb.Fixed(owed)*span/bb.Fixed(max(real, 1)*gamesLeft), keeps), 8*bb.One)
	}
	inRole, inAll := behind(u.owed[role], p.roles[role]), behind(owed, real)
	rate := (bb.One*bb.Fixed(p.roles[role]) + anyRole*bb.Fixed(real)) / span
	return (1000 * rate).Times(inRole).Times(max(inRole, bb.One)).Times(inAll)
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
