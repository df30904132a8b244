// Package leaderboard reads the fielding and running tables of Baseball Savant,
// Baseball-Reference and FanGraphs, and adds their figures to a season.
//
// A table is found by its headers (columns.go) and cut down to the season's
// year (year.go). Its rows are matched with players (match.go), and become one
// line for each player, position and statistic (lines.go).
package leaderboard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// File is a file with published tables in it.
type File struct {
	Name string
	// HasOthers says that it also has what the reader of spreadsheets takes, such as putouts.
	HasOthers bool
	listings  []spreadsheet.Listing
	problems  schemas.Problems
}

// Find returns the files that hold published tables, and the named ones that may but cannot be read.
func Find(files []source.File, opts spreadsheet.Options) (found []File) {
	for _, file := range files {
		if !mayHoldTable(file) {
			continue
		}
		if listings, others, problems := spreadsheet.Listings(file, opts, isHeader); listings != nil || problems.Err() != nil {
			found = append(found, File{file.Name, others, listings, problems})
			for _, listing := range listings {
				if opts.OnTable != nil {
					opts.OnTable((&board{Listing: listing}).asRead())
				}
			}
		}
	}
	return found
}

// Add puts the files' figures, ids and ages into a season of the given year,
// which is 0 if unknown. A figure replaces one of its kind that the season had.
func Add(season *schemas.Season, year int, files []File) (problems schemas.Problems) {
	players, figures := newRoster(season), tally{}
	for _, file := range files {
		problems = append(problems, file.problems...)
		for _, listing := range file.listings {
			t := &board{Listing: listing}
			t.read(players, year, figures)
			problems = append(problems, t.problems...)
		}
	}
	season.Published = figures.replace(season.Published)
	for _, line := range season.Published {
		if s := published.Named(line.Statistic); s != nil && s.Check(line.Value) != nil {
			problems = append(problems, schemas.Problem{Severity: schemas.Error, File: line.Source,
				Message: fmt.Sprintf("the rows of %s add up to %v %s", line.Player, line.Value, s.Unit), Fix: "keep one row for each player, club and position"})
		}
	}
	return problems
}

// board is one table while it is read.
type board struct {
	spreadsheet.Listing
	problems schemas.Problems
}

func (t *board) report(severity schemas.Severity, message, fix string) {
	t.problems = append(t.problems, schemas.Problem{Severity: severity, File: t.File, Sheet: t.Sheet, Message: message, Fix: fix})
}

func (t *board) read(players *roster, year int, figures tally) {
	if len(t.Rows) == 0 {
		t.report(schemas.Error, "the table has no players under a header such as Name", "export it for players and not teams, or name their column with --map HEADER=name")
		return
	}
	dated := t.keepYear(year)
	if t.problems.Err() != nil {
		return
	}
	m := players.match(t.Rows)
	if m.matched() == 0 && !slices.ContainsFunc(t.Rows, func(row spreadsheet.ListedRow) bool { return row.Name != "" }) {
		t.report(schemas.Error, "the table has no names, and the season has none of its ids", "export it with the players' names")
		return
	}
	if t.checkYear(m, year, dated); t.problems.Err() != nil {
		return
	}
	t.listUnmatched(m)
	used, counted := t.addFigures(m, figures)
	if used == nil {
		t.report(schemas.Warning, "none of its figures bears on a rating of this season's players", "")
		return
	}
	t.report(schemas.Note, fmt.Sprintf("read as published measures of %s: %s", plural.Of(counted, "player"), strings.Join(used, ", ")), "")
}

// namesShown is enough for a table that fits its season, and keeps one for a wider league to a few lines.
const namesShown = 40

func (t *board) listUnmatched(m *matching) {
	list := func(rows []int, what string) {
		text := lists.JoinFunc(rows[:min(len(rows), namesShown)], ", ", m.describe)
		if len(rows) > namesShown {
			text += fmt.Sprintf(" and %d more", len(rows)-namesShown)
		}
		if rows != nil {
			t.report(schemas.Warning, fmt.Sprintf("these %s, and were left out: %s", what, text), "to use a row, write the player's id in place of his name")
		}
	}
	list(m.rowsWhere(func(fitting int) bool { return fitting == 0 }), "match no player of the season")
	list(m.rowsWhere(func(fitting int) bool { return fitting > 1 }), "could be more than one player")
}

// source names the table without its folder, so that outputs do not depend on one.
func (t *board) source() string { return filepath.Base(t.File) }

// Holds reports whether the file with a name is among these.
func Holds(files []File, name string) bool {
	return slices.ContainsFunc(files, func(f File) bool { return f.Name == name })
}
