// Package game is the baseball that every tabletop game shares. A [Game] stops at
// each [Decision], lists the legal choices, and on [Game.Apply] plays on to the
// next one and says what happened in [Event]s. A replay, a chart of tactics, a
// test and a person are all just a [Manager].
//
// A tabletop game's [Rules] roll its dice and read its cards, and then move the
// runners through the Game. Package scoring rules on each play.
package game

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// Game is one game in progress. The zero value is ready for [Game.Open], and can be used again.
type Game struct {
	State
	// Dice are for the rules. Managers roll their own.
	Dice Dice
	// Tracing asks for a [Roll] or a [Reading] at each step, and Trial for each play's whole [CardUse].
	Tracing, Trial bool
	// OwnDice, if set while tracing, may change the faces of each of the rules' rolls.
	OwnDice func(Roll)
	// SeasonChart is the one in force. The rules set it when the game begins.
	SeasonChart common.SeasonChart

	rules Rules
	// sheet is nil when the game plays its own tactics.
	sheet   Sheet
	pending Decision

	// play is the one in progress, and startedOn says by base where each runner began it.
	play      Play
	startedOn [scoring.Home]scoring.Base
	// The rest is room for the events of one call to Apply.
	events       []Event
	runnersPlays []Play
	substitution Substitution
}

// Setup is what a game is played with.
type Setup struct {
	Season schemas.Rules
	// These are scoring rules of some years; see [scoring.Book].
	AdvancingFlies, AnyLeadSaves bool
	Rules                        Rules
	Sheet                        Sheet
}

// Open settles what comes before the lineups, such as the weather. The caller
// may then change the lineups in g.Fixture, and calls [Game.PlayBall].
func (g *Game) Open(f *Fixture, setup *Setup, dice Dice) {
	g.Fixture, g.Season, g.Dice, g.rules, g.sheet = *f, setup.Season, dice, setup.Rules, setup.Sheet
	g.Book.AdvancingFlies, g.Book.AnyLeadSaves, g.events = setup.AdvancingFlies, setup.AnyLeadSaves, g.events[:0]
	g.rules.BeginGame(g)
	if g.sheet != nil {
		g.sheet.BeginGame(g)
	}
}

// PlayBall brings up the first batter.
func (g *Game) PlayBall() {
	g.Book.Open()
	for i := range g.Sides {
		g.Sides[i].begin(i, &g.Fixture.Lineups[i], g.Season)
	}
	for i := range g.Sides {
		for _, p := range g.Sides[i].Played {
			g.Sides[1-i].keepOut(p)
		}
	}
	g.Inning = 1
	g.beginHalf(false)
}

// Clone returns a copy that plays on by itself. Given the same choices, it rolls the same dice.
func (g *Game) Clone() *Game {
	c := new(*g)
	c.State.separate()
	c.events, c.runnersPlays = slices.Clone(g.events), nil
	c.rules = g.rules.Clone(c)
	if g.sheet != nil {
		c.sheet = g.sheet.Clone(c)
	}
	return c
}

// Pending says who must decide what.
func (g *Game) Pending() Decision { return g.pending }

// Apply plays on to the next decision. The events are good until a manager
// makes that one. An illegal choice is an error that changes nothing.
func (g *Game) Apply(c Choice) ([]Event, error) {
	if !g.Legal(c) {
		return nil, fmt.Errorf("%s is not a legal choice now", c)
	}
	switch c.Call {
	case Pitch:
		g.pending = Decision{Batting, g.Offense.Number}
	case Swing, Bunt, HitAndRun, Steal, IntentionalWalk:
		g.playCall(c)
	default:
		g.playOther(c)
	}
	return g.TakeEvents(), nil
}

// TakeEvents returns those that Apply has not, such as the weather's before the first pitch.
func (g *Game) TakeEvents() []Event {
	events := g.events
	g.events = g.events[:0]
	return events
}

func (g *Game) playOther(c Choice) {
	switch c.Call {
	case InfieldIn:
		g.InfieldIn = true
	case CornersIn:
		g.CornersIn = true
	case GuardLines:
		g.GuardLines = true
	case RunOnContact:
		g.RunOnContact = true
	case SwitchPositions:
		g.switchPositions(c)
	case WarmUp:
		g.Sides[g.pending.Side].WarmingUp = c.Player
		g.rules.Play(c)
	case Send, Hold, ThrowThrough, CutOff:
		g.pending = Decision{Batting, g.Offense.Number}
		g.rules.Play(c)
		g.moveOn()
	default:
		g.substitute(c)
	}
	// A substitute or a man who warms up may have been the last who could relieve.
	g.keepLastPitcher()
}

// playCall plays a call that puts the dice in motion.
func (g *Game) playCall(c Choice) {
	g.runnersPlays = g.runnersPlays[:0]
	g.openPlay(c.Call)
	g.Called = true
	g.triedSteal, g.triedBunt = g.triedSteal || c.Call == Steal, g.triedBunt || c.Call == Bunt
	switch {
	case g.sheet != nil && g.sheet.Play(c):
	case c.Call == IntentionalWalk:
		g.AwardFirst(scoring.IntentionalWalk)
	default:
		g.rules.Play(c)
	}
	g.moveOn()
}

// Manager makes one club's decisions.
type Manager interface {
	// Decide returns a legal choice.
	Decide(View, Decision) Choice
}

// View is what a manager may see: the state and his choices, and not the dice.
// He must not change it.
type View struct {
	*State
	game *Game
}

// View returns the managers' view.
func (g *Game) View() View { return View{&g.State, g} }

// Legal is [Game.Legal].
func (v View) Legal(c Choice) bool { return v.game.Legal(c) }

// Choices is [Game.Choices].
func (v View) Choices() []Choice { return v.game.Choices() }

// Offers reports whether the rules in use have the call at all.
func (v View) Offers(c Choice) bool { return v.game.offers(c) }

// Available reports whether the rules let a man do a job now.
func (v View) Available(p *Player, duty Duty) bool { return v.game.Available(p, duty, v.Pitcher) }

// Suggest is [Rules.Suggest].
func (v View) Suggest() Choice { return v.game.rules.Suggest(v.game.pending) }

// Tracing reports whether a manager who reads a chart should show it with Trace.
func (v View) Tracing() bool { return v.game.Tracing }

// Trace adds a manager's [Roll] or [Reading] to the events of his choice.
func (v View) Trace(step Step) { v.game.Trace(step) }
