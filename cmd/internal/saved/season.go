// Package saved keeps a season that is played over many sittings. [Start]
// writes one and [Open] opens it, to play on, take typed games, undo or show.
//
// The file holds only what happened. Standings, the postseason's bracket, rest
// and playing time are worked out from its games each time.
package saved

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Season is an open saved season. After an error from a method that changes it, open it again.
type Season struct {
	store.Setup
	file *store.File
	// games is the regular season's, and then those of the postseason that have been played.
	games []*store.Game
	// Cards reads the season's card set, which is slow, once.
	Cards  func() (*schemas.CardSet, error)
	roster map[rosterKey]*store.Player
}

type rosterKey struct {
	team   bb.TeamID
	player bb.PlayerID
}

// Is reports whether a path should be taken for a saved season.
func Is(path string) bool { return store.Is(path) }

// Open opens a season. Close it when done.
func Open(path string) (*Season, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	setup, err := file.Setup()
	var games []*store.Game
	if err == nil {
		games, err = file.Games()
	}
	s := newSeason(setup, games, sync.OnceValues(file.Cards))
	if s.file = file; err == nil {
		err = s.check()
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return s, nil
}

func newSeason(setup store.Setup, games []*store.Game, cards func() (*schemas.CardSet, error)) *Season {
	s := &Season{Setup: setup, games: games, Cards: cards, roster: map[rosterKey]*store.Player{}}
	for i := range s.Players {
		p := &s.Players[i]
		s.roster[rosterKey{p.Team, p.ID}] = p
	}
	return s
}

// check refuses a file whose schedule has been edited out of shape.
func (s *Season) check() error {
	regular := s.regular()
	if len(regular) == 0 {
		return s.damaged(errors.New("it has no games"))
	}
	for i, g := range s.games {
		if i < len(regular) && g.Number != i+1 || s.team(g.Away()) == nil || s.team(g.Home()) == nil || g.Away() == g.Home() {
			return s.damaged(fmt.Errorf("game %d is out of place", g.Number))
		}
	}
	return nil
}

func (s *Season) damaged(err error) error {
	return fmt.Errorf("%s: %w", s.file.Path, store.Damaged(err))
}

// Close ends the sitting.
func (s *Season) Close() { s.file.Close() }

// Games returns the schedule and the postseason's games so far, with their lines.
func (s *Season) Games() ([]*store.Game, error) {
	// A season that Start has yet to write has all its lines in hand.
	if s.file == nil {
		return s.games, nil
	}
	return s.games, s.file.ReadLines(s.games, "")
}

// State changes whenever a result is saved or taken back, so a page can tell that it is out of date.
func (s *Season) State() string {
	played, latest := s.played(), 0
	for _, g := range played {
		latest = max(latest, g.Revision)
	}
	return fmt.Sprintf("%d-%d", len(played), latest)
}

func (s *Season) regular() []*store.Game {
	if first := slices.IndexFunc(s.games, func(g *store.Game) bool { return g.Round != "" }); first >= 0 {
		return s.games[:first]
	}
	return s.games
}

func (s *Season) played() []*store.Game {
	return slices.DeleteFunc(slices.Clone(s.games), func(g *store.Game) bool { return !g.Played() })
}

func (s *Season) has(rule string) bool { return slices.Contains(s.Rules, rule) }

func (s *Season) team(id bb.TeamID) *store.Team {
	if at := slices.IndexFunc(s.Teams, func(t store.Team) bool { return t.ID == id }); at >= 0 {
		return &s.Teams[at]
	}
	return nil
}

func (s *Season) isManaged(g *store.Game) bool {
	return s.team(g.Away()).Managed || s.team(g.Home()).Managed
}

// FindTeam takes an id, a name or a part of one.
func (s *Season) FindTeam(name string) (bb.TeamID, error) {
	var clubs []schemas.Club
	for _, t := range s.Teams {
		clubs = append(clubs, schemas.Club{ID: t.ID, Name: t.Name})
	}
	club, err := rosters.FindClub(clubs, name)
	if err != nil {
		return "", err
	}
	return club.ID, nil
}

// FindPlayer takes an id, a name or a part of one that fits only one of a club's
// players. With no club it looks among them all.
func (s *Season) FindPlayer(team bb.TeamID, name string) (names.Player, error) {
	var players []names.Player
	for _, p := range s.Players {
		if team == "" || p.Team == team {
			players = append(players, names.Player{ID: p.ID, Name: p.Name, Teams: []bb.TeamID{p.Team}})
		}
	}
	found, err := names.New(players).Find(name)
	if err != nil && team != "" {
		return found, fmt.Errorf("among the players of %s, %w", team, err)
	}
	return found, err
}

// name is the id of a man who is not on the roster.
func (s *Season) name(team bb.TeamID, id bb.PlayerID) string {
	if p := s.roster[rosterKey{team, id}]; p != nil {
		return p.Name
	}
	return string(id)
}
