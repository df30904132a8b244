// Package spreadsheet reads the tables that people export or keep by hand.
//
// It works in four steps. A sheet is cut into tables at its headers, which are
// read in context (layout.go, table.go, field.go). Rows become records
// (rows.go, columns.go, derive.go). Records become people, each counted once
// (entries.go, people.go, teams.go). People become a season (season.go).
package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Options settle what the files leave open.
type Options struct {
	// Named lists the files that the user named. Each must hold a table, as the
	// other files of a folder need not.
	Named    []string
	Year     int
	Sheets   []string
	Encoding string
	Hints    []Hint
}

// maxRows is more than every major-league batting and pitching line there is.
const maxRows = 200_000

type reader struct {
	Options
	problems schemas.Problems
	// used records which sheets, tables and headers an option could have named.
	used       map[string]bool
	sheetNames []string
}

// Read returns the season that the files hold. It is nil when the problems
// include an error.
func Read(files []source.File, opts Options) (*schemas.Season, schemas.Problems) {
	r := &reader{Options: opts, used: map[string]bool{}}
	season := r.read(files)
	if r.failed() {
		return nil, r.problems
	}
	return season, r.problems
}

func (r *reader) read(files []source.File) *schemas.Season {
	if r.checkHints(); r.failed() {
		return nil
	}
	var tables []*table
	rows := 0
	for _, file := range files {
		found := r.tablesIn(file)
		for _, t := range found {
			rows += len(t.rows)
		}
		if tables = append(tables, found...); rows > maxRows {
			r.report(schemas.Error, fmt.Sprintf("the tables have more than the limit of %d rows in all", maxRows), "keep only the rows of the season that you want")
			return nil
		}
	}
	r.checkOptionsUsed()
	tables = r.dropExtras(tables)
	r.describe(tables)
	for _, t := range tables {
		r.add(t.readRows()...)
		t.prepare()
	}
	tables, year := r.chooseYear(tables)
	if r.failed() {
		return nil
	}
	if !slices.ContainsFunc(tables, func(t *table) bool { return t.kind&plate != 0 }) {
		r.report(schemas.Error, "no rows of batting or pitching were found", headerAdvice)
		return nil
	}
	slices.SortStableFunc(tables, byAuthority)
	nameTeams(tables)
	people := newDirectory()
	for _, t := range tables {
		if t.kind != standings {
			r.join(people, t)
		}
	}
	season := r.assemble(people.everyone, tables)
	season.Year = year
	season.Rules = rulesOf(season, tables)
	r.checkSense(season)
	return season
}

func (r *reader) add(problems ...schemas.Problem) { r.problems = append(r.problems, problems...) }

func (r *reader) report(severity schemas.Severity, message, fix string) {
	r.add(schemas.Problem{Severity: severity, Message: message, Fix: fix})
}

func (r *reader) failed() bool { return r.problems.Err() != nil }

const headerAdvice = "a table needs a row of headers such as Name, AB, H or Name, IP, H, and a row for each player; --map HEADER=MEANING explains others"

