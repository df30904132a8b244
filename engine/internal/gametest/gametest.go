// Package gametest sets up a play for a test, and plays it through the same seam as a replay.
package gametest

import (
	"strings"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// Table is the first game of a set.
type Table struct {
	*game.Game
	League *replay.League
	Season *replay.Season
	Sheet  *scoresheet.Sheet
	// Script lists calls to make whenever they are legal. The clubs' managers decide all else.
	Script   []game.Call
	managers [2]game.Manager
	tally    *replay.Tally
}

// New lays out a set, with tracing on.
func New(set *schemas.CardSet, cards game.Cards, tactics schemas.Tactics) *Table {
	league := replay.NewLeague(set, cards, tactics)
	return &Table{Game: &game.Game{Tracing: true}, League: league, tally: league.NewTally()}
}

// Begin starts a season, and its first game.
func (t *Table) Begin(seed int) {
	t.Season = t.League.NewSeason(game.NewDice(1, seed), t.tally)
	t.BeginAgain()
}

// BeginAgain starts the first game of the schedule as the season's next.
func (t *Table) BeginAgain() {
	t.managers = t.Season.Begin(t.Game, 0)
	if t.Sheet = nil; t.Tracing {
		t.Sheet = scoresheet.New(&t.Fixture)
	}
}

// SkipTo jumps to the top of an inning, with the last man in the order on each base in on, such as "13".
func (t *Table) SkipTo(inning, outs, lead int, on string) {
	t.Inning, t.Outs, t.Offense.Runs, t.Defense.Runs = inning, outs, 10+lead, 10
	for _, digit := range on {
		base := scoring.Base(digit - '0')
		t.Bases, t.Runners[base] = t.Bases.With(base), t.Offense.Order[8]
	}
}

// Decide is the scripted manager.
func (t *Table) Decide(v game.View, d game.Decision) game.Choice {
	for _, call := range t.Script {
		if c := (game.Choice{Call: call}); v.Legal(c) {
			return c
		}
	}
	return t.managers[d.Side].Decide(v, d)
}

// Step makes one decision, and returns the last play that came of it, or nil.
func (t *Table) Step() (last *game.Play) {
	events, err := t.Apply(t.Decide(t.View(), t.Pending()))
	if err != nil {
		panic(err)
	}
	if t.Sheet != nil {
		t.Sheet.Add(events)
	}
	for _, event := range events {
		if play, ok := event.(*game.Play); ok {
			last = play
		}
	}
	return last
}

// PlayBatter plays until he is finished or the half-inning is, and returns the last play.
func (t *Table) PlayBatter() *game.Play {
	for bottom := t.Bottom; ; {
		if play := t.Step(); play != nil && (play.Result != scoring.NoResult || t.Bottom != bottom || t.Pending().Kind == game.GameOver) {
			return play
		}
	}
}

// PlayOut finishes the game, and enters it in the season.
func (t *Table) PlayOut() {
	if err := t.Season.PlayOut(t.Game, [2]game.Manager{t, t}, nil); err != nil {
		panic(err)
	}
}

// Account returns every step and sentence so far, each on a line.
func (t *Table) Account() string {
	var text strings.Builder
	for _, entry := range t.Sheet.Entries {
		for _, step := range entry.Steps {
			text.WriteString(step.String() + "\n")
		}
		text.WriteString(entry.Text + "\n")
	}
	return text.String()
}
