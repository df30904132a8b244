package ballgame

import (
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Tactics are a sheet of optional plays laid over a game. A Game with none
// plays by its own, and then each hook costs one test for nil.
type Tactics interface {
	BeginGame()
	// Substituted follows a reliever or a pinch hitter.
	Substituted()
	// Call takes the place of the managers' calls before each batter. It
	// returns true if they ended his turn or the inning.
	Call(Host) (done bool)
	// Steal, PickOff and InPlay return true if the sheet has taken over the
	// play, and false to leave it to the game.
	Steal(from Base) bool
	PickOff(base Base) bool
	InPlay(Ball) bool
	// Locate names a fielder where the game names none, or returns NoPosition.
	Locate(outfield bool) bb.Position
}

// Host is what Tactics ask of the game whose cards are in play.
type Host interface {
	// PlayOwnCalls plays the calls as it would with no sheet.
	PlayOwnCalls() (done bool)
	// ConsiderSteal lets a runner decide to go, and offers the attempt to SheetSteals.
	ConsiderSteal()
	// PlayBunt plays its own bunt chart.
	PlayBunt() (done bool)
	// StartRunners puts its own hit and run on.
	StartRunners()
}

// Ball is what the game's cards have made of a ball in play.
type Ball uint8

// The kinds of Ball. SafeBall is any other hit, or an error.
const (
	SingleBall Ball = iota
	SafeBall
	FlyBall
	GroundBall
	OtherOut
)

// SheetSteals offers the Tactics a steal that the game's manager has called.
func (g *Game) SheetSteals(from Base) bool { return g.Tactics != nil && g.Tactics.Steal(from) }

// SheetPlays offers the Tactics a ball in play, before anyone has moved. Even
// when it returns false a runner may have stolen, or been caught.
func (g *Game) SheetPlays(ball Ball) bool { return g.Tactics != nil && g.Tactics.InPlay(ball) }

// Locate returns the fielder for a ball whose direction the game leaves open:
// the Tactics' choice, or else the usual one.
func (g *Game) Locate(outfield bool, usual bb.Position) bb.Position {
	if g.Tactics != nil {
		if fielder := g.Tactics.Locate(outfield); fielder != bb.NoPosition {
			return fielder
		}
	}
	return usual
}

// LocateHomeRun lets the Tactics give a field to a home run that has none.
func (g *Game) LocateHomeRun() {
	if field := g.Locate(true, bb.NoPosition); field != bb.NoPosition {
		g.Describe("homers to", field)
	}
}

func (g *Game) substituted() {
	if g.Tactics != nil {
		g.Tactics.Substituted()
	}
}

func addStrategy(into, from *trials.Strategy) {
	for row := range into.StealSpots {
		addAll(into.StealSpots[row][:], from.StealSpots[row][:])
	}
	addAll(into.Steals[:], from.Steals[:])
	addAll(into.Caught[:], from.Caught[:])
	addAll(into.BuntSpots[:], from.BuntSpots[:])
	addAll(into.Sacrifices[:], from.Sacrifices[:])
	into.Bunts += from.Bunts
}
