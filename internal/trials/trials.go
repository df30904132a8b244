// Package trials is what passes between the compiler and the engine's short
// replays, so that neither imports the other.
package trials

import (
	"context"

	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Func replays a draft of a set. The engine makes one and the compiler calls it.
type Func func(context.Context, *schemas.CardSet, Request) (*Trial, error)

// Trial is what a short replay tells the compiler: who met whom, in which
// situations, and how often the manager's plays came up. It holds no card's
// results, which the compiler works out exactly. Counts are summed over the
// replays, and indexes and lists follow the set's Targets.
type Trial struct {
	Replays  int
	Meetings []Meeting
	Batters  []Batter
	Pitchers []Exposure
	Clubs    []Club
	Strategy Strategy
	Matchups Matchups

	PA, Outs, Runs                           int64
	DoublePlays, SacrificeFlies, WildPitches int64
	SafeOnError                              int64
	// Errors is by position, from pitcher to right field.
	Errors [9]int64
}

// Meeting counts the plate appearances that two cards settled in one park.
type Meeting struct {
	Batter, Pitcher             int32
	Defense, Park               int16
	BatterColumn, PitcherColumn bb.Side
	Count                       int32
}

// Exposure is the situations in which one card was read.
type Exposure struct {
	Bases  [bb.NumBaseSituations]int64
	Stages [bb.NumStages]int64
	// Spots counts any other situations that the cards ask about, as the game numbers them.
	Spots [16]int64
	// Fatigue adds up how tired the pitcher was, from 0 to 10 each time.
	Fatigue int64
	// Tactics is what the managers' plays added to or took from each outcome.
	Tactics        [bb.NumOutcomes]int64
	SacrificeFlies int64
}

// Batter adds a batter's base running to his Exposure.
type Batter struct {
	Exposure
	PA int64
	// OnFirst counts the times that he reached first base and stopped there.
	OnFirst                 int64
	Steals, CaughtStealing  int64
	Sacrifices, DoublePlays int64
}

// Club is what one club's manager did.
type Club struct {
	// Bunts and PitcherBunts count successful sacrifices.
	Bunts, PitcherBunts, IntentionalWalks int64
	DoublePlays                           int64
	// Starts and Calls follow the club's roster.
	Starts []Starts
	Calls  []Calls
}

// Calls counts the managers' plays with one man at bat.
type Calls struct{ Sacrifices, IntentionalWalks int64 }

// Matchups counts the relievers who came in during an inning, and those who threw with their first batter's hand.
type Matchups struct{ Entries, SameHand int64 }

// Add counts one reliever.
func (m *Matchups) Add(sameHand bool) {
	if m.Entries++; sameHand {
		m.SameHand++
	}
}

// Starts sums up one pitcher's starts.
type Starts struct{ Starts, BF, CompleteGames int64 }

// Add adds another exposure to this one.
func (e *Exposure) Add(other *Exposure) {
	for i := range e.Bases {
		e.Bases[i] += other.Bases[i]
	}
	for i := range e.Stages {
		e.Stages[i] += other.Stages[i]
	}
	for i := range e.Spots {
		e.Spots[i] += other.Spots[i]
	}
	for i := range e.Tactics {
		e.Tactics[i] += other.Tactics[i]
	}
	e.Fatigue += other.Fatigue
	e.SacrificeFlies += other.SacrificeFlies
}

// Request says what trial the compiler wants.
type Request struct {
	Replays int
	// Round gives each trial its own dice.
	Round int
	// Meetings asks for [Trial.Meetings], which take time to keep.
	Meetings bool
	Tactics  schemas.Tactics
}

// Strategy is what the History Maker charts did in a trial, by their rows.
type Strategy struct {
	// StealSpots counts the strategy rolls with second base open, by runner and catcher.
	StealSpots [hmb.NumRunners][hmb.NumCatchers]int64
	// Steals and Caught are by runner.
	Steals, Caught [hmb.NumRunners]int64
	// BuntSpots counts the strategy rolls by batter, and Sacrifices the Bunts that worked.
	BuntSpots, Sacrifices [hmb.NumRunners]int64
	Bunts                 int64
}
