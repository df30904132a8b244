// Package skills is what a card's printed ratings for fielding, running and
// endurance give on its game's charts, in a form that fits every game. The
// compiler works them out, and the draft guide weighs them in runs.
package skills

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Set has every card but the generic one.
type Set struct {
	Batters  map[bb.PlayerID]*Batter
	Pitchers map[bb.PlayerID]Pitcher
}

// New returns an empty set.
func New() *Set {
	return &Set{Batters: map[bb.PlayerID]*Batter{}, Pitchers: map[bb.PlayerID]Pitcher{}}
}

// Runners is what happens on the bases with one man's ratings, and everyone else's average.
type Runners struct {
	// StealSuccess is the share of steals that are safe.
	StealSuccess bb.Fixed
	// ExtraBases is the mean [Try] of a runner with the chance of an extra base.
	ExtraBases bb.Fixed
	// DoublePlays is the share of ground balls with a man on first that get two.
	DoublePlays bb.Fixed
}

// Batter is a position player's ratings.
type Batter struct {
	// Attempts is in proportion to his tries at a steal for each time on first.
	Attempts bb.Fixed
	Running  Runners
	// Gloves is by position, from catcher to right field.
	Gloves [bb.RF + 1]Glove
}

// Glove is a man's ratings at one position. Only its difference from another's there has a meaning.
type Glove struct {
	// Range and Errors are what those ratings add to the odds of each plate appearance.
	Range, Errors bb.Odds
	Against       Runners
}

// Pitcher is a pitcher's ratings.
type Pitcher struct {
	Against Runners
	// Endurance is the batters that he faces in a start before he can tire.
	Endurance int
}

// Try is the bases that a runner gains, less the cost of his outs, if he is safe
// this often when sent. He holds when that would be a loss.
func Try(safe bb.Fixed) bb.Fixed {
	// An out costs as much as two and a third bases, so a coach needs a 70% chance.
	const outCost = bb.One * 7 / 3
	return max(safe-(bb.One-safe).Times(outCost), 0)
}
