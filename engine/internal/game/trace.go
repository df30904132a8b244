package game

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/rolls"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Step is a [Roll] or some kind of [Reading]. They come only when the game is tracing.
type Step interface {
	Event
	fmt.Stringer
}

func (Roll) event()    {}
func (Reading) event() {}

// Roll is dice thrown for a chart.
type Roll struct {
	Chart string
	Dice  []rolls.Die
}

func (r Roll) String() string {
	faces := make([]string, len(r.Dice))
	for i, die := range r.Dice {
		faces[i] = die.String()
	}
	return r.Chart + ": " + strings.Join(faces, ", ")
}

// Reading quotes a line of a card or a chart.
type Reading string

func (r Reading) String() string { return string(r) }

// Readingf formats a Reading.
func Readingf(format string, args ...any) Reading { return Reading(fmt.Sprintf(format, args...)) }

// CardReading is a Reading that says where it is on a player's card.
type CardReading struct {
	Reading
	Row managed.CardRow
}

// ChartReading is a Reading that says where it is on a printed chart.
type ChartReading struct {
	Reading
	Line managed.ChartLine
}

// Trace adds a step to the events. Test g.Tracing first, to spare making it.
func (g *Game) Trace(step Step) { g.events = append(g.events, step) }

// TraceRoll traces a Roll. It returns the dice that count, which may be a person's own.
func (g *Game) TraceRoll(chart string, dice ...rolls.Die) []rolls.Die {
	roll := Roll{chart, dice}
	if g.OwnDice != nil {
		g.OwnDice(roll)
	}
	g.Trace(roll)
	return dice
}

// Tracef traces a Reading.
func (g *Game) Tracef(format string, args ...any) { g.Trace(Readingf(format, args...)) }

// TraceCard traces a reading of the batter's card or the pitcher's, at a row of its [bb.Face].
func (g *Game) TraceCard(role bb.Role, row int, format string, args ...any) {
	p, column := g.Batter, g.BatterColumn
	if role == bb.Pitcher {
		p, column = g.Pitcher, g.PitcherColumn
	}
	text := Readingf("%s, %s, %s", p.Name, [...]string{"vs left", "vs right"}[column], fmt.Sprintf(format, args...))
	g.Trace(CardReading{text, managed.CardRow{Player: p.Member.ID, Team: p.Club.Plan.ID, Role: role, Column: column, Index: row}})
}

// Line is a place on a chart. Each heading is as it prints, or for a run of numbers is one of them.
func Line[Row, Column any](chart string, row Row, column Column) managed.ChartLine {
	return managed.ChartLine{Chart: chart, Row: fmt.Sprint(row), Column: fmt.Sprint(column)}
}

// TraceLine traces a reading of a chart.
func (g *Game) TraceLine(line managed.ChartLine, format string, args ...any) {
	g.Trace(ChartReading{Readingf(format, args...), line})
}
