package game

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Cards is a set's cards, laid out for one tabletop game. Workers share it.
type Cards interface {
	// Scout returns what a player's cards say.
	Scout(*Player) Scouting
	// NewSeason returns the rules for one replay, which plays one game at a time.
	NewSeason() Rules
}

// Rules plays one tabletop game. What it carries from game to game changes only
// in BeginGame and EndGame, so that copies of a game in progress can share that.
type Rules interface {
	// BeginGame rolls for whatever lasts a whole game. It may postpone g.Fixture.
	BeginGame(g *Game)
	// Available applies any rules on injuries, rest and use, against the other club's pitcher.
	Available(p *Player, duty Duty, against *Player) bool
	// Offers reports whether the game has a Bunt, Steal, CornersIn, GuardLines, RunOnContact or WarmUp like this.
	Offers(Choice) bool
	// Suggest is the rulebook's guide for solo play: whether a runner should go
	// when Batting, and whether to play on one when Throwing.
	Suggest(Decision) Choice
	// Play carries out Swing, Bunt, HitAndRun, Steal or WarmUp, or takes the answer
	// to [Game.AskCoach] or [Game.AskFielder].
	Play(Choice)
	// ThrowsWild makes the error check that the throw chart calls for.
	ThrowsWild(bb.Position) bool
	// Record follows each play.
	Record(*Play)
	// EndGame carries a finished game into the season. The Game does not call it.
	EndGame()
	// Clone returns a copy that plays a copy of the game.
	Clone(*Game) Rules
}

// Sheet is the charts of optional plays laid over a game's own. A method that
// returns a bool returns true if the sheet has taken over the play.
type Sheet interface {
	BeginGame(*Game)
	// Offers reports whether it adds a call to the game's own.
	Offers(Choice) bool
	// Play has the first say on each call that rolls the dice.
	Play(Choice) bool
	// Steal is for a runner who has his jump.
	Steal(from scoring.Base) bool
	PickOff(scoring.Base) bool
	// InPlay comes before anyone has moved. Even when it returns false a runner may have stolen, or been caught.
	InPlay(Contact) bool
	// Locate names a fielder where the game names none, or returns NoPosition.
	Locate(outfield bool) bb.Position
	// Substituted follows a reliever or a pinch hitter.
	Substituted()
	Clone(*Game) Sheet
}

// Contact is what the game's cards have made of a ball in play.
type Contact uint8

// The kinds of Contact. OtherSafe is any other hit, or an error.
const (
	SingleHit Contact = iota
	OtherSafe
	FlyOut
	GroundOut
	OtherOut
)

// SheetSteals is [Sheet.Steal].
func (g *Game) SheetSteals(from scoring.Base) bool { return g.sheet != nil && g.sheet.Steal(from) }

// SheetPlays is [Sheet.InPlay].
func (g *Game) SheetPlays(contact Contact) bool { return g.sheet != nil && g.sheet.InPlay(contact) }

// SheetPlaysOut is SheetPlays for the out that has been described.
func (g *Game) SheetPlaysOut() bool {
	switch ball := g.play.Ball; {
	case g.sheet == nil:
		return false
	case ball.OnTheGround():
		return g.sheet.InPlay(GroundOut)
	case ball.Fly():
		return g.sheet.InPlay(FlyOut)
	}
	return g.sheet.InPlay(OtherOut)
}

// Locate returns the fielder for a ball whose direction the game leaves open:
// the sheet's choice, or else the usual one.
func (g *Game) Locate(outfield bool, usual bb.Position) bb.Position {
	if g.sheet != nil {
		if fielder := g.sheet.Locate(outfield); fielder != bb.NoPosition {
			return fielder
		}
	}
	return usual
}
