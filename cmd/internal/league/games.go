package league

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Game is one row of a schedule, with its score once it has been played.
type Game struct {
	Date     bb.Date   `json:"date"`
	Away     bb.TeamID `json:"away"`
	Home     bb.TeamID `json:"home"`
	Night    bool      `json:"night"`
	AwayRuns bb.Count  `json:"away_runs"`
	HomeRuns bb.Count  `json:"home_runs"`
	// Innings is known only for a game of unusual length.
	Innings bb.Count `json:"innings,omitzero"`
	// Seed is that of the replay that gave the score. A typed score has none.
	Seed string `json:"-"`
	// untimed says that its row has neither day nor night.
	untimed bool
}

// Played reports whether it has a score.
func (g Game) Played() bool { return g.AwayRuns.IsKnown() }

func (g Game) String() string {
	text := fmt.Sprintf("%s %s at %s %s", g.Away, g.AwayRuns, g.Home, g.HomeRuns)
	if g.Innings.IsKnown() {
		text += fmt.Sprintf(" (%s)", g.Innings)
	}
	return text
}

// The columns of a schedule. A replay's scores also have its seed.
const (
	dateColumn        sheet.Column = "date"
	awayColumn        sheet.Column = "away"
	homeColumn        sheet.Column = "home"
	nightColumn       sheet.Column = "day_night"
	awayRunsColumn    sheet.Column = "away_runs"
	homeRunsColumn    sheet.Column = "home_runs"
	inningsColumn     sheet.Column = "innings"
	transactionColumn sheet.Column = "transaction"
	seedColumn        sheet.Column = "seed"
)

// GamesLayout is the columns of a schedule.
var GamesLayout = sheet.Layout{
	Needed:   []sheet.Column{awayColumn, homeColumn},
	Optional: []sheet.Column{dateColumn, nightColumn, awayRunsColumn, homeRunsColumn, inningsColumn, transactionColumn, seedColumn},
	Aliases: map[string]sheet.Column{
		"away team": awayColumn, "visitor": awayColumn, "visitors": awayColumn, "home team": homeColumn,
		"day or night": nightColumn, "d n": nightColumn, "daynight": nightColumn,
		"away score": awayRunsColumn, "visitor runs": awayRunsColumn, "visitor score": awayRunsColumn, "home score": homeRunsColumn,
		"inn": inningsColumn, "transactions": transactionColumn,
	},
}

// writeGames saves a schedule, with columns for the scores. The last column is
// for a replay's seed, or is left empty for transactions.
func writeGames(saver safefile.Saver, path string, games []Game, lastColumn sheet.Column) error {
	rows := [][]string{sheet.Headers(dateColumn, awayColumn, homeColumn, nightColumn, awayRunsColumn, homeRunsColumn, inningsColumn, lastColumn)}
	for _, g := range games {
		light := "day"
		if g.Night {
			light = "night"
		}
		rows = append(rows, []string{g.Date.String(), string(g.Away), string(g.Home), light, g.AwayRuns.String(), g.HomeRuns.String(), g.Innings.String(), g.Seed})
	}
	return sheet.Write(saver, path, "Schedule", rows)
}

// Season is a schedule or a sheet of scores.
type Season struct {
	*sheet.Table
	Alignment Alignment
	// Games are in order of date.
	Games        []Game
	Transactions []string
	// past marks an earlier season, which may have teams that have since left.
	past bool
	left Alignment
}

// ReadSeason reads games between the aligned teams. With no alignment it takes
// the teams that it finds, as one league.
func ReadSeason(path string, a Alignment) (*Season, error) { return readGames(path, a, false) }

func readGames(path string, a Alignment, past bool) (*Season, error) {
	t, err := sheet.Read(path, GamesLayout)
	if err != nil {
		return nil, err
	}
	s := &Season{Table: t, Alignment: a, past: past}
	s.dropRepeats()
	t.Rows = slices.DeleteFunc(t.Rows, func(row sheet.Row) bool {
		if text := t.Text(row, transactionColumn); text != "" {
			s.Transactions = append(s.Transactions, text)
		}
		noTeams := t.Text(row, awayColumn)+t.Text(row, homeColumn) == ""
		if noTeams && s.hasScore(row) {
			t.Warn(row, "", "there are runs but no teams, so the row is taken for a total and is not read", "")
		}
		return noTeams
	})
	dates := t.Dates(dateColumn)
	for i, row := range t.Rows {
		g := Game{Date: dates[i], Away: s.team(row, awayColumn, a == nil), Home: s.team(row, homeColumn, a == nil), Night: s.night(row), Innings: t.Whole(row, inningsColumn), Seed: t.Text(row, seedColumn)}
		g.untimed = t.Text(row, nightColumn) == ""
		if g.Away == g.Home && g.Away != "" {
			t.Fail(row, homeColumn, fmt.Sprintf("%s cannot play itself", g.Home), "correct one of the teams")
		}
		before := len(t.Problems)
		g.AwayRuns, g.HomeRuns = t.Whole(row, awayRunsColumn), t.Whole(row, homeRunsColumn)
		switch {
		case len(t.Problems) > before:
		case g.AwayRuns.IsKnown() != g.HomeRuns.IsKnown():
			t.Fail(row, "", "only one team has a score", "give both, or neither if the game is yet to be played")
		case g.Played() && g.AwayRuns == g.HomeRuns:
			t.Warn(row, "", "the score is tied, so the game counts for neither team", "")
		}
		s.Games = append(s.Games, g)
	}
	if len(s.Games) == 0 {
		t.Fail(sheet.Row{}, "", "it lists no games", "give each a row with its away and home teams")
	}
	slices.SortStableFunc(s.Games, func(x, y Game) int { return int(x.Date - y.Date) })
	s.fillTimes()
	if a == nil {
		s.warnOfTypos()
	}
	return s, t.Problems.Err()
}