// HasExtension reports whether a file is named as a spreadsheet is.
func HasExtension(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

func (r *reader) tablesIn(file source.File) []*table {
	named := slices.Contains(r.Named, file.Name)
	meantAsTable := named || HasExtension(file.Name)
	sheets, problems, err := grid.Read(file, r.Encoding)
	if problem, refused := errors.AsType[schemas.Problem](err); refused && meantAsTable {
		r.add(problem)
		return nil
	}
	var tables []*table
	var passed []string
	wanted := len(sheets) == 0
	for i := range sheets {
		sheet := &sheets[i]
		if a := r.adviceFor(sheet); r.wants(sheet) && a.kind != string(ignored) {
			found := r.tablesOn(sheet, a)
			if tables, wanted = append(tables, found...), true; found == nil && len(sheet.Rows) > 0 {
				passed = append(passed, sheet.Name)
			}
		}
	}
	none := schemas.Problem{Severity: schemas.Note, File: file.Name, Message: "no table of statistics was found"}
	switch {
	case tables != nil:
		r.add(problems...)
		if passed != nil {
			none.Message += " on the sheets " + some(passed, len(passed))
			r.add(none)
		}
	case wanted && meantAsTable:
		if none.Severity, none.Fix = schemas.Warning, headerAdvice; named {
			none.Severity = schemas.Error
		}
		r.add(none)
	}
	return tables
}

// wants takes a hidden sheet only when it is asked for by name.
func (r *reader) wants(sheet *grid.Sheet) bool {
	if sheet.Name == "" {
		return true
	}
	r.sheetNames, r.used["sheet "+strings.ToLower(sheet.Name)] = append(r.sheetNames, sheet.Name), true
	if sheet.Hidden && len(r.Sheets) == 0 {
		r.add(schemas.Problem{Severity: schemas.Note, File: sheet.File, Sheet: sheet.Name, Message: "it is hidden, and was skipped", Fix: "--sheet reads it"})
		return false
	}
	return len(r.Sheets) == 0 || slices.ContainsFunc(r.Sheets, func(name string) bool { return strings.EqualFold(name, sheet.Name) })
}

func (r *reader) tablesOn(sheet *grid.Sheet, a advice) []*table {
	var tables []*table
	for _, b := range findBlocks(sheet, a) {
		for _, key := range b.keys {
			r.used["header "+key] = true
		}
		for _, t := range b.tables() {
			if t.has("name") || t.has("last_name") || t.has("first_name") || t.has("id") || t.kind == standings {
				tables = append(tables, t)
			} else {
				r.add(t.problem(schemas.Warning, t.header.Number, "", "the table has no column of names or ids, and was skipped", "if it has one, say so with --map HEADER=name"))
			}
		}
	}
	return tables
}

// dropExtras leaves out playoffs and the template's example, unless they are
// all there is or were asked for.
func (r *reader) dropExtras(tables []*table) []*table {
	isExtra := func(t *table) bool {
		asked := t.advice.kind != "" || len(r.Sheets) > 0 && t.sheet.Name != ""
		return !asked && (t.labels.say(postseason) || t.sheet.Name == "Example")
	}
	onlyExtras := !slices.ContainsFunc(tables, func(t *table) bool { return t.kind&plate != 0 && !isExtra(t) })
	told := map[*grid.Sheet]bool{}
	return slices.DeleteFunc(tables, func(t *table) bool {
		switch {
		case !isExtra(t):
			return false
		case told[t.sheet]:
		case onlyExtras:
			r.add(t.problem(schemas.Warning, t.header.Number, "", "this is not a regular season, but was read since there is nothing else", ""))
		default:
			r.add(t.problem(schemas.Note, t.header.Number, "", "this is not the regular season, and was skipped", ""))
		}
		told[t.sheet] = true
		return !onlyExtras
	})
}

// describe tells how the columns were read, once for each layout.
func (r *reader) describe(tables []*table) {
	var firsts []*table
	alike := map[string]int{}
	for _, t := range tables {
		if alike[t.describe()]++; alike[t.describe()] == 1 {
			firsts = append(firsts, t)
		}
	}
	for _, t := range firsts {
		text := t.describe()
		if others := alike[text] - 1; others > 0 {
			text += fmt.Sprintf("; likewise %d more", others)
		}
		r.add(t.problem(schemas.Note, 0, "", text, ""))
	}
}

// prepare derives what it can, and drops the rows of zeros that a team's sheet
// has for those who did not pitch.
func (t *table) prepare() {
	for _, r := range t.records {
		r.deriveCounts()
	}
	if t.kind == pitching && (t.has("ip") || t.has("outs") || t.has("bf")) {
		t.records = slices.DeleteFunc(t.records, func(r *record) bool {
			return r.trips() == 0 && r.sum("so", "hbp") == 0 && (r.counts["g"] == 0 || t.first > 0)
		})
	}
}

// chooseYear keeps one season's rows. A year in a file's or sheet's name gives
// way to --year when no other year is in sight.
func (r *reader) chooseYear(tables []*table) ([]*table, int) {
	seen, fromColumn := map[int]bool{}, false
	for _, t := range tables {
		fromColumn = fromColumn || t.has("year")
		for _, row := range t.records {
			seen[row.year] = true
		}
	}
	delete(seen, 0)
	years := slices.Sorted(maps.Keys(seen))
	listed, year := strings.Trim(fmt.Sprint(years), "[]"), r.Year
	switch {
	case len(years) == 0, seen[year]:
	case year == 0 && len(years) == 1:
		year = years[0]
	case year == 0:
		r.report(schemas.Error, "the source holds several seasons: "+listed, "choose one with --year")
	case len(years) == 1 && !fromColumn:
		r.report(schemas.Warning, fmt.Sprintf("the source's name says %s, but it was taken as %d", listed, year), "")
		return withRecords(tables), year
	default:
		r.report(schemas.Error, fmt.Sprintf("the source has nothing for %d, only for %s", year, listed), "choose another --year")
	}
	for _, t := range tables {
		t.records = slices.DeleteFunc(t.records, func(row *record) bool { return row.year != 0 && row.year != year })
	}
	return withRecords(tables), year
}

func withRecords(tables []*table) []*table {
	return slices.DeleteFunc(tables, func(t *table) bool { return len(t.records) == 0 })
}

// byAuthority puts first the tables to follow where two differ: a side's own
// table before one of its opponents' batting, then the one with clubs, then the
// longer, then the wider.
func byAuthority(a, b *table) int {
	return cmp.Or(
		cmp.Compare(a.kind, b.kind),
		compareFirst(!a.describesOpponents(), !b.describesOpponents()),
		compareFirst(a.has("team"), b.has("team")),
		cmp.Compare(len(b.records), len(a.records)),
		cmp.Compare(len(b.columns), len(a.columns)),
	)
}
