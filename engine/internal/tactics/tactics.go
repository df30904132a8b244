// Package tactics plays the sheets that can be laid over any game's cards: the
// History Maker auto-strategy charts and Quantum Baseball's optional plays.
package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/schemas"
)

const (
	plate, first, second = ballgame.Plate, ballgame.First, ballgame.Second
	third, home          = ballgame.Third, ballgame.Home
)

// New lays out the named tactics, which have passed CheckFor. It returns nil for the game's own.
func New(name schemas.Tactics, set *schemas.CardSet, g *ballgame.Game) ballgame.Tactics {
	switch name {
	case schemas.HistoryMakerTactics:
		return &historyMaker{g, hmb.Standard(), readQualities(set)}
	case schemas.FittedTactics:
		return &historyMaker{g, *set.HistoryMaker.Fitted, readQualities(set)}
	case schemas.QuantumTactics:
		return &quantumTable{Game: g, players: readQualities(set)}
	}
	return nil
}

// qualities are a player's, with his places on the charts looked up.
type qualities struct {
	hmb.Qualities
	runner, catcher, bunter int
}

// teamSheets is by batter's card.
type teamSheets []qualities

func readQualities(set *schemas.CardSet) (sheets teamSheets) {
	batters, _, _, _ := set.Cards.Roster()
	find := set.HistoryMaker.Lookup()
	for _, id := range append(batters, schemas.GenericBatter) {
		q := find(id).Qualities
		sheets = append(sheets, qualities{q, q.RunnerRow(), q.CatcherColumn(), q.BuntRow()})
	}
	return sheets
}

func (s teamSheets) of(p *ballgame.Player) *qualities { return &s[p.BatterCard] }