// fillTimes gives day or night, by its place in its series, to each game that has neither.
func (s *Season) fillTimes() {
	var schedule []schemas.Game
	for _, g := range s.Games {
		schedule = append(schedule, schemas.Game{Date: g.Date, Away: g.Away, Home: g.Home})
	}
	for _, series := range rosters.Series(schedule) {
		for n, i := range series {
			if g := &s.Games[i]; g.untimed {
				g.Night = atNight(n, len(series))
			}
		}
	}
}

// warnOfTypos is for a sheet with no list of teams to hold it to. A name is
// suspect if it is nearly that of a team with over twice the games, which it never plays.
func (s *Season) warnOfTypos() {
	games, met := map[bb.TeamID]int{}, map[[2]bb.TeamID]bool{}
	for _, g := range s.Games {
		games[g.Away], games[g.Home] = games[g.Away]+1, games[g.Home]+1
		met[[2]bb.TeamID{g.Away, g.Home}], met[[2]bb.TeamID{g.Home, g.Away}] = true, true
	}
	unnumbered := func(team bb.TeamID) string { return strings.TrimRight(string(team), "0123456789") }
	for _, row := range s.Rows {
		for _, column := range []sheet.Column{awayColumn, homeColumn} {
			team, _ := s.Alignment.named(s.Text(row, column))
			var meant []bb.TeamID
			for _, other := range s.Alignment {
				if games[other.Team] > 2*games[team] && !met[[2]bb.TeamID{team, other.Team}] && unnumbered(team) != unnumbered(other.Team) {
					meant = append(meant, other.Team)
				}
			}
			if near := names.Suggest(string(team), meant); len(near) > 0 {
				s.Warn(row, column, fmt.Sprintf("%q is counted as a team of its own, with %s", team, plural.Of(games[team], "game")), fmt.Sprintf("did you mean %s?", near[0]))
			}
		}
	}
}

// dropRepeats takes two like rows for one game only if they have a date and a
// typed score, since teams meet many times.
func (s *Season) dropRepeats() {
	s.DropRepeats(func(row sheet.Row) bool {
		return s.Text(row, dateColumn) != "" && s.hasScore(row) && s.Text(row, seedColumn) == ""
	}, "if they are a doubleheader, number its games in a column of your own")
}

func (s *Season) hasScore(row sheet.Row) bool {
	return strings.ContainsFunc(s.Text(row, awayRunsColumn)+s.Text(row, homeRunsColumn), unicode.IsDigit)
}

func (s *Season) team(row sheet.Row, column sheet.Column, open bool) bb.TeamID {
	name := s.Text(row, column)
	if name == "" {
		s.Fail(row, column, "the team is missing", "name both teams")
		return ""
	}
	if open {
		if team, known := s.Alignment.named(name); known {
			return team
		}
		s.Alignment = append(s.Alignment, Placement{Team: bb.TeamID(name)})
	}
	team, err := s.Alignment.find(name)
	if err != nil && s.past {
		return s.formerTeam(row, column, name)
	} else if err != nil {
		s.Fail(row, column, err.Error(), "")
	}
	return team
}

// formerTeam warns once of each, since it may be a typing error or an old name.
func (s *Season) formerTeam(row sheet.Row, column sheet.Column, name string) bb.TeamID {
	if team, known := s.left.named(name); known {
		return team
	}
	fix := "if it has only changed its name, write the new one"
	if near := s.Alignment.near(name); near != "" {
		fix = fmt.Sprintf("did you mean %s?", near)
	}
	s.Warn(row, column, fmt.Sprintf("%q is not in the league, so it is taken for a team that has left", name), fix)
	s.left = append(s.left, Placement{Team: bb.TeamID(name)})
	return bb.TeamID(name)
}

func (s *Season) night(row sheet.Row) bool {
	switch text := s.Text(row, nightColumn); names.Fold(text) {
	case "night", "n":
		return true
	case "day", "d", "":
	default:
		s.Fail(row, nightColumn, fmt.Sprintf("%q is not a time to play", text), "write day or night")
	}
	return false
}

func (s *Season) played() []Game {
	return slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool { return !g.Played() })
}

// unfinished says why a schedule is short of a season, or returns "" if it is
// whole. Games is each team's, or 0 for the league rules' season if they have one.
func unfinished(a Alignment, schedule []Game, games int) string {
	if f, err := FormatOf(len(a)); games == 0 && err == nil {
		games = f.Games()
	}
	s := Season{Games: schedule}
	for _, placement := range a {
		if has := s.GamesOf(placement.Team); has < games {
			return fmt.Sprintf("the schedule gives %s %d of the season's %d games; if the season is shorter, give its length with --games", placement.Team, has, games)
		}
	}
	return ""
}

// GamesOf counts a team's games, played or not.
func (s *Season) GamesOf(team bb.TeamID) (games int) {
	for _, g := range s.Games {
		if g.Away == team || g.Home == team {
			games++
		}
	}
	return games
}
