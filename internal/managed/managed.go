// Package managed is a game that people manage, as the engine offers it to a
// page: what they may do, what they see, and the log that it is saved as.
package managed

import (
	"errors"

	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
)

// Season is a [boxscore.Season] whose games people can manage.
type Season interface {
	boxscore.Season
	// Resume plays a game again as far as its log goes. Like Play, it changes nothing.
	Resume(number int, available availability.Func, log Log) Game
}

// Game waits for a person, since the computer decides for any other club at
// once. A method that returns an error has changed nothing.
type Game interface {
	View() *View
	// Log is all that is needed to resume.
	Log() Log
	// Result is the box score, or nil until the game is over.
	Result() *boxscore.Game

	// Arrange takes the lineups of people's clubs, and leaves any other to the computer.
	Arrange([]Lineup) error
	// PlayBall brings up the first batter.
	PlayBall() error
	// Choose takes one of the view's Offers.
	Choose(Offer) error
	// Roll takes the dice that the game is waiting for, as typed. With no text it rolls them itself.
	Roll(typed string) error
	// UseOwnDice has the game stop for each roll, or no longer.
	UseOwnDice(bool)
	// Advise says what the computer would choose for each person who has Offers.
	Advise() []Offer
	// HandOver has the computer manage both clubs for a while, and roll.
	HandOver(Span) error
	// Undo takes back the last Choose, HandOver or PlayBall, and all that followed from it.
	Undo() error
}

// Keeper is the file that a game is kept in.
type Keeper interface {
	Load() (Game, error)
	Save(Game) error
}

// ErrMoved says that a Keeper is out of date, and another must be made.
var ErrMoved = errors.New("the game's file has changed since it was opened; reload the page")

// Span is how long the computer takes over: to the end of one of these.
type Span string

// The spans.
const (
	HalfInning Span = "half"
	Inning     Span = "inning"
	WholeGame  Span = "game"
)
