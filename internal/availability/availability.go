// Package availability says who may play. It has the DYNASTY rulebook's table
// of required rest, which a league applies to any game's cards.
package availability

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Player is what a season's rules leave one man free to do in one game. The zero value allows anything.
type Player struct {
	// Out is for a man who is hurt, with another club or past his call-up.
	Out bool
	// BackOn is the day that a man who is hurt can play again, and 0 for any other.
	BackOn bb.Date
	// Resting keeps him from pitching, and OutOfStarts from being the starting pitcher.
	Resting, OutOfStarts bool
	// ShortRelief holds him to MostShortRelief.
	ShortRelief bool
	// AtBats is those that he has left against each arm, or nil if he has no limit.
	AtBats *[2]int
	// Barred marks the arms that he may not start or pinch-hit against.
	Barred [2]bool
}

// MostShortRelief is the outs that a short reliever may get while his club has another pitcher.
const MostShortRelief = 12

// Func says what a man may do for a club in the game at hand.
type Func func(bb.TeamID, bb.PlayerID) Player
