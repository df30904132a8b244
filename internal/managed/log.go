package managed

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Log is a game in progress, as it is saved. It has the computer's choices and the
// plays' dice too, so that it outlasts a change in how the computer manages.
type Log struct {
	// Turn goes up with each change, so that a page can be told that it is out of date.
	Turn int `json:"turn"`
	// People are the clubs that people manage.
	People  []bb.TeamID `json:"people"`
	OwnDice bool        `json:"own_dice"`
	// Lineups has those of people's clubs once they are set, and both once the game has Begun.
	Lineups []Lineup `json:"lineups,omitempty"`
	Begun   bool     `json:"begun"`
	Moves   []Move   `json:"moves,omitempty"`
}

// Lineup is a club's nine and its starting pitcher.
type Lineup struct {
	Team    bb.TeamID   `json:"team"`
	Pitcher bb.PlayerID `json:"pitcher"`
	Order   bb.Lineup   `json:"order"`
}

// Move is one choice, and the dice that followed it.
type Move struct {
	Choice
	Computer bool `json:"computer,omitempty"`
	// First marks where a person's command began, which is how far Undo goes back.
	First bool  `json:"first,omitempty"`
	Faces []int `json:"faces,omitempty"`
	// Rolling marks a last move whose dice are still being typed.
	Rolling bool `json:"rolling,omitempty"`
}

// Choice is a manager's answer to a decision.
type Choice struct {
	Call Call `json:"call"`
	// Base is the runner's, for Steal and PinchRun.
	Base scoring.Base `json:"base,omitempty"`
	// Place is in the order, from 1. It is that of the man who gives up his position, for Substitute, DoubleSwitch and SwitchPositions.
	Place int `json:"place,omitempty"`
	// Player is the man who comes in, warms up or moves.
	Player bb.PlayerID `json:"player_id,omitempty"`
}

// Call is a kind of Choice.
type Call string

// The calls.
const (
	Pitch           Call = "pitch"
	IntentionalWalk Call = "walk"
	InfieldIn       Call = "infield-in"
	CornersIn       Call = "corners-in"
	GuardLines      Call = "guard-lines"
	Relieve         Call = "relieve"
	Substitute      Call = "substitute"
	DoubleSwitch    Call = "double-switch"
	SwitchPositions Call = "switch-positions"
	Swing           Call = "swing"
	Bunt            Call = "bunt"
	HitAndRun       Call = "hit-and-run"
	Steal           Call = "steal"
	RunOnContact    Call = "run-on-contact"
	PinchHit        Call = "pinch-hit"
	PinchRun        Call = "pinch-run"
	WarmUp          Call = "warm-up"
	Send            Call = "send"
	Hold            Call = "hold"
	ThrowThrough    Call = "throw"
	CutOff          Call = "cut-off"
)
