package schemas

import (
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/lists"
)

// GameName names a tabletop game.
type GameName string

// The games.
const (
	BoxSeat GameName = boxseat.Name
	Dynasty GameName = dynasty.Name
)

var games = map[GameName]struct {
	title         string
	blankCards    func() Cards
	blankKit      func() Kit
	rules         func() (on, off []string)
	hittingCardAB int
}{
	BoxSeat: {"Box Seat", func() Cards { return new(boxseat.Cards) }, func() Kit { return new(boxseat.Kit) }, boxseat.OptionalRules, boxseat.HittingCardAB},
	Dynasty: {"DYNASTY", func() Cards { return new(dynasty.Cards) }, func() Kit { return new(dynasty.Kit) }, dynasty.OptionalRules, dynasty.HittingCardAB},
}

// Title is the game's name as its players write it.
func (g GameName) Title() string { return games[g].title }

// HittingCardAB is the at-bats that earn a pitcher a hitting card of his own in the game.
func (g GameName) HittingCardAB() int { return games[g].hittingCardAB }

// OptionalRules names the rules that a set can be compiled without, and those
// that start off and that [CardSet.SwitchOn] takes.
func (g GameName) OptionalRules() (on, off []string) {
	if game, known := games[g]; known {
		return game.rules()
	}
	return nil, nil
}

// Check says whether Waxpack knows the game.
func (g GameName) Check() error {
	if _, known := games[g]; known {
		return nil
	}
	return fmt.Errorf("%q is not a game that this Waxpack knows; choose from: %s", string(g), lists.Join(Games(), ", "))
}

// Games lists the games that Waxpack knows.
func Games() []GameName { return slices.Sorted(maps.Keys(games)) }
