package schemas

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/cards/hmb"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Tactics says who calls and settles steals, bunts and the hit and run. Any of
// them works with any game's cards. The zero value is NativeTactics.
type Tactics string

// The tactics.
const (
	// NativeTactics are those of the cards' own game.
	NativeTactics Tactics = "native"
	// HistoryMakerTactics are the auto-strategy charts with their author's ranges.
	HistoryMakerTactics Tactics = "hmb"
	// FittedTactics are the same charts with ranges fitted to the set's season.
	FittedTactics Tactics = "hmb-fitted"
	// QuantumTactics are Quantum Baseball's optional plays.
	QuantumTactics Tactics = "quantum"
)

// Check says whether Waxpack knows the tactics.
func (t Tactics) Check() error {
	switch t {
	case "", NativeTactics, HistoryMakerTactics, FittedTactics, QuantumTactics:
		return nil
	}
	return fmt.Errorf("%q is not a kind of tactics; choose native, hmb, hmb-fitted or quantum", string(t))
}

// CheckFor says whether the set has what the tactics need.
func (t Tactics) CheckFor(set *CardSet) error {
	if t == "" || t == NativeTactics {
		return nil
	}
	if err := t.Check(); err != nil {
		return err
	}
	if set.HistoryMaker == nil || t == FittedTactics && set.HistoryMaker.Fitted == nil {
		return fmt.Errorf("the card set lacks the part of history_maker that the %s tactics read; compile it again", t)
	}
	return nil
}

// HistoryMaker is what a set holds for the History Maker charts. The types of
// its charts and qualities are internal; their saved form is what stays the same.
type HistoryMaker struct {
	// Fitted has the ranges that suit this season. A set compiled without trial replays has none.
	Fitted *hmb.Charts `json:"fitted_charts,omitempty"`
	// Scales are for running, catching and batting.
	Scales [3]Scale `json:"scales"`
	// Players has an entry for each batter's card, the generic one included.
	Players []PlayerQualities `json:"players"`
}

// PlayerQualities are one player's qualities and the scores that gave them.
type PlayerQualities struct {
	ID bb.PlayerID `json:"id"`
	hmb.Qualities
	RunningScore bb.Fixed `json:"running_score"`
	// CatchingScore is nil unless he catches.
	CatchingScore *bb.Fixed `json:"catching_score,omitempty"`
	BattingScore  bb.Fixed  `json:"batting_score"`
}

// Label names the player in a message.
func (p PlayerQualities) Label() string { return string(p.ID) }

// Check says whether anyone is listed twice.
func (h *HistoryMaker) Check() error {
	seen := make(map[bb.PlayerID]bool, len(h.Players))
	for _, p := range h.Players {
		if seen[p.ID] {
			return fmt.Errorf("%s is among the players twice; remove one", p.ID)
		}
		seen[p.ID] = true
	}
	return nil
}

// Lookup returns a function that finds any player's qualities. A man who is not
// listed, such as a pitcher who seldom batted, has the generic hitter's.
func (h *HistoryMaker) Lookup() func(bb.PlayerID) PlayerQualities {
	byID := map[bb.PlayerID]PlayerQualities{GenericBatter: {ID: GenericBatter, Qualities: hmb.Qualities{Running: hmb.None, Catching: hmb.None, Batting: hmb.None}}}
	for _, p := range h.Players {
		byID[p.ID] = p
	}
	return func(id bb.PlayerID) PlayerQualities {
		if p, listed := byID[id]; listed {
			return p
		}
		return byID[GenericBatter]
	}
}
