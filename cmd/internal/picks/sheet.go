package picks

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/schemas"
)

// The columns of a sheet of picks.
const (
	teamColumn   sheet.Column = "team"
	yearColumn   sheet.Column = "year"
	clubColumn   sheet.Column = "club"
	playerColumn sheet.Column = "player"
)

var layout = sheet.Layout{
	Needed:   []sheet.Column{yearColumn},
	Optional: []sheet.Column{teamColumn, clubColumn, playerColumn},
	Aliases: map[string]sheet.Column{"years": yearColumn, "season": yearColumn, "seasons": yearColumn, "yr": yearColumn, "team name": teamColumn,
		"real club": clubColumn, "franchise": clubColumn, "name": playerColumn, "player name": playerColumn, "player id": playerColumn},
}

// Example is a sheet to start from. Its years are built in.
var Example = [][]string{
	sheet.Headers(teamColumn, yearColumn, clubColumn, playerColumn),
	{"Murderers Row", "1927", "NYA", ""},
	{"Whiteyball", "1982", "SLN", ""},
	{"Legends", "1961", "", "Willie Mays"},
	{"Legends", "1996", "", "Greg Maddux"},
}

// Pick is a club's whole roster, or one player.
type Pick struct {
	// Team is the team to play for. Without one a club keeps its own name, and a player joins a pool.
	Team  string
	Years Years
	// Club and Player are each a name or an id. With both, it is that man's seasons with that club.
	Club, Player string
	// Row is where the pick stands in its list, for messages.
	Row int
}

// Years is one season or a span of them.
type Years struct{ First, Last int }

// Career is every season that the sources have.
var Career = Years{1, math.MaxInt32}

func (y Years) holds(year int) bool { return y.First <= year && year <= y.Last }

func (y Years) String() string {
	switch {
	case y == Career:
		return "career"
	case y.First == y.Last:
		return strconv.Itoa(y.First)
	}
	return fmt.Sprintf("%d-%d", y.First, y.Last)
}

var span = regexp.MustCompile(`^(\d{4}) ?(?:\p{Pd}+|−|\.\.|to) ?(\d\d|\d{4})$`)

// ParseYears reads 1927, 1962-1966, 1962-66 or career.
func ParseYears(text string) (Years, error) {
	plain := strings.ToLower(celltext.Bare(text))
	if plain == "career" {
		return Career, nil
	}
	if year, whole := celltext.Whole(plain); whole && year >= 1000 && year <= 9999 {
		return Years{year, year}, nil
	}
	if match := span.FindStringSubmatch(plain); match != nil {
		first, _ := strconv.Atoi(match[1])
		last, _ := strconv.Atoi(match[2])
		if len(match[2]) == 2 {
			// Two digits are the next year that ends in them, if it is within a career.
			const longestCareer = 30
			if last += first / 100 * 100; last < first && last+100-first <= longestCareer {
				last += 100
			}
		}
		if last >= first {
			return Years{first, last}, nil
		}
	}
	return Years{}, fmt.Errorf("%q is not a year; write one such as 1927, a span such as 1962-1966, or career", text)
}

// Sheet is a spreadsheet of picks.
type Sheet struct {
	*sheet.Table
	Picks []Pick
}

// ReadSheet reads a CSV file or a workbook. Its warnings are in the table's problems.
func ReadSheet(path string) (*Sheet, error) {
	table, err := sheet.Read(path, layout)
	if err != nil {
		return nil, err
	}
	s := &Sheet{Table: table}
	s.DropRepeats(func(sheet.Row) bool { return true }, "remove one")
	for _, row := range s.Rows {
		p := Pick{Team: s.Text(row, teamColumn), Club: s.Text(row, clubColumn), Player: s.Text(row, playerColumn), Row: row.Number}
		if p.Club == "" && p.Player == "" {
			s.Fail(row, playerColumn, "the row has no club and no player", "name a real club in the club column, or a man in the player column")
		} else if p.Years, err = ParseYears(s.Text(row, yearColumn)); err != nil {
			s.Fail(row, yearColumn, err.Error(), "")
		}
		s.Picks = append(s.Picks, p)
	}
	if len(s.Rows) == 0 {
		s.Fail(sheet.Row{}, "", "it has no picks", "give each club or player a row under the headers")
	}
	return s, s.Problems.Err()
}

// Place adds the sheet's file to problems with its picks.
func (s *Sheet) Place(problems schemas.Problems) schemas.Problems {
	for i := range problems {
		problems[i].File, problems[i].Sheet = s.File, s.Sheet
	}
	return problems
}
