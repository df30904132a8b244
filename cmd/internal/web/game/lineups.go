package game

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/waxpack/waxpack/internal/managed"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// lineupScreen is the page before the first pitch.
type lineupScreen struct {
	*managed.View
	Turn  int
	Clubs [2]lineupCard
}

type lineupCard struct {
	club
	Spots []spot
	// Batters and Pitchers are those who are with the club, whether or not they may play.
	Batters, Pitchers []candidate
	Choices           []bb.Position
	// HasStatus is false in an exhibition, where everyone is rested.
	HasStatus, RestIsAGuide bool
}

type spot struct {
	// Player is empty for the pitcher's place, which goes to whoever starts.
	Player   bb.PlayerID
	Name     string
	Position bb.Position
}

type candidate struct {
	*managed.Player
	Hand                       bb.Hand
	Label, Plays, Real, Status string
	Allowed                    bool
}

func (t *table) lineupScreen(game managed.Game, v *managed.View) *lineupScreen {
	screen := &lineupScreen{View: v, Turn: game.Log().Turn}
	for number, club := range t.clubs(v) {
		card := lineupCard{club: club, HasStatus: t.status != nil, RestIsAGuide: !t.status[club.Team].RestEnforced}
		for place, p := range club.Order {
			if card.Spots = append(card.Spots, spot{p.ID, p.Name, club.Positions[place]}); club.Positions[place] == bb.P {
				card.Spots[place].Player = ""
			}
		}
		for position := bb.P; position < bb.DH || position == bb.DH && club.MayUseDH; position++ {
			card.Choices = append(card.Choices, position)
		}
		for _, p := range byUse(club.Roster) {
			if c := t.candidate(p, bb.Batter, p.MayStart); (p.Everyday || slices.ContainsFunc(card.Spots, func(s spot) bool { return s.Player == p.ID })) && c.listed() {
				card.Batters = append(card.Batters, c)
			}
			if c := t.candidate(p, bb.Pitcher, p.MayPitch); p.Pitches && c.listed() {
				card.Pitchers = append(card.Pitchers, c)
			}
		}
		screen.Clubs[number] = card
	}
	return screen
}

// byUse puts first those who really played most.
func byUse(players []*managed.Player) []*managed.Player {
	return slices.SortedStableFunc(slices.Values(players), func(a, b *managed.Player) int { return b.Time - a.Time })
}

func (t *table) candidate(p *managed.Player, role bb.Role, allowed bool) candidate {
	return candidate{p, hand(p, role), t.describe(p, role), positions(p), t.printer.RealLine(p.ID, role), t.statusOf(p, role), allowed}
}

// listed is false for a man who is with another club, of whom the season has nothing to say.
func (c candidate) listed() bool { return c.Allowed || c.Status != "" }

func playerID(form url.Values, field string) bb.PlayerID { return bb.PlayerID(form.Get(field)) }

// lineupsOf reads the lineups of people's clubs. The engine refuses what is missing from them.
func lineupsOf(form url.Values, v *managed.View) (lineups []managed.Lineup) {
	for number, side := range v.Sides {
		if !side.Person {
			continue
		}
		lineup := managed.Lineup{Team: side.Team, Pitcher: playerID(form, fmt.Sprint("pitcher-", number))}
		for place := range side.Order {
			field := fmt.Sprintf("%d-%d", number, place+1)
			s := bb.Spot{Player: playerID(form, "player-"+field)}
			if s.Position.UnmarshalText([]byte(form.Get("position-"+field))) != nil {
				s.Position = bb.NoPosition
			}
			if s.Player == "" {
				s.Player = lineup.Pitcher
			}
			lineup.Order = append(lineup.Order, s)
		}
		lineups = append(lineups, lineup)
	}
	return lineups
}
