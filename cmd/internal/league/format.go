// Package league keeps a draft league by the DYNASTY league rules: its
// schedule, draft guide, contracts, reports and replays. It works with any
// game's cards.
package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Format is how a league of one size is organized.
type Format struct {
	Teams, Leagues int
	// Divisions is the number in each league.
	Divisions int
	// InDivision lists the lengths of the series against each team of the same
	// division, InLeague against the rest of the league, and Interleague against
	// the other league. They come in pairs, home and away.
	InDivision, InLeague, Interleague []int
	// ExtraClubs is how many real clubs join the franchises in the player pool.
	ExtraClubs int
}

func threes(series int) []int { return slices.Repeat([]int{3}, series) }

var (
	twos    = []int{2, 2}
	formats = []Format{
		{3, 1, 1, threes(8), nil, nil, 2},
		{4, 1, 1, threes(6), nil, nil, 2},
		{5, 1, 1, threes(4), nil, nil, 2},
		{6, 1, 1, []int{2, 2, 3, 3}, nil, nil, 2},
		{8, 2, 1, threes(4), nil, twos, 4},
		{10, 2, 1, threes(2), nil, twos, 5},
		{12, 2, 1, threes(2), nil, twos, 5},
		{16, 2, 2, threes(2), threes(2), nil, 6},
		{20, 2, 2, threes(2), threes(2), nil, 8},
		{24, 2, 2, threes(2), twos, nil, 8},
	}
)

// FormatOf returns the format for a number of teams.
func FormatOf(teams int) (Format, error) {
	var sizes []string
	for _, f := range formats {
		if f.Teams == teams {
			return f, nil
		}
		sizes = append(sizes, strconv.Itoa(f.Teams))
	}
	return Format{}, fmt.Errorf("the league rules have no format for %d teams, only for %s", teams, strings.Join(sizes, ", "))
}

// Games is the length of each team's season.
func (f Format) Games() (games int) {
	for other := 1; other < f.Teams; other++ {
		for _, length := range f.series(0, other) {
			games += length
		}
	}
	return games
}

func (f Format) leagueSize() int   { return f.Teams / f.Leagues }
func (f Format) divisionSize() int { return f.leagueSize() / f.Divisions }

// series returns the lengths of the series between two teams, which are
// numbered league by league and division by division.
func (f Format) series(a, b int) []int {
	switch {
	case a/f.divisionSize() == b/f.divisionSize():
		return f.InDivision
	case a/f.leagueSize() == b/f.leagueSize():
		return f.InLeague
	}
	return f.Interleague
}
