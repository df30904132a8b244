package picks

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
)

// FoundClub is a real club in one year.
type FoundClub struct {
	Year int
	schemas.Team
	// Query picks it: its name, or its id if another club of the year has that name.
	Query string
}

// SearchClubs returns the clubs of some years whose id is the query, or whose
// name has words that start as the query's do. An empty query fits them all.
func (l *Library) SearchClubs(query string, years Years) (found []FoundClub, _ error) {
	asked := strings.Fields(names.Fold(query))
	for _, year := range l.Years() {
		if !years.holds(year) {
			continue
		}
		teams, err := l.clubsIn(year)
		if err != nil {
			return nil, err
		}
		for _, team := range teams {
			name := names.Fold(team.Name)
			lacks := func(word string) bool { return !strings.Contains(" "+name, " "+word) }
			if slices.ContainsFunc(asked, lacks) && !strings.EqualFold(query, string(team.ID)) {
				continue
			}
			club := FoundClub{year, team, team.Name}
			if name == "" || slices.ContainsFunc(teams, func(t schemas.Team) bool { return t.ID != team.ID && names.Fold(t.Name) == name }) {
				club.Query = string(team.ID)
			}
			found = append(found, club)
		}
	}
	return found, nil
}

// clubsIn reads a year's seasons only if their listings do not have the clubs.
func (l *Library) clubsIn(year int) (teams []schemas.Team, _ error) {
	for _, listed := range l.in(year) {
		own := listed.Teams
		if own == nil {
			s, err := listed.rate()
			if err != nil {
				return nil, err
			}
			own = s.real.Teams
		}
		for _, team := range own {
			if !slices.ContainsFunc(teams, func(t schemas.Team) bool { return t.ID == team.ID }) {
				teams = append(teams, team)
			}
		}
	}
	return teams, nil
}

// Check says why the sources have no club or no player for a pick.
func (l *Library) Check(p Pick) (err error) {
	switch {
	case p.Player != "":
		_, err = l.findPlayers(p.Player, p.Years)
	case p.Years.First != p.Years.Last:
		err = errClubSpan
	default:
		_, _, err = l.findClub(p.Club, p.Years.First)
	}
	return err
}
