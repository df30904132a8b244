// Package spreadsheet reads the tables that people export or keep by hand.
//
// It works in five steps. A sheet is cut into tables at its headers, which are
// read in context (layout.go, header.go, table.go, field.go). Rows become
// records (notation.go, rows.go, columns.go, gamelog.go). Those of one regular
// season are kept, checked and completed (regular.go, reconcile.go, derive.go).
// Records become people, each counted once (entries.go, people.go, teams.go).
// People become a season (season.go, coverage.go).
package spreadsheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Options decide what the files leave open.
type Options struct {
	// Named lists the files that the user named. Each must hold a table, as the
	// other files of a folder need not.
	Named    []string
	Year     int
	Sheets   []string
	Encoding string
	Hints    []Hint
	// Holds, if set, is told which years the files have.
	Holds func(years []int)
	// OnTable, if set, is told how each table was understood, or that it was not.
	OnTable func(asread.Table)
}

// maxRows is more than every major-league batting and pitching line there is.
const maxRows = 200_000

type reader struct {
	Options
	problems schemas.Problems
	// used records which sheets, tables and headers an option could have named.
	used       map[string]bool
	sheetNames []string
	// root is the folder that all the files share.
	root string
	// unreadable indexes the problems that say why a file was not read.
	unreadable []int
}

// Read returns the season that the files hold. It is nil when the problems
// include an error.
func Read(files []source.File, opts Options) (*schemas.Season, schemas.Problems) {
	r := &reader{Options: opts, used: map[string]bool{}, root: sharedFolder(files)}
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
	tables = r.dropOtherTables(tables)
	r.describe(tables)
	for _, t := range tables {
		r.add(t.readRows(r.Year)...)
		t.dropNonPitchers()
	}
	r.dropOtherGames(tables)
	year := r.chooseYear(tables)
	if tables = withRecords(tables); r.failed() {
		return nil
	}
	if !slices.ContainsFunc(tables, func(t *table) bool { return t.kind&plate != 0 }) {
		r.refuseAll()
		return nil
	}
	slices.SortStableFunc(tables, byAuthority)
	nameTeams(tables)
	r.separateCities(allRecords(tables))
	tables = joinLogs(tables)
	for _, t := range tables {
		r.dropRepeats(t)
		r.reconcile(t)
	}
	if r.failed() {
		return nil
	}
	people := newDirectory()
	for _, t := range tables {
		if t.kind != standings {
			r.join(people, t)
		}
	}
	season := r.assemble(people.everyone, tables)
	season.Year = year
	season.Rules = rulesOf(season, tables)
	r.checkColumns(season)
	r.warnOfDoubleClubs(season)
	return season
}

