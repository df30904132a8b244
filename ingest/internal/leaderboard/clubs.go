package leaderboard

import (
	"strings"

	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// clubs translates a table's names for clubs, since one source's NYA is
// another's NYY, Yankees or 147.
type clubs struct {
	ids map[string]bb.TeamID
	// A row agrees if its player was with the club that most of its rows were. Few
	// do in a table of another year, or one that gives each man's club of today.
	agreement
}

// learnClubs takes each name for the club that most of its players were with,
// or else for the club that the season calls so.
func (m *matching) learnClubs() clubs {
	rows, votes := map[string]int{}, map[string]map[bb.TeamID]int{}
	for i, row := range m.rows {
		if row.Team == "" {
			continue
		}
		if votes[row.Team] == nil {
			votes[row.Team] = map[bb.TeamID]int{}
		}
		if p := m.player(i); p != nil && p.teams != nil {
			rows[row.Team]++
			for _, team := range p.teams {
				votes[row.Team][team]++
			}
		}
	}
	c := clubs{ids: map[string]bb.TeamID{}}
	for name, count := range votes {
		most := 0
		var leaders, called []bb.TeamID
		for _, team := range m.teams {
			if count[team.ID] > most {
				most, leaders = count[team.ID], nil
			}
			if count[team.ID] == most {
				leaders = append(leaders, team.ID)
			}
			if strings.EqualFold(name, string(team.ID)) || strings.HasSuffix(" "+names.Fold(team.Name), " "+names.Fold(name)) {
				called = append(called, team.ID)
			}
		}
		// One row always agrees with itself.
		if rows[name] > 1 {
			c.agreeing, c.checked = c.agreeing+most, c.checked+rows[name]
		}
		if len(leaders) == 1 && most > 1 && 2*most > rows[name] {
			c.ids[name] = leaders[0]
		} else if len(called) == 1 {
			c.ids[name] = called[0]
		}
	}
	return c
}
