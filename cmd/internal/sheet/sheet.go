// Package sheet reads and writes the small tables that people keep by hand,
// such as rosters and scores, as CSV or XLSX.
package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
)

// Column is a column's header, in lower case.
type Column string

// Layout says which columns a table has.
type Layout struct {
	// Needed must all be in the header.
	Needed, Optional []Column
	// Aliases gives other headers, as names.Fold leaves them.
	Aliases map[string]Column
}

// Table is the rows under a header, and what was found wrong with them.
type Table struct {
	File, Sheet string
	// Title is the rows above the header, as they were typed.
	Title    [][]string
	Header   []string
	Rows     []Row
	Problems schemas.Problems
	columns  map[Column]int
}

// titleRows is how many rows may stand above the header, and mostRows is
// twice the games of a major-league season.
const titleRows, mostRows = 20, 5000

// Read returns the one table in the file that has the needed columns of any of the layouts.
func Read(path string, layouts ...Layout) (*Table, error) {
	sheets, err := load(path)
	if err != nil {
		return nil, err
	}
	return findTable(path, sheets, layouts)
}

// Of is Read for rows that are in no file, such as those of a page's form.
func Of(rows [][]string, layouts ...Layout) (*Table, error) {
	t := new(Table)
	for i, cells := range rows {
		t.Rows = append(t.Rows, Row{Number: i + 1, Cells: cells})
	}
	return findTable("", []*Table{t}, layouts)
}

func findTable(path string, sheets []*Table, layouts []Layout) (*Table, error) {
	var found []*Table
	for _, t := range sheets {
		if slices.ContainsFunc(layouts, t.findHeader) {
			found = append(found, t)
		}
	}
	if filled := slices.DeleteFunc(slices.Clone(found), func(t *Table) bool { return len(t.Rows) == 0 }); len(filled) > 0 {
		found = filled
	}
	headers := lists.JoinFunc(layouts, ", or else ", func(l Layout) string { return lists.Join(l.Needed, ", ") })
	switch len(found) {
	case 0:
		return nil, schemas.Problem{Severity: schemas.Error, File: path, Message: "no row has the headers " + headers, Fix: "put them above their columns"}
	case 1:
		if len(found[0].Rows) > mostRows {
			found[0].Fail(Row{}, "", fmt.Sprintf("it has more than the limit of %d rows", mostRows), "keep one season of one league in it")
		}
		return found[0], found[0].Problems.Err()
	}
	return nil, schemas.Problem{Severity: schemas.Error, File: path,
		Message: fmt.Sprintf("the sheets %q and %q both have the headers %s", found[0].Sheet, found[1].Sheet, headers),
		Fix:     "keep all the rows on one sheet, and hide or remove the others"}
}

func (l Layout) column(header string) (Column, bool) {
	folded := names.Fold(header)
	if folded == "" {
		folded = header
	}
	for _, c := range slices.Concat(l.Needed, l.Optional) {
		if names.Fold(string(c)) == folded {
			return c, true
		}
	}
	c, known := l.Aliases[folded]
	return c, known
}

func (t *Table) findHeader(layout Layout) bool {
	for i, row := range t.Rows[:min(len(t.Rows), titleRows)] {
		t.columns = map[Column]int{}
		var twice []Column
		for at, header := range row.Cells {
			if c, known := layout.column(header); known {
				if t.Has(c) {
					twice = append(twice, c)
				}
				t.columns[c] = at
			}
		}
		if slices.ContainsFunc(layout.Needed, func(c Column) bool { return !t.Has(c) }) {
			continue
		}
		for _, c := range twice {
			t.Fail(row, c, "two columns mean "+string(c), "rename or remove one")
		}
		for _, above := range t.Rows[:i] {
			t.Title = append(t.Title, typed(above))
		}
		// A long list often repeats its header.
		t.Header, t.Rows = t.Edited(row, nil), slices.DeleteFunc(t.Rows[i+1:], func(r Row) bool { return slices.Equal(r.Cells, row.Cells) })
		t.warnOfTypos(row, layout)
		return true
	}
	return false
}

// warnOfTypos notices a mistyped header, whose column would otherwise be taken for the user's own.
func (t *Table) warnOfTypos(header Row, layout Layout) {
	missing := slices.DeleteFunc(slices.Clone(layout.Optional), t.Has)
	for _, text := range header.Cells {
		const tooShortToTell = 4
		if _, known := layout.column(text); known || len(text) <= tooShortToTell {
			continue
		}
		if near := names.Suggest(text, missing); len(near) > 0 {
			t.Warn(header, Column(text), "this column is not read", "did you mean "+string(near[0])+"?")
		}
	}
}

// DropRepeats removes, with a warning, each row that is the same in every cell
// as an earlier one. It looks only at the rows that should be unique.
func (t *Table) DropRepeats(unique func(Row) bool, fix string) {
	first := map[string]int{}
	t.Rows = slices.DeleteFunc(t.Rows, func(row Row) bool {
		key := strings.TrimRight(strings.Join(row.Cells, "\n"), "\n")
		if first[key] == 0 || !unique(row) {
			first[key] = row.Number
			return false
		}
		t.Warn(row, "", fmt.Sprintf("it repeats row %d, so it is read only once", first[key]), fix)
		return true
	})
}

// Has reports whether the table has a column.
func (t *Table) Has(c Column) bool {
	_, has := t.columns[c]
	return has
}

// Text returns a cell, which is empty if the table lacks the column.
func (t *Table) Text(row Row, c Column) string {
	if at, has := t.columns[c]; has {
		return celltext.Unguard(row.Cell(at))
	}
	return ""
}

// Fail records an error at a cell.
func (t *Table) Fail(row Row, c Column, message, fix string) {
	t.report(schemas.Error, row, c, message, fix)
}

// Warn records a warning at a cell.
func (t *Table) Warn(row Row, c Column, message, fix string) {
	t.report(schemas.Warning, row, c, message, fix)
}

func (t *Table) report(severity schemas.Severity, row Row, c Column, message, fix string) {
	t.Problems = append(t.Problems, schemas.Problem{Severity: severity, File: t.File, Sheet: t.Sheet, Row: row.Number, Column: string(c), Message: message, Fix: fix})
}

// Edited returns a row's cells under the header, with some of them replaced.
// The table must have those columns. The user's own keep their line breaks.
func (t *Table) Edited(row Row, changes map[Column]string) []string {
	cells := append(typed(row), make([]string, max(len(t.Header)-len(row.Cells), 0))...)
	for c, at := range t.columns {
		cells[at] = t.Text(row, c)
	}
	for c, text := range changes {
		cells[t.columns[c]] = text
	}
	return cells
}

func typed(row Row) (cells []string) {
	for i := range row.Cells {
		cells = append(cells, celltext.Unguard(strings.TrimSpace(row.Typed(i))))
	}
	return cells
}

// Widen adds, to the right of every cell, those of the columns that the table lacks.
func (t *Table) Widen(columns ...Column) {
	if t.columns == nil {
		t.columns = map[Column]int{}
	}
	for _, row := range t.Rows {
		t.Header = append(t.Header, make([]string, max(len(row.Cells)-len(t.Header), 0))...)
	}
	for _, c := range columns {
		if !t.Has(c) {
			t.columns[c], t.Header = len(t.Header), append(t.Header, string(c))
		}
	}
}
