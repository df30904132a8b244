package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// NameStarter replaces a scheduled starting pitcher whom the rules keep out. A
// man whom nobody can replace plays anyway.
func (m *Manager) NameStarter(g *game.Game, lineup *game.Lineup) {
	if g.Available(lineup.Pitcher, game.ToStartPitching, nil) {
		return
	}
	if p := m.understudy(g, lineup, bb.P, nil); p != nil {
		if slot := slices.Index(lineup.Positions[:], bb.P); slot >= 0 {
			lineup.Order[slot] = p
		}
		lineup.Pitcher = p
	}
}

// FillLineup does the same for the batters, once the other club's starter is known.
func (m *Manager) FillLineup(g *game.Game, lineup *game.Lineup, against *game.Player) {
	for slot, p := range &lineup.Order {
		if p == lineup.Pitcher || g.Available(p, game.ToStart, against) {
			continue
		}
		if other := m.understudy(g, lineup, lineup.Positions[slot], against); other != nil {
			lineup.Order[slot] = other
		}
	}
}

// understudy returns the busiest man who may start at a position. One who is
// with the club today goes before one who is not, and one who plays there before both.
func (m *Manager) understudy(g *game.Game, lineup *game.Lineup, position bb.Position, against *game.Player) (best *game.Player) {
	// These outweigh any playing time.
	const present, suited = 1_000_000, 2_000_000
	most := -1
	for i := range m.plan.players {
		p := &m.plan.players[i]
		duty, rank, work := game.ToStart, p.Member.PA, p.Member.Pitching
		switch {
		case p.Player == lineup.Pitcher || lineup.SlotOf(p.Player) != game.NoSlot:
			continue
		case position == bb.P && work != nil:
			duty, rank = game.ToStartPitching, work.StartBF
		case position == bb.P || !p.onBench:
			continue
		case p.plays[position]:
			rank += suited
		}
		if p.gamesLeft(m.played) > 0 {
			rank += present
		}
		if rank > most && g.Available(p.Player, duty, against) {
			best, most = p.Player, rank
		}
	}
	return best
}
