package boxscore

import "github.com/waxpack/waxpack/internal/availability"

// Season is the engine's part in a saved season. Games are numbered from 0 in
// its set's schedule, and a game's dice depend only on the seed and that number.
type Season interface {
	// Lineups returns a game's box score before its first pitch.
	Lineups(number int, available availability.Func) *Game
	// Play plays a game with computer managers. Like Lineups, it changes nothing.
	Play(number int, available availability.Func) (*Game, error)
	// Record carries a finished game into the season. Each club's games must
	// come in order, and its players must be on its roster.
	Record(number int, box *Game) error
}
