package baseball

import "fmt"

// Hand is the way a player bats or throws. The zero value is unknown.
type Hand string

// The hands.
const (
	UnknownHand Hand = ""
	Left        Hand = "L"
	Right       Hand = "R"
	Both        Hand = "B"
)

// UnmarshalText accepts L, R, B or nothing.
func (h *Hand) UnmarshalText(text []byte) error {
	switch hand := Hand(text); hand {
	case UnknownHand, Left, Right, Both:
		*h = hand
		return nil
	}
	return fmt.Errorf("%q is not a hand; write L, R or B", text)
}

// Side is the opponent's hand in one plate appearance. It picks a card's column.
type Side uint8

// The sides, in the order of a card's columns.
const (
	VsLeft Side = iota
	VsRight
)

// Sides lists both sides.
var Sides = [2]Side{VsLeft, VsRight}

// Split names the side's row in a season's tables.
func (s Side) Split() Split {
	if s == VsLeft {
		return SplitVsLeft
	}
	return SplitVsRight
}

// Matchup gives the column that each card uses. A switch hitter takes the
// side opposite the pitcher's arm. A switch pitcher takes the batter's side,
// and throws right-handed to a switch hitter.
func Matchup(bats, throws Hand) (batterColumn, pitcherColumn Side) {
	if throws == Both {
		throws = bats
	}
	batterColumn = VsRight
	if throws == Left {
		batterColumn = VsLeft
	}
	if bats == Left || bats == Both && batterColumn == VsRight {
		return batterColumn, VsLeft
	}
	return batterColumn, VsRight
}
