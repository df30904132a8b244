package saved

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Manageable is a game that a person could sit down to.
type Manageable struct {
	Score
	Begun bool
	// Before counts the earlier games that have yet to be played.
	Before int
}

func (s *Season) begun() ([]int, error) {
	if s.file == nil {
		return nil, nil
	}
	return s.file.Begun()
}

// Manageable lists the games that have been begun and each managed club's next
// or, if there are none, the next day's. With a number it lists that game alone.
func (s *Season) Manageable(number int) (games []Manageable, err error) {
	begun, err := s.begun()
	if err != nil {
		return nil, err
	}
	due := s.due()
	next := s.managedNext(due)
	for i, g := range due {
		wanted := g.Number == number
		if number == 0 {
			wanted = slices.Contains(begun, g.Number) || slices.Contains(next, g) ||
				len(begun)+len(next) == 0 && g.Scheduled == due[0].Scheduled
		}
		if wanted {
			games = append(games, Manageable{s.scoreOf(g), slices.Contains(begun, g.Number), i})
		}
	}
	if number != 0 && games == nil {
		return nil, notDue(number)
	}
	return games, nil
}

func notDue(number int) error {
	return fmt.Errorf("game %d is not waiting to be played; choose one that is from the schedule", number)
}

// checkNext refuses a game if one of its clubs has an earlier one left, for which only counts.
func (s *Season) checkNext(number int, counts func(*store.Game) bool) (*store.Game, error) {
	due := s.due()
	at := slices.IndexFunc(due, func(g *store.Game) bool { return g.Number == number })
	if at < 0 {
		return nil, notDue(number)
	}
	for _, earlier := range due[:at] {
		if sharesAClub(earlier, due[at]) && counts(earlier) {
			return nil, fmt.Errorf("game %d, %s at %s, comes before game %d; play that one first", earlier.Number, earlier.Away(), earlier.Home(), number)
		}
	}
	return due[at], nil
}

func anyGame(*store.Game) bool { return true }

func sharesAClub(a, b *store.Game) bool { return a.Has(b.Away()) || a.Has(b.Home()) }

// SitDown has the computer play the games before one, and says which of its clubs people will manage.
// A game that has been begun stays as it is.
func (s *Season) SitDown(ctx context.Context, number int, people []bb.TeamID, listener task.Listener) error {
	g, err := s.checkNext(number, s.isManaged)
	if err != nil {
		return err
	}
	log, err := s.file.Log(number)
	switch {
	case err != nil || log != nil && log.Begun:
		return err
	case len(people) == 0 || slices.ContainsFunc(people, func(team bb.TeamID) bool { return !g.Has(team) }):
		return fmt.Errorf("choose to manage %s, %s or both", g.Away(), g.Home())
	case log == nil:
		log = new(managed.Log)
	}
	sitting, err := s.Sim(ctx, SimOptions{Before: number, Postseason: g.Round != ""}, listener)
	if err != nil {
		return err
	}
	// The computer stops at another person's game, which may leave these clubs with earlier ones to play.
	if _, err := s.checkNext(number, anyGame); err != nil && len(sitting.Waiting) > 0 {
		first := sitting.Waiting[0]
		return fmt.Errorf("the computer cannot reach game %d until game %d, %s at %s, has a result; play that one first", number, first.Number, first.Away, first.Home)
	}
	return s.file.SaveLog(number, managed.Log{Turn: log.Turn + 1, People: people})
}

// checkNoneFollows refuses to take back games whose rest and injuries a half-played one depends on.
func (s *Season) checkNoneFollows(games []*store.Game) error {
	begun, err := s.begun()
	for _, later := range s.due() {
		precedes := func(g *store.Game) bool {
			return g.Number < later.Number && (sharesAClub(g, later) || later.Round != "")
		}
		if slices.Contains(begun, later.Number) && slices.ContainsFunc(games, precedes) {
			return fmt.Errorf("game %d is half played, and follows from what would be taken back; in 'waxpack serve', finish it or go back to its lineups", later.Number)
		}
	}
	return err
}

// Managed is the [managed.Keeper] of one game. It outlives its Season, and opens the file only to load or save.
type Managed struct {
	Score
	// Set has the game's cards and clubs.
	Set *schemas.CardSet
	// Status has each club's rest, injuries and limits.
	Status map[bb.TeamID]ClubStatus

	turn     turn
	path     string
	file     os.FileInfo
	revision int
	finished bool
}

// Manage readies a game that [Season.SitDown] has been called for. That takes about a second.
func (s *Season) Manage(number int) (*Managed, error) {
	if log, err := s.file.Log(number); err != nil || log == nil {
		return nil, cmp.Or(err, ErrNotSeated)
	}
	g, err := s.checkNext(number, anyGame)
	if err != nil {
		return nil, err
	}
	m := &Managed{Score: s.scoreOf(g), Status: map[bb.TeamID]ClubStatus{}, path: s.file.Path, revision: s.file.Revision()}
	report, err := s.walk(g.Round != "", func(t *turn) error {
		if t.Number != number {
			return nil
		}
		m.turn, m.Set = *t, t.set
		m.turn.Game = new(*t.Game)
		return errStop
	})
	if err != nil {
		return nil, err
	}
	for _, side := range g.Sides {
		m.Status[side.Team] = s.clubStatus(report, side.Team)
	}
	m.file, err = os.Stat(m.path)
	return m, err
}

// ErrNotSeated says that nobody has sat down to a game.
var ErrNotSeated = errors.New("nobody has chosen a club to manage in this game")

func (m *Managed) open() (*store.File, error) {
	if now, err := os.Stat(m.path); err != nil || !os.SameFile(now, m.file) {
		return nil, managed.ErrMoved
	}
	file, err := store.Open(m.path)
	if err == nil && file.Revision() != m.revision {
		file.Close()
		return nil, managed.ErrMoved
	}
	return file, err
}

// Load resumes the game from the file.
func (m *Managed) Load() (managed.Game, error) {
	file, err := m.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	log, err := file.Log(m.Number)
	if err != nil {
		return nil, err
	} else if log == nil {
		return nil, managed.ErrMoved
	}
	return m.turn.engine.Resume(m.turn.index, m.turn.available, *log), nil
}

// Save keeps the game as it stands. Its last out puts it in the season, and undoing that takes it out again.
func (m *Managed) Save(game managed.Game) error {
	file, err := m.open()
	if err != nil {
		return err
	}
	defer file.Close()
	g, box := *m.turn.Game, game.Result()
	if box == nil && !m.finished {
		return file.SaveLog(m.Number, game.Log())
	} else if box != nil {
		g.Game, g.PlayedBy = *box, store.Managed
	}
	if err := file.SaveManaged(&g, game.Log()); err != nil {
		return err
	}
	m.revision, m.finished = file.Revision(), box != nil
	return nil
}
