// Package play sets up and shows a game or a series between any two clubs.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Request is one side as the user gave it. Only Set and Team are needed.
type Request struct {
	Set *schemas.CardSet
	// Pitchers and Lineup are lists of names or ids, with commas between.
	Team, Pitchers, Lineup string
}

// Conditions are what the two sides share.
type Conditions struct {
	// DH defaults to the home club's custom.
	DH    *bool
	Month time.Month
	Night bool
	// Seed gives the dice with which the Tactics may choose the starters.
	Tactics schemas.Tactics
	Seed    uint64
}

// Matchup is two clubs, ready to play any number of games in the second one's park.
type Matchup struct {
	// Progress, if set, is called as games are played.
	Progress func(done, of int)
	// Names starts with the visitors'.
	Names [2]string
	// Notes tell the user of choices that were made for him.
	Notes   []string
	set     *schemas.CardSet
	players *rosters.Players
	tactics schemas.Tactics
	// rolls tells of the dice that chose the starters.
	rolls []string
}

// side is one club's orders.
type side struct {
	label    string
	club     schemas.Club
	rotation []bb.PlayerID
	lineup   bb.Lineup
	// named are the players whom the user asked for.
	named []bb.PlayerID
}

var labels = [2]string{"away", "home"}

// stretch is the days that are planned. It suits a rotation of any size up to
// six, and is long enough for the manager to pace his bench and bullpen.
const stretch = 60

// New checks the two sides and chooses whatever they leave open.
func New(away, home Request, c Conditions) (*Matchup, error) {
	m, sides := &Matchup{tactics: c.Tactics}, [2]*side{{label: labels[0]}, {label: labels[1]}}
	for i, r := range [2]Request{away, home} {
		club, err := rosters.Index(r.Set).FindClub(r.Team)
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", sides[i].label, err)
		}
		if sides[i].club, m.Names[i] = *club, club.Name; away.Set != home.Set {
			m.Names[i] = dated(r.Set, club)
		}
	}
	set := home.Set
	if away.Set != home.Set {
		var err error
		if set, err = join(away.Set, home.Set); err != nil {
			return nil, err
		}
		sides[0].club.ID += visiting
	}
	if sides[0].club.ID == sides[1].club.ID {
		return nil, errPlaysItself
	}
	m.players = rosters.Index(set)
	dh := m.players.UsesDH(sides[1].club.ID)
	if c.DH != nil {
		dh = *c.DH
	}
	for i, r := range [2]Request{away, home} {
		sides[i].club = *m.players.Club(sides[i].club.ID)
		if err := sides[i].read(m.players, r, dh); err != nil {
			return nil, err
		}
	}
	if err := m.settleTrades(sides); err != nil {
		return nil, err
	}
	m.stage(sides, c, dh)
	return m, nil
}

var errPlaysItself = errors.New("a club cannot play itself; name two, or give the same set again with --home-cards")

// dated names a club with its set's year, if it has one.
func dated(set *schemas.CardSet, club *schemas.Club) string {
	return strings.TrimPrefix(fmt.Sprintf("%d %s", set.Year, club.Name), "0 ")
}

// settleTrades leaves a man who played for both clubs with the one that named
// him or, failing that, the one that used him more.
func (m *Matchup) settleTrades(sides [2]*side) error {
	for _, visitor := range sides[0].club.Roster {
		is := func(other schemas.Member) bool { return other.ID == visitor.ID }
		at := slices.IndexFunc(sides[1].club.Roster, is)
		// Made-up players fill out every club that needs them, and can be in two places.
		if at < 0 || m.players.Get(visitor.ID).StandIn {
			continue
		}
		name, keeper := m.players.Get(visitor.ID).Name, 0
		switch byAway, byHome := slices.Contains(sides[0].named, visitor.ID), slices.Contains(sides[1].named, visitor.ID); {
		case byAway && byHome:
			return fmt.Errorf("%s cannot play for both clubs; take him out of one", name)
		case byHome || !byAway && rosters.Time(sides[1].club.Roster[at]) > rosters.Time(visitor):
			keeper = 1
		}
		loser := &sides[1-keeper].club
		rest := slices.DeleteFunc(slices.Clone(loser.Roster), is)
		// A club that cannot do without him keeps his double.
		if rosters.CanTakeTheField(rest) {
			loser.Roster = rest
			m.Notes = append(m.Notes, fmt.Sprintf("%s played for both clubs, and is with %s here", name, m.Names[keeper]))
		}
	}
	return nil
}

func (m *Matchup) stage(sides [2]*side, c Conditions, dh bool) {
	var managers [2]*rosters.Manager
	// A starter who is named for every game gets his four days' rest between them.
	gap := 1
	for i, s := range sides {
		managers[i] = m.players.Manager(&s.club)
		if s.rotation == nil {
			s.rotation = managers[i].Rotation()
			if rest := slices.DeleteFunc(slices.Clone(s.rotation), s.fields); len(rest) > 0 {
				s.rotation = rest
			}
			m.rollForStarter(i, s, c.Seed)
		} else if len(s.rotation) < 4 {
			gap = max(gap, (4+len(s.rotation))/len(s.rotation))
		}
	}
	first := bb.DateOf(m.players.Year(), cmp.Or(c.Month, time.June), 1)
	fixtures := make([]rosters.Fixture, max(stretch/gap, stretch/3))
	for n := range fixtures {
		f := m.players.Fixture(sides[0].club.ID, &sides[1].club, first+bb.Date(n*gap), dh)
		f.Night, f.AwayPitcher, f.HomePitcher = c.Night, sides[0].starter(n), sides[1].starter(n)
		f.AwayLineup = sides[0].order(managers[0], f.AwayPitcher, m.players.Arm(f.HomePitcher), dh)
		f.HomeLineup = sides[1].order(managers[1], f.HomePitcher, m.players.Arm(f.AwayPitcher), dh)
		fixtures[n] = f
	}
	m.set = m.players.SetFor([]schemas.Club{sides[0].club, sides[1].club}, fixtures)
}

// fields reports whether the user's lineup has a man at a fielder's position.
func (s *side) fields(id bb.PlayerID) bool {
	return slices.ContainsFunc(s.lineup, func(spot bb.Spot) bool { return spot.Player == id && spot.Position != bb.DH })
}

func (s *side) starter(game int) bb.PlayerID { return s.rotation[game%len(s.rotation)] }

func (s *side) order(manager *rosters.Manager, starter bb.PlayerID, against bb.Side, dh bool) bb.Lineup {
	if s.lineup == nil {
		return manager.Lineup(against, dh, starter)
	}
	return each(s.lineup, func(spot *bb.Spot) { spot.Player = cmp.Or(spot.Player, starter) })
}

func plain[ID ~string](id ID) ID { return ID(strings.TrimSuffix(string(id), visiting)) }
