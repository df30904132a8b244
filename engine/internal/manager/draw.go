package manager

import "github.com/waxpack/waxpack/engine/internal/game"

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
		pick := 0
		for roll := m.Dice.Roll(total); roll >= weights[pick]; pick++ {
			roll -= weights[pick]
		}
		if allowed(men[pick]) {
			return men[pick].Player
		}
		total, weights[pick] = total-weights[pick], 0
	}
	return nil
}
