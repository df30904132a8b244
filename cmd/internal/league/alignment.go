package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Placement is a team's place in the league.
type Placement struct {
	Team             bb.TeamID
	League, Division string
}

// Alignment lists the teams league by league and division by division.
type Alignment []Placement

// Numbered returns the alignment of teams that have no names yet.
func Numbered(teams int) Alignment {
	var all []bb.TeamID
	for i := range teams {
		all = append(all, bb.TeamID(fmt.Sprintf("Team %d", i+1)))
	}
	return inOrder(all)
}

// teamsOf lists a sheet's teams, in no league or division.
func teamsOf(s *rosters.Sheet) (a Alignment) {
	for _, t := range s.Teams {
		a = append(a, Placement{Team: t.Name})
	}
	return a
}

// inOrder divides teams as their format asks, the first of them in the first division.
func inOrder(teams []bb.TeamID) (a Alignment) {
	f, err := FormatOf(len(teams))
	for i, team := range teams {
		placement := Placement{Team: team}
		if err == nil && f.Leagues > 1 {
			placement.League = fmt.Sprintf("League %d", 1+i/f.leagueSize())
		}
		if err == nil && f.Divisions > 1 {
			placement.Division = fmt.Sprintf("Division %d", 1+i/f.divisionSize()%f.Divisions)
		}
		a = append(a, placement)
	}
	return a
}

// Align follows a sheet's league and division columns or, without them, its order.
func Align(s *rosters.Sheet) (Alignment, error) {
	var a Alignment
	var teams []bb.TeamID
	// A name is spelled, and placed, as on its first row.
	var leagues, divisions []string
	spelling := func(seen *[]string, name string) string {
		at := slices.IndexFunc(*seen, func(other string) bool { return rosters.SameName(name, other) })
		if at < 0 {
			at, *seen = len(*seen), append(*seen, name)
		}
		return (*seen)[at]
	}
	for _, t := range s.Teams {
		a, teams = append(a, Placement{t.Name, spelling(&leagues, t.League.Text), spelling(&divisions, t.Division.Text)}), append(teams, t.Name)
	}
	for i, t := range s.Teams {
		blank := func(column sheet.Column, text string, seen []string) {
			if text == "" && len(seen) > 1 {
				s.Fail(t.Row, column, fmt.Sprintf("%s has no %s, though other teams have", t.Name, column), "give every team one, or none")
			}
		}
		blank(rosters.LeagueColumn, a[i].League, leagues)
		blank(rosters.DivisionColumn, a[i].Division, divisions)
	}
	if a[0].League+a[0].Division == "" {
		return inOrder(teams), s.Problems.Err()
	}
	slices.SortStableFunc(a, func(x, y Placement) int {
		return cmp.Or(slices.Index(leagues, x.League)-slices.Index(leagues, y.League), slices.Index(divisions, x.Division)-slices.Index(divisions, y.Division))
	})
	if f, err := FormatOf(len(a)); err == nil && f.Divisions > 1 && a[0].Division == "" && len(leagues) == f.Leagues {
		for i, placement := range inOrder(teams) {
			a[i].Division = placement.Division
		}
	}
	return a, s.Problems.Err()
}

// divisions splits the teams into those who share a table of standings.
func (a Alignment) divisions() (groups []Alignment) {
	for i, placement := range a {
		if i == 0 || placement.League != a[i-1].League || placement.Division != a[i-1].Division {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], placement)
	}
	return groups
}

// format returns the format that the teams are aligned for.
func (a Alignment) format() (Format, error) {
	f, err := FormatOf(len(a))
	if err != nil || f.Leagues == 1 {
		// A small league plays everyone alike, however it groups its standings.
		return f, err
	}
	for i, placement := range a {
		first := a[i-i%f.divisionSize()]
		if placement.League != a[i-i%f.leagueSize()].League || f.Divisions > 1 && placement.Division != first.Division || a[0].League == a[len(a)-1].League {
			shape := fmt.Sprintf("two leagues of %d", f.leagueSize())
			if f.Divisions > 1 {
				shape += fmt.Sprintf(", each in two divisions of %d", f.divisionSize())
			}
			return f, fmt.Errorf("%d teams play in %s; correct the league and division columns, or clear them", f.Teams, shape)
		}
	}
	return f, nil
}

func (a Alignment) named(name string) (bb.TeamID, bool) {
	for _, placement := range a {
		if rosters.SameName(name, string(placement.Team)) {
			return placement.Team, true
		}
	}
	return "", false
}

// find takes a team's name, or its number in a schedule made before it had one.
func (a Alignment) find(name string) (bb.TeamID, error) {
	if team, known := a.named(name); known {
		return team, nil
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(names.Fold(name), "team ")); err == nil && n >= 1 && n <= len(a) {
		return a[n-1].Team, nil
	}
	if near := a.near(name); near != "" {
		return "", fmt.Errorf("%q is not in the league; did you mean %s?", name, near)
	}
	return "", fmt.Errorf("%q is not in the league; spell it as the roster sheet does", name)
}

// near returns the team that a name may be a typing error for, if any.
func (a Alignment) near(name string) bb.TeamID {
	var all []bb.TeamID
	for _, placement := range a {
		all = append(all, placement.Team)
	}
	return cmp.Or(names.Suggest(name, all)...)
}
