// Package typed reads and writes the games that people play at the table: a
// score alone, or a box score, which must balance.
package typed

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Entry is a result that is yet to be matched with a game of the schedule.
type Entry struct {
	// Number and the Date are 0 where they were not given.
	Number int
	boxscore.Game
	// AwayFirst says that the sides are known to be in that order.
	AwayFirst bool
	// place is where it was typed.
	place schemas.Problem
}

// Problem returns a message about the entry, with its place.
func (e *Entry) Problem(severity schemas.Severity, message, fix string) schemas.Problem {
	p := e.place
	p.Severity, p.Message, p.Fix = severity, message, fix
	return p
}

// Season finds whom and which game a person means.
type Season interface {
	FindTeam(name string) (bb.TeamID, error)
	// FindPlayer takes a name or an id, and looks only on one club.
	FindPlayer(team bb.TeamID, name string) (names.Player, error)
	// ScheduledDates is by a game's number.
	ScheduledDates() map[int]bb.Date
}

// The columns that say which game a row is of.
const (
	numberColumn sheet.Column = "game_number"
	dateColumn   sheet.Column = "date"
)

// Read returns the games of a sheet of box scores or of scores, less those that
// have been left blank, and its notes and warnings.
func Read(path string, season Season) ([]*Entry, schemas.Problems, error) {
	t, err := sheet.Read(path, boxLayout, scoresLayout)
	if err != nil {
		return nil, nil, err
	}
	entries := reader{t, season}.entries()
	if err := t.Problems.Err(); err != nil {
		return nil, nil, err
	}
	if len(entries) == 0 {
		t.Fail(sheet.Row{}, "", "no game in it has been filled in", "type in the results and save it")
	}
	return entries, t.Problems, t.Problems.Err()
}

type reader struct {
	*sheet.Table
	season Season
}

func (r reader) entries() []*Entry {
	if r.Has(playerColumn) {
		return r.boxScores()
	}
	return r.scores()
}

// dates lets a game's number settle a date such as 6/1/1996, which is how a spreadsheet saves the template's.
func (r reader) dates() []bb.Date {
	scheduled := r.season.ScheduledDates()
	return r.DatesExpecting(dateColumn, func(row sheet.Row) bb.Date {
		number, _ := celltext.Whole(r.Text(row, numberColumn))
		return scheduled[number]
	})
}

func (r reader) newEntry(row sheet.Row, date bb.Date) *Entry {
	e := &Entry{Number: r.Whole(row, numberColumn).Int(), Game: boxscore.Game{Date: date}, place: schemas.Problem{File: r.File, Sheet: r.Sheet, Row: row.Number}}
	if r.Text(row, numberColumn)+r.Text(row, dateColumn) == "" {
		r.Fail(row, "", "it does not say which game it is of", fmt.Sprintf("give it a %s or a %s", numberColumn, dateColumn))
	}
	return e
}

func (r reader) team(row sheet.Row, c sheet.Column) bb.TeamID {
	if r.Text(row, c) == "" {
		r.Fail(row, c, "the team is missing", "name it on every row")
		return ""
	}
	team, err := r.season.FindTeam(r.Text(row, c))
	if err != nil {
		r.Fail(row, c, err.Error(), "")
	}
	return team
}

// mostInAGame is far past any count in one game, and catches a slip of the finger.
const mostInAGame = 199

func (r reader) count(row sheet.Row, c sheet.Column) bb.Count {
	n := r.Whole(row, c)
	if n.Int() > mostInAGame {
		r.Fail(row, c, fmt.Sprintf("%s is too many for one game", n), "correct it")
	}
	return n
}

// A comma or "at" settles where a name that ends in a number ends.
var scoreForms = []*regexp.Regexp{
	regexp.MustCompile(`(?i)^\s*(\S.*?)\s+(\d\d?)\s*(?:,|\sat\s|@)\s*(\S.*?)\s+(\d\d?)\s*$`),
	regexp.MustCompile(`^\s*(\S.*?)\s+(\d\d?)\s+(\S.*?)\s+(\d\d?)\s*$`),
}

// ParseScore reads a score such as "NYA 5, BOS 3", with the clubs in either order.
func ParseScore(text string, season Season) (*Entry, error) {
	e := &Entry{place: schemas.Problem{File: strconv.Quote(text)}}
	for _, form := range scoreForms {
		parts := form.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		for i := range e.Sides {
			team, err := season.FindTeam(parts[1+2*i])
			if err != nil {
				return nil, e.Problem(schemas.Error, err.Error(), "")
			}
			runs, _ := strconv.Atoi(parts[2+2*i])
			e.Sides[i] = boxscore.Side{Team: team, Runs: runs}
		}
		return e, nil
	}
	return nil, e.Problem(schemas.Error, "it is not a score", `write each club and its runs, as in "NYA 5, BOS 3"`)
}
