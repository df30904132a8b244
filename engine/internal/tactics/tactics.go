// Package tactics plays the sheets that can be laid over any game's cards: the
// History Maker auto-strategy charts and Quantum Baseball's optional plays. Each
// has a [game.Manager], who calls the plays, and a [game.Sheet], which settles them.
package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
)

const (
	plate, first, second = scoring.Plate, scoring.First, scoring.Second
	third, home          = scoring.Third, scoring.Home
)

// Tactics is one sheet, read against a set. Workers share it.
type Tactics interface {
	NewSheet() game.Sheet
	// Manager makes the offense's calls, and leaves all else to the club's own manager, whose dice he rolls.
	Manager(own game.Manager, dice *game.Dice, counts *trials.Strategy) game.Manager
	// Count adds a play to what a trial reports of the sheet.
	Count(counts *trials.Strategy, p *game.Play)
}

// New lays out the named tactics, which have passed CheckFor. It returns nil for the game's own.
func New(name schemas.Tactics, set *schemas.CardSet) Tactics {
	switch name {
	case schemas.HistoryMakerTactics:
		return &historyMaker{hmb.Standard(), readQualities(set)}
	case schemas.FittedTactics:
		return &historyMaker{*set.HistoryMaker.Fitted, readQualities(set)}
	case schemas.QuantumTactics:
		return quantumTactics{readQualities(set)}
	}
	return nil
}

// isCall reports whether a choice is the offense's first call for a batter, which a sheet may overrule.
func isCall(v game.View, c game.Choice) bool {
	return !v.Called && (c.Call == game.Swing || c.Call == game.Bunt || c.Call == game.HitAndRun || c.Call == game.Steal)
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

func (s teamSheets) of(p *game.Player) *qualities { return &s[p.BatterCard] }
