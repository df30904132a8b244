package game

import (
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Event is a [*Play], a [*Substitution], a [*Removal], a [*Remark] or a [Step].
type Event interface{ event() }

func (*Play) event()         {}
func (*Substitution) event() {}
func (*Removal) event()      {}
func (*Remark) event()       {}

// Situation is the point in a game at which something happened.
type Situation struct {
	Inning, Outs int
	Bottom       bool
	Bases        scoring.Bases
}

// Batting returns the Number of the side at bat.
func (s Situation) Batting() int {
	if s.Bottom {
		return 1
	}
	return 0
}

// Play is a plate appearance, or a runners' play in the course of one, as the scorer has ruled on it.
type Play struct {
	scoring.Play
	// Call is the one that led to it.
	Call                        Call
	Bottom                      bool
	Inning                      int16
	Stage                       bb.Stage
	BatterColumn, PitcherColumn bb.Side
	CardUse
	Pitcher *Player
	// Runners is by the base that each started on, with the batter at the plate.
	Runners [scoring.Home]*Player
}

// Batter returns the man at the plate.
func (p *Play) Batter() *Player { return p.Runners[scoring.Plate] }

// Situation returns the one before the play.
func (p *Play) Situation() Situation { return Situation{int(p.Inning), int(p.Outs), p.Bottom, p.Bases} }

// CardUse says what part the cards had in a result, which the compiler needs to know of a trial.
type CardUse struct {
	// OffCard says that a chart replaced the cards, and Overruled that their outcome, Carded, was changed.
	OffCard, Overruled bool
	Carded             bb.Outcome
	// Spot is the situation in which they were read, as the game numbers it from 0 to 15.
	Spot uint8
	// Fatigue is how tired the pitcher was, from 0 to 10.
	Fatigue int8
}

// Substitution is a man coming into the game, or onto the bases as the automatic runner.
type Substitution struct {
	Kind SubstitutionKind
	Side int8
	// Slot is his place in the order, and Positions are the side's after the change.
	Slot      Slot
	Positions [9]bb.Position
	// Out is nil for the automatic runner.
	In, Out *Player
	Situation
}

// SubstitutionKind is a kind of Substitution.
type SubstitutionKind uint8

// The kinds of Substitution.
const (
	PitchingChange SubstitutionKind = iota
	PinchHitter
	PinchRunner
	DefensiveSubstitute
	AutomaticRunner
	// DoubleSwitched is a defensive substitute who takes the new pitcher's place in the order.
	DoubleSwitched
	// PositionsSwitched has In and Out trade positions, and both stay in the game.
	PositionsSwitched
)

func (k SubstitutionKind) String() string {
	return [...]string{"pitching change", "pinch hitter", "pinch runner", "defensive substitute", "automatic runner", "double switch", "position switch"}[k]
}

// Removal is an injury or an ejection.
type Removal struct {
	Player *Player
	Side   int8
	// BackOn is the day that a hurt man returns. It is unknown for one who is ejected.
	BackOn bb.Date
	Situation
}

// Remark is a card's own words about the play in progress.
type Remark string

// Remark adds a card's own words to the play. It points to them, since a copy would be allocated.
func (g *Game) Remark(text *string) { g.events = append(g.events, (*Remark)(text)) }
