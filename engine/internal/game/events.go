package game

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Event is a [*Play], a [*Substitution], a [*Removal], a [*Remark] or a [Step].
type Event interface{ event() }

func (*Play) event()         {}
func (*Substitution) event() {}
func (*Removal) event()      {}
func (*Remark) event()       {}
func (Roll) event()          {}
func (Reading) event()       {}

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
)

func (k SubstitutionKind) String() string {
	return [...]string{"pitching change", "pinch hitter", "pinch runner", "defensive substitute", "automatic runner", "double switch"}[k]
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

// Step is a [Roll] or a [Reading]. They come only when the game is tracing.
type Step interface {
	Event
	fmt.Stringer
}

// Roll is dice thrown for a chart.
type Roll struct {
	Chart string
	Dice  []Die
}

// Die is one die, or several that are read as one number.
type Die struct {
	Name DieName
	Face int
}

// DieName is what a rulebook calls a Die, such as "red die".
type DieName string

func (r Roll) String() string {
	faces := make([]string, len(r.Dice))
	for i, die := range r.Dice {
		faces[i] = fmt.Sprintf("%s %d", die.Name, die.Face)
	}
	return r.Chart + ": " + strings.Join(faces, ", ")
}

// Reading quotes a line of a card or a chart.
type Reading string

func (r Reading) String() string { return string(r) }

// Readingf formats a Reading.
func Readingf(format string, args ...any) Reading { return Reading(fmt.Sprintf(format, args...)) }

// Trace adds a step to the events. Test g.Tracing first, to spare making it.
func (g *Game) Trace(step Step) { g.events = append(g.events, step) }

// TraceRoll traces a Roll.
func (g *Game) TraceRoll(chart string, dice ...Die) { g.Trace(Roll{chart, dice}) }

// Tracef traces a Reading.
func (g *Game) Tracef(format string, args ...any) { g.Trace(Readingf(format, args...)) }

// Remark adds a card's own words to the play. It points to them, since a copy would be allocated.
func (g *Game) Remark(text *string) { g.events = append(g.events, (*Remark)(text)) }
