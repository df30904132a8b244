package managing

import (
	"errors"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/rolls"
)

var calls = [...]managed.Call{
	game.Pitch: managed.Pitch, game.IntentionalWalk: managed.IntentionalWalk, game.InfieldIn: managed.InfieldIn, game.CornersIn: managed.CornersIn,
	game.GuardLines: managed.GuardLines, game.Relieve: managed.Relieve, game.Substitute: managed.Substitute, game.DoubleSwitch: managed.DoubleSwitch,
	game.SwitchPositions: managed.SwitchPositions, game.Swing: managed.Swing, game.Bunt: managed.Bunt, game.HitAndRun: managed.HitAndRun,
	game.Steal: managed.Steal, game.RunOnContact: managed.RunOnContact, game.PinchHit: managed.PinchHit, game.PinchRun: managed.PinchRun,
	game.WarmUp: managed.WarmUp, game.Send: managed.Send, game.Hold: managed.Hold, game.ThrowThrough: managed.ThrowThrough, game.CutOff: managed.CutOff,
}

// loggedChoice keeps only what matters to a call, so that equal choices compare equal.
func loggedChoice(c game.Choice) managed.Choice {
	logged := managed.Choice{Call: calls[c.Call]}
	switch c.Call {
	case game.Steal, game.PinchRun:
		logged.Base = c.Base
	case game.Substitute, game.DoubleSwitch, game.SwitchPositions:
		logged.Place = int(c.Slot) + 1
	}
	if c.Player != nil {
		logged.Player = c.Player.Member.ID
	}
	return logged
}

// legalChoice finds a logged choice among those that answer the pending decision.
func (m *Game) legalChoice(logged managed.Choice) (c game.Choice, ok bool) {
	c = game.Choice{Call: game.Call(max(slices.Index(calls[:], logged.Call), 0)), Base: logged.Base, Slot: game.Slot(max(logged.Place-1, 0)),
		Player: m.g.Sides[m.g.Pending().Side].Club.Player(logged.Player)}
	return c, loggedChoice(c) == logged && m.g.Legal(c)
}

// rolling is a play that has stopped for a person's dice.
type rolling struct {
	// next has the faces that the game would roll itself.
	next  game.Roll
	steps []game.Step
}

// loggedDice gives a game the faces of a move. Past their end it leaves the game's own, and adds them.
type loggedDice struct {
	game  *game.Game
	faces []int
	used  int
	// impossible marks a face that its die does not have.
	impossible bool
	// beyond is the first roll past their end.
	beyond *game.Roll
}

// endOfFaces marks in a trial's events where the typed dice ran out.
const endOfFaces game.Reading = "the typed dice end here"

func (d *loggedDice) roll(roll game.Roll) {
	if d.used >= len(d.faces) && d.beyond == nil {
		d.beyond = &roll
		d.game.Trace(endOfFaces)
	}
	for i := range roll.Dice {
		switch die := &roll.Dice[i]; {
		case d.used == len(d.faces):
			d.faces = append(d.faces, die.Face)
		case die.Has(d.faces[d.used]):
			die.Face = d.faces[d.used]
		default:
			d.impossible = true
		}
		d.used++
	}
}

// apply plays a legal choice with a move's faces.
func apply(g *game.Game, c game.Choice, faces []int) ([]game.Event, *loggedDice) {
	dice := &loggedDice{game: g, faces: slices.Clone(faces)}
	g.OwnDice = dice.roll
	events, _ := g.Apply(c)
	return events, dice
}

// play adds a move to the log, and plays it unless it is still short of dice. It is false if the move does not fit.
func (m *Game) play(move managed.Move) bool {
	c, ok := m.legalChoice(move.Choice)
	if !ok {
		return false
	}
	if move.First {
		m.commands = append(m.commands, len(m.sheet.Entries))
	}
	m.log.Moves = append(m.log.Moves, move)
	if move.Rolling {
		// The rules cannot stop in the middle of a play, so a copy finds what they ask for next.
		if events, dice := apply(m.g.Clone(), c, move.Faces); dice.beyond != nil {
			m.rolling = &rolling{*dice.beyond, stepsOf(events[:slices.Index(events, game.Event(endOfFaces))])}
			return !dice.impossible
		}
	}
	dice := m.finishMove(c)
	return !dice.impossible && dice.beyond == nil && dice.used == len(move.Faces)
}

// finishMove plays the log's last move, with the game's own dice for any that it lacks.
func (m *Game) finishMove(c game.Choice) *loggedDice {
	move := &m.log.Moves[len(m.log.Moves)-1]
	events, dice := apply(m.g.Game, c, move.Faces)
	move.Faces, move.Rolling, m.rolling = dice.faces, false, nil
	events = slices.DeleteFunc(events, func(e game.Event) bool { return e == game.Event(endOfFaces) })
	m.sheet.Add(events)
	m.box.Add(events)
	return dice
}

// playNew plays a legal move that has no dice yet.
func (m *Game) playNew(move managed.Move, ownDice bool) {
	move.Rolling = ownDice
	m.play(move)
}

func stepsOf(events []game.Event) (steps []game.Step) {
	for _, event := range events {
		if step, ok := event.(game.Step); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

// Roll implements [managed.Game].
func (m *Game) Roll(typed string) (err error) {
	if m.rolling == nil {
		return errors.New("no dice are wanted now")
	}
	var faces []int
	if dice := m.rolling.next.Dice; strings.TrimSpace(typed) == "" {
		for _, die := range dice {
			faces = append(faces, die.Face)
		}
	} else if faces, err = rolls.Read(typed, dice); err != nil {
		return err
	}
	last := len(m.log.Moves) - 1
	move := m.log.Moves[last]
	if m.log.Moves, m.rolling = m.log.Moves[:last:last], nil; move.First {
		m.commands = m.commands[:len(m.commands)-1]
	}
	move.Faces = slices.Concat(move.Faces, faces)
	m.play(move)
	m.playOn()
	m.log.Turn++
	return nil
}

// UseOwnDice implements [managed.Game].
func (m *Game) UseOwnDice(own bool) {
	if m.log.OwnDice = own; !own && m.rolling != nil {
		c, _ := m.legalChoice(m.log.Moves[len(m.log.Moves)-1].Choice)
		m.finishMove(c)
		m.playOn()
	}
	m.log.Turn++
}
