package saved

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// turn is a game that is due, with the season as the games before it have left it.
type turn struct {
	*store.Game
	set    *schemas.CardSet
	engine managed.Season
	// active is nil for real clubs.
	active *rosters.Active
	// index is its place in the set's schedule.
	index     int
	available availability.Func
}

func (t *turn) lineups() *boxscore.Game { return t.engine.Lineups(t.index, t.available) }

// errStop ends a walk early, and is not passed on.
var errStop = errors.New("stop")

// walk goes through the season in order and calls visit with each game that is
// due. Visit may give the game a result, which later games then follow from.
func (s *Season) walk(postseason bool, visit func(*turn) error) (*useReport, error) {
	if _, err := s.Games(); err != nil {
		return nil, err
	}
	return s.walkRounds(postseason, visit)
}

// walkRounds goes by the lines that have been read.
func (s *Season) walkRounds(postseason bool, visit func(*turn) error) (*useReport, error) {
	report := s.newUseReport()
	for n := 0; n == 0 || postseason; n++ {
		// The round just walked may have settled the next.
		rounds, _ := s.rounds()
		if n == len(rounds) {
			break
		}
		if err := s.walkRound(rounds[n], report, visit); errors.Is(err, errStop) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return report, nil
}

// walkRound needs no cards if the round is finished, or if visit is nil.
func (s *Season) walkRound(r *round, report *useReport, visit func(*turn) error) (err error) {
	report.begin(r)
	var t *turn
	if visit != nil && !r.finished() {
		if t, err = s.firstTurn(r); err != nil {
			return err
		}
	}
	for i, g := range r.games {
		if t != nil && (g.Played() || r.due(g)) {
			if err := s.take(t, r, i, report.on(g.Scheduled), visit); err != nil {
				return err
			}
		}
		if g.Played() {
			report.enter(g)
		}
	}
	return nil
}

func (s *Season) firstTurn(r *round) (t *turn, err error) {
	t = new(turn)
	if t.set, err = s.setFor(r); err != nil {
		return nil, err
	}
	if s.Drafted {
		t.active = rosters.NewActive(t.set, r.number > 0)
	}
	t.engine, err = engine.Saved(t.set, s.Tactics, s.Seed, r.number+1)
	return t, err
}

// take moves a turn on to a game of its round, has it visited if it is due, and gives the engine any result.
func (s *Season) take(t *turn, r *round, index int, available availability.Func, visit func(*turn) error) error {
	t.Game, t.index, t.available = r.games[index], index, available
	var moves []store.Move
	if s.Drafted {
		before := len(t.active.Moves)
		t.available = t.active.For(index, available)
		for _, move := range t.active.Moves[before:] {
			moves = append(moves, store.Move{Team: move.Team, Player: move.Player, Active: t.active.Has(move.Team, move.Player)})
		}
	} else if r.number > 0 {
		t.available = withoutIdle(available, t.set)
	}
	if !t.Played() {
		t.Moves = moves
		if err := visit(t); err != nil || !t.Played() {
			t.Moves = nil
			return err
		}
		if r.number > 0 {
			s.games = append(s.games, t.Game)
			slices.SortFunc(s.games, func(a, b *store.Game) int { return a.Number - b.Number })
		}
	}
	if err := t.engine.Record(index, &t.Game.Game); err != nil {
		return fmt.Errorf("game %d: %w", t.Number, err)
	}
	return nil
}

// withoutIdle leaves out of a postseason game those whom [Season.octoberRoster] did.
func withoutIdle(available availability.Func, set *schemas.CardSet) availability.Func {
	idle := map[rosterKey]bool{}
	for _, club := range set.Targets.Plan.Clubs {
		for _, m := range club.Roster {
			idle[rosterKey{club.ID, m.ID}] = m.Last != 0
		}
	}
	return func(team bb.TeamID, id bb.PlayerID) availability.Player {
		today := available(team, id)
		today.Out = today.Out || idle[rosterKey{team, id}]
		return today
	}
}
