package typed

import (
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/boxscore"
)

// These are by side.
var (
	teamColumns    = [2]sheet.Column{"away", "home"}
	runsColumns    = [2]sheet.Column{"away_runs", "home_runs"}
	starterColumns = [2]sheet.Column{"away_pitcher", "home_pitcher"}
)

const inningsColumn sheet.Column = "innings"

// scoresLayout takes a league's schedule as it is.
var scoresLayout = sheet.Layout{
	Needed:   slices.Concat(teamColumns[:], runsColumns[:]),
	Optional: slices.Concat([]sheet.Column{numberColumn, dateColumn, inningsColumn}, starterColumns[:]),
	Aliases:  league.GamesLayout.Aliases,
}

func (r reader) scores() (entries []*Entry) {
	r.Rows = slices.DeleteFunc(r.Rows, func(row sheet.Row) bool {
		// A row with no teams is a total or a note.
		return r.Text(row, teamColumns[0])+r.Text(row, teamColumns[1]) == ""
	})
	r.DropRepeats(func(row sheet.Row) bool { return r.Text(row, runsColumns[0]) != "" }, "if they are a doubleheader, give each its "+string(numberColumn))
	dates := r.dates()
	for n, row := range r.Rows {
		before := len(r.Problems)
		away, home := r.count(row, runsColumns[boxscore.Away]), r.count(row, runsColumns[boxscore.Home])
		if away.IsKnown() != home.IsKnown() && len(r.Problems) == before {
			r.Fail(row, "", "only one team has a score", "give both, or neither if the game is yet to be played")
		}
		if !away.IsKnown() {
			continue
		}
		e := r.newEntry(row, dates[n])
		e.AwayFirst, e.Innings = true, r.count(row, inningsColumn)
		for i, runs := range [2]int{away.Int(), home.Int()} {
			side := &e.Sides[i]
			side.Team, side.Runs = r.team(row, teamColumns[i]), runs
			if name := r.Text(row, starterColumns[i]); name != "" && side.Team != "" {
				starter, err := r.season.FindPlayer(side.Team, name)
				if side.Starter = starter.ID; err != nil {
					r.Fail(row, starterColumns[i], err.Error(), "")
				}
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// ScoreRows returns a sheet with a row for each game, whose lines name its starters.
func ScoreRows(games []Form) [][]string {
	rows := [][]string{sheet.Headers(numberColumn, dateColumn, teamColumns[0], teamColumns[1], runsColumns[0], runsColumns[1], inningsColumn, starterColumns[0], starterColumns[1])}
	for _, g := range games {
		away, home := &g.Sides[boxscore.Away], &g.Sides[boxscore.Home]
		rows = append(rows, []string{strconv.Itoa(g.Number), g.Date.String(), string(away.Team), string(home.Team), "", "", "", away.Pitching[0].Name, home.Pitching[0].Name})
	}
	return rows
}
