package game

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/scoring"
)

// Decision is a point at which the game waits for a manager.
type Decision struct {
	Kind Kind
	// Side is the Number of the club that must decide.
	Side int8
}

// Try is what a Coaching or Throwing decision is about: a runner who may try for a base.
type Try struct {
	From, To scoring.Base
	// Safe is his chance in 100.
	Safe int
}

// Kind is a kind of Decision.
type Kind uint8

// The kinds. Before each batter the defense decides, and then the offense. It
// goes back to the defense after a pinch hitter or a runners' play.
const (
	GameOver Kind = iota
	Fielding
	Batting
	// Coaching sends a runner or holds him, and Throwing plays on him or lets him go.
	Coaching
	Throwing
	// Replacing is for a batter or a pitcher who is hurt or ejected.
	Replacing
)

// Choice is a manager's answer to a Decision.
type Choice struct {
	Call Call
	// Base is the runner's, for Steal and PinchRun. Slot is the place of the man who gives up his position.
	Base scoring.Base
	Slot Slot
	// Player is the man who comes in, warms up or moves.
	Player *Player
}

// Call is a kind of Choice.
type Call uint8

// The calls.
const (
	NoCall Call = iota

	// Pitch and IntentionalWalk end the defense's turn. After the others it decides again.
	Pitch
	IntentionalWalk
	InfieldIn
	CornersIn
	GuardLines
	Relieve
	Substitute
	// DoubleSwitch follows Relieve. The substitute, who may be the man who hit for the last pitcher,
	// bats in the reliever's place, and the reliever in that of the man who leaves.
	DoubleSwitch
	// SwitchPositions has two fielders trade positions. Only people call it.
	SwitchPositions

	// Swing, Bunt, HitAndRun and Steal roll the dice. If the runner gets no jump, the offense decides again.
	Swing
	Bunt
	HitAndRun
	Steal
	RunOnContact
	PinchHit
	PinchRun

	// WarmUp is for either club, on its turn.
	WarmUp

	Send
	Hold
	ThrowThrough
	CutOff
	calls
)

var callNames = [calls]string{"no call", "pitch", "intentional walk", "infield in", "corners in", "guard the lines", "relieve with", "substitute", "double-switch with", "move",
	"swing", "bunt", "hit and run", "steal", "run on contact", "pinch-hit", "pinch-run", "warm up", "send", "hold", "throw through", "cut off"}

func (c Choice) String() string {
	switch {
	case c.Call >= calls:
		return fmt.Sprintf("call %d", c.Call)
	case c.Player != nil:
		return callNames[c.Call] + " " + c.Player.Name
	case c.Call == Steal && c.Base < scoring.Home:
		return "steal " + (c.Base + 1).String()
	}
	return callNames[c.Call]
}

// Choices lists the legal answers to the pending decision. There is one at least until the game is over.
func (g *Game) Choices() []Choice {
	var all []Choice
	roster := g.Sides[g.pending.Side].Club.Players
	for call := range calls {
		switch call {
		case Steal:
			for base := scoring.First; base <= scoring.Third; base++ {
				all = append(all, Choice{Call: call, Base: base})
			}
		case Relieve, PinchHit, WarmUp:
			all = withEach(all, Choice{Call: call}, roster)
		case PinchRun:
			for base := scoring.First; base <= scoring.Third; base++ {
				all = withEach(all, Choice{Call: call, Base: base}, roster)
			}
		case Substitute, DoubleSwitch, SwitchPositions:
			for slot := range Slot(9) {
				all = withEach(all, Choice{Call: call, Slot: slot}, roster)
			}
		default:
			all = append(all, Choice{Call: call})
		}
	}
	return slices.DeleteFunc(all, func(c Choice) bool { return !g.Legal(c) })
}

func withEach(all []Choice, c Choice, players []*Player) []Choice {
	for _, c.Player = range players {
		all = append(all, c)
	}
	return all
}

// Legal reports whether a choice answers the pending decision.
func (g *Game) Legal(c Choice) bool {
	switch c.Call {
	case Pitch, IntentionalWalk:
		return g.pending.Kind == Fielding && !g.Defense.NeedsPitcher
	case Swing:
		return g.pending.Kind == Batting
	}
	return g.legalCall(c)
}

// legalCall is apart so that the compiler can inline Legal for the usual calls.
func (g *Game) legalCall(c Choice) bool {
	switch kind := g.pending.Kind; c.Call {
	case InfieldIn:
		return kind == Fielding && !g.InfieldIn && g.Bases.Has(scoring.Third) && g.Outs < 2
	case CornersIn:
		return !g.CornersIn && g.legalCall(Choice{Call: InfieldIn}) && g.offers(c)
	case GuardLines:
		return kind == Fielding && !g.GuardLines && g.offers(c)
	case Bunt:
		return kind == Batting && !g.triedBunt && g.offers(c)
	case HitAndRun:
		return kind == Batting && g.Bases.Has(scoring.First)
	case Steal:
		return kind == Batting && !g.triedSteal && c.Base < scoring.Home && g.Bases.Has(c.Base) && !g.Bases.Has(c.Base+1) && g.offers(c)
	case RunOnContact:
		return kind == Batting && !g.RunOnContact && g.InfieldIn && !g.Bases.Forced(scoring.Third) && g.offers(c)
	case Send, Hold:
		return kind == Coaching
	case ThrowThrough, CutOff:
		return kind == Throwing
	}
	return g.legalChange(c)
}

func (g *Game) offers(c Choice) bool { return g.rules.Offers(c) || g.sheet != nil && g.sheet.Offers(c) }

// AskCoach stops the play for the offense to send a runner or hold him. The
// rules return at once, and get the answer in [Rules.Play].
func (g *Game) AskCoach(try Try) { g.Try, g.pending = try, Decision{Coaching, g.Offense.Number} }

// AskFielder is AskCoach for the defense, which may throw at him or cut the throw off.
func (g *Game) AskFielder() { g.pending = Decision{Throwing, g.Defense.Number} }
