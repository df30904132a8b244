// Package managing lets people take the managers' part in a game. Each command
// adds moves to a log, and playing the log again is how a game resumes or goes back.
package managing

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/managed"
)

// Season implements [managed.Season].
type Season struct{ *replay.Saved }

// Resume implements [managed.Season].
func (s Season) Resume(number int, available availability.Func, log managed.Log) managed.Game {
	return resume(func() *replay.Opened { return s.Open(number, available) }, log)
}

// Game implements [managed.Game].
type Game struct {
	open func() *replay.Opened
	g    *replay.Opened
	log  managed.Log
	// lost counts the moves that were dropped from the log.
	lost       int
	conditions []string
	// scheduled is the lineups as the computer would send them out.
	scheduled [2]game.Lineup

	// The rest is set once the game has begun.
	computer [2]game.Manager
	sheet    *scoresheet.Sheet
	box      *scoresheet.Box
	// commands has the length of the play-by-play when each person's command began.
	commands []int
	// rolling is set while the last move waits for a person's dice.
	rolling *rolling
}

// resume keeps as much of a log as the rules allow. They may have changed, or it may have been edited.
func resume(open func() *replay.Opened, log managed.Log) *Game {
	m := &Game{open: open, g: open(), log: log}
	m.log.Moves = nil
	for _, event := range m.g.TakeEvents() {
		if reading, ok := event.(game.Reading); ok {
			m.conditions = append(m.conditions, reading.String())
		}
	}
	if m.takeLineups() != nil {
		m = resume(open, managed.Log{Turn: log.Turn, People: log.People, OwnDice: log.OwnDice})
		m.lost = len(log.Moves)
		return m
	}
	if !log.Begun {
		return m
	}
	m.begin()
	for i, move := range log.Moves {
		if move.Computer && m.waitsForChoice() {
			// His choice is the one in the log, but he must keep up with the game.
			m.computerChoice()
		}
		if !m.waitsForChoice() || !m.play(move) {
			lost := len(log.Moves) - i
			log.Moves = log.Moves[:i]
			m = resume(open, log)
			m.lost = lost
			return m
		}
	}
	m.playOn()
	return m
}

func (m *Game) begin() {
	m.computer = m.g.Begin()
	m.sheet, m.box = scoresheet.New(&m.g.Fixture), scoresheet.NewBox(m.g.Game)
}

// Log implements [managed.Game].
func (m *Game) Log() managed.Log { return m.log }

// Result implements [managed.Game].
func (m *Game) Result() *boxscore.Game {
	if !m.over() {
		return nil
	}
	return m.g.AwayFirst(m.box.Finish())
}

func (m *Game) over() bool { return m.log.Begun && m.g.Pending().Kind == game.GameOver }

func (m *Game) waitsForChoice() bool { return m.log.Begun && !m.over() && m.rolling == nil }

func (m *Game) person(side int) bool {
	return slices.Contains(m.log.People, m.g.Fixture.Lineups[side].Club.Plan.ID)
}

func (m *Game) computerChoice() game.Choice {
	d := m.g.Pending()
	return m.computer[d.Side].Decide(m.g.View(), d)
}

// playComputer makes the computer's next move.
func (m *Game) playComputer(first, ownDice bool) {
	c := m.computerChoice()
	if !m.g.Legal(c) {
		// That would be a fault of his, which must not hang a person's game.
		c = m.g.Choices()[0]
	}
	m.playNew(managed.Move{Choice: loggedChoice(c), Computer: true, First: first}, ownDice)
}

// playOn goes as far as a person's next decision or roll.
func (m *Game) playOn() {
	for m.waitsForChoice() && !m.person(int(m.g.Pending().Side)) {
		m.playComputer(false, m.log.OwnDice)
	}
}

// Choose implements [managed.Game].
func (m *Game) Choose(o managed.Offer) error {
	if !slices.Contains(m.offers(), o) {
		return errors.New("that is not a legal choice now; pick another")
	}
	first := true
	if o.Side != int(m.g.Pending().Side) {
		m.playNew(managed.Move{Choice: managed.Choice{Call: managed.Pitch}, First: true}, false)
		first = false
	}
	m.playNew(managed.Move{Choice: o.Choice, First: first}, m.log.OwnDice)
	m.playOn()
	m.log.Turn++
	return nil
}

// offers has the offense's too when two people share the screen, so that a batter takes one command.
func (m *Game) offers() (offers []managed.Offer) {
	if !m.waitsForChoice() {
		return nil
	}
	for _, g := range []*game.Game{m.g.Game, m.afterPitch()} {
		if g == nil {
			continue
		}
		for _, c := range g.Choices() {
			offers = append(offers, managed.Offer{Choice: loggedChoice(c), Side: int(g.Pending().Side)})
		}
	}
	return offers
}

// afterPitch returns a copy of the game in which the defense has finished, or nil if no person would bat next.
func (m *Game) afterPitch() *game.Game {
	g := m.g.Clone()
	if _, err := g.Apply(game.Choice{Call: game.Pitch}); err != nil || !m.person(int(g.Pending().Side)) {
		return nil
	}
	return g
}

// Advise implements [managed.Game]. It asks in another copy of the game, since asking rolls the manager's dice.
func (m *Game) Advise() (advice []managed.Offer) {
	if !m.waitsForChoice() {
		return nil
	}
	other := resume(m.open, m.log)
	ask := func() {
		if c := other.computerChoice(); other.g.Legal(c) {
			advice = append(advice, managed.Offer{Choice: loggedChoice(c), Side: int(other.g.Pending().Side)})
		}
	}
	if ask(); other.afterPitch() != nil {
		other.playNew(managed.Move{Choice: managed.Choice{Call: managed.Pitch}}, false)
		ask()
	}
	return advice
}

// HandOver implements [managed.Game].
func (m *Game) HandOver(span managed.Span) error {
	from := m.g.Situation
	lasts, known := map[managed.Span]func() bool{
		managed.HalfInning: func() bool { return m.g.Inning == from.Inning && m.g.Bottom == from.Bottom },
		managed.Inning:     func() bool { return m.g.Inning == from.Inning },
		managed.WholeGame:  func() bool { return true },
	}[span]
	switch {
	case !known:
		return fmt.Errorf("%q is not a part of a game; choose %s, %s or %s", span, managed.HalfInning, managed.Inning, managed.WholeGame)
	case !m.waitsForChoice():
		return errors.New("there is no decision to hand over now")
	}
	for first := true; m.waitsForChoice() && lasts(); first = false {
		m.playComputer(first, false)
	}
	m.playOn()
	m.log.Turn++
	return nil
}

// Undo implements [managed.Game].
func (m *Game) Undo() error {
	log := m.log
	if !log.Begun {
		return errors.New("the game has not begun, so there is nothing to undo")
	}
	last := len(log.Moves) - 1
	for last >= 0 && !log.Moves[last].First {
		last--
	}
	if log.Moves = log.Moves[:max(last, 0)]; last < 0 {
		log.Begun = false
		log.Lineups = slices.DeleteFunc(slices.Clone(log.Lineups), func(l managed.Lineup) bool { return !slices.Contains(log.People, l.Team) })
	}
	log.Turn++
	*m = *resume(m.open, log)
	return nil
}
