package play

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/schemas"
)

// rollForStarter reads the History Maker starting-pitcher chart for the first
// game, after which the rotation takes its turns. A short one counts round again.
func (m *Matchup) rollForStarter(club int, s *side, seed uint64) {
	charts := hmb.Standard()
	switch sheet := m.players.Set.HistoryMaker; {
	case m.tactics == schemas.FittedTactics && sheet != nil && sheet.Fitted != nil:
		charts = *sheet.Fitted
	case m.tactics != schemas.HistoryMakerTactics:
		return
	}
	dice := rand.New(rand.NewPCG(seed, uint64(club)))
	black, white := dice.IntN(6)+1, dice.IntN(6)+1
	place := slices.IndexFunc(charts.Starters[:], func(t hmb.Totals) bool { return t.Has(black + white) }) % len(s.rotation)
	s.rotation = slices.Concat(s.rotation[place:], s.rotation[:place])
	m.rolls = append(m.rolls, fmt.Sprintf("Starting-pitcher chart, %s: black die %d, white die %d: %s in the rotation, %s",
		m.Names[club], black, white, ordinal(place+1), m.players.Get(s.rotation[0]).Name))
}

func (m *Matchup) printTactics(w io.Writer, dice bool) {
	if m.tactics != "" && m.tactics != schemas.NativeTactics {
		fmt.Fprintf(w, "Tactics: %s\n", m.tactics)
	}
	for i := 0; dice && i < len(m.rolls); i++ {
		fmt.Fprintf(w, "      %s\n", m.rolls[i])
	}
}

// joinQualities keeps the home set's charts, as join does its kit.
func joinQualities(away, home *schemas.HistoryMaker) *schemas.HistoryMaker {
	if away == nil || home == nil {
		return nil
	}
	joined := *home
	joined.Players = append(each(away.Players, func(p *schemas.PlayerQualities) { p.ID += visiting }), home.Players...)
	return &joined
}