func allRecords(tables []*table) (all []*record) {
	for _, t := range tables {
		all = append(all, t.records...)
	}
	return all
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

// refuseAll says why no statistics were found: the reason that a file could not
// be read, if there is one.
func (r *reader) refuseAll() {
	for _, i := range r.unreadable {
		r.problems[i].Severity = schemas.Error
	}
	if r.unreadable == nil {
		r.report(schemas.Error, "no rows of batting or pitching were found", headerAdvice)
	}
}

// sheetsIn reports a file that cannot be read. That stops the work only if it
// was named or has a spreadsheet's ending.
func (r *reader) sheetsIn(file source.File) ([]grid.Sheet, schemas.Problems, bool) {
	sheets, problems, err := grid.Read(file, r.Encoding)
	problem, refused := errors.AsType[schemas.Problem](err)
	if !refused {
		return sheets, problems, true
	}
	// A card set that was compiled into the folder is no input.
	isCardSet := bytes.Contains(file.Data[:min(len(file.Data), 200)], []byte(`"schema_version"`))
	if named := slices.Contains(r.Named, file.Name); named || !isCardSet {
		r.cannotRead(problem, named || HasExtension(file.Name))
	}
	return nil, nil, false
}

func (r *reader) cannotRead(problem schemas.Problem, stop bool) {
	if problem.Severity = schemas.Error; !stop {
		problem.Severity = schemas.Warning
	}
	r.unreadable = append(r.unreadable, len(r.problems))
	r.add(problem)
}

func (r *reader) tablesIn(file source.File) []*table {
	sheets, problems, ok := r.sheetsIn(file)
	if !ok {
		return nil
	}
	named := slices.Contains(r.Named, file.Name)
	var tables []*table
	var passed []string
	wanted := len(sheets) == 0
	for i := range sheets {
		sheet := &sheets[i]
		h := r.hintsFor(sheet)
		if !r.wants(sheet) {
			continue
		}
		if h.kind == string(ignored) {
			r.tellUnread(sheet, h)
			continue
		}
		if len(sheet.Rows) > 0 && h.listsEvents(sheet.Rows[0].Cells) {
			r.cannotRead(schemas.Problem{File: file.Name, Sheet: sheet.Name, Message: "it is pitch-by-pitch or play-by-play data, which is read only in Retrosheet's event files",
				Fix: "export each player's totals for the season"}, named && len(sheets) == 1)
			continue
		}
		found := r.tablesOn(sheet, h)
		if tables, wanted = append(tables, found...), true; found == nil && len(sheet.Rows) > 0 {
			passed = append(passed, sheet.Name)
		}
	}
	none := schemas.Problem{Severity: schemas.Note, File: file.Name, Message: "no table of statistics was found"}
	switch {
	case tables != nil:
		r.add(problems...)
		if passed != nil {
			none.Message += " on the sheets " + strings.Join(passed, ", ")
			r.add(none)
		}
	case !wanted:
	case named:
		none.Severity, none.Fix = schemas.Error, headerAdvice
		r.add(none)
	case HasExtension(file.Name):
		none.Severity, none.Fix = schemas.Warning, headerAdvice
		fallthrough
	default:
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

func (r *reader) tablesOn(sheet *grid.Sheet, h sheetHints) []*table {
	var tables []*table
	blocks := findBlocks(sheet, h)
	if len(blocks) == 0 {
		r.tellUnread(sheet, h)
	}
	for i, b := range blocks {
		var kept []*table
		for _, key := range b.keys {
			r.used["header "+key] = true
		}
		found := b.tables()
		skipped := schemas.Problem{Severity: schemas.Note, File: sheet.File, Sheet: sheet.Name, Row: b.header.Number}
		if found == nil {
			skipped.Message = "the table is not batting, pitching, fielding, a roster or standings, and was skipped"
			r.add(skipped)
		} else if row := b.firstRowAbove(); i == 0 && row > 0 {
			skipped.Severity, skipped.Row, skipped.Message, skipped.Fix = schemas.Warning, row, "the figures above the first row of headers were skipped", "if they are players', move the headers above them"
			r.add(skipped)
		}
		for _, t := range found {
			if t.has("name") || t.has("last_name") || t.has("first_name") || t.has("id") || t.kind == standings {
				kept = append(kept, t)
			} else {
				r.add(t.problem(schemas.Warning, t.header.Number, "", "the table has no column of names or ids, and was skipped", "if it has one, say so with --map HEADER=name"))
			}
		}
		r.tell(b, kept)
		tables = append(tables, kept...)
	}
	return tables
}

// describe tells how the columns were read, once for each layout.
func (r *reader) describe(tables []*table) {
	for _, alike := range lists.GroupBy(tables, (*table).describe) {
		text := alike[0].describe()
		if others := len(alike) - 1; others > 0 {
			text += fmt.Sprintf("; likewise %d more", others)
		}
		r.add(alike[0].problem(schemas.Note, 0, "", text, ""))
	}
}

// dropNonPitchers removes the rows of zeros that a team's sheet has for those
// who did not pitch.
func (t *table) dropNonPitchers() {
	if t.kind == pitching && (t.has("ip") || t.has("outs") || t.has("bf")) {
		t.records = slices.DeleteFunc(t.records, func(r *record) bool {
			return r.roughPA() == 0 && r.sum("so", "hbp") == 0 && (r.counts["g"] == 0 || t.first > 0)
		})
	}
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
