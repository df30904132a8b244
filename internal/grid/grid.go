// Package grid turns a file into sheets of text cells, whatever its format,
// separator and encoding. It knows nothing of baseball.
package grid

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// The limits for one file. The Lahman fielding table, which covers every
// season, has 175,000 rows and 3 million cells.
const (
	maxRows    = 500_000
	maxColumns = 2000
	maxCells   = 5_000_000
)

// Sheet is a text file, one sheet of a workbook or one table of a web page.
type Sheet struct {
	File string
	// Name is empty unless the file can hold several sheets.
	Name string
	// Rows leaves out the blank ones.
	Rows []Row
	// Delimited is true of separated text, where a row's length means something.
	Delimited bool
	Hidden    bool
}

// Row is a row's cells, trimmed, and its number as an editor shows it.
type Row struct {
	Number int
	Cells  []string
	// typed holds, by column, the cells that trimming changed.
	typed map[int]string
}

// Typed returns a cell with its line breaks and spacing, for a caller that
// writes the user's text back.
func (r Row) Typed(column int) string { return cmp.Or(r.typed[column], r.Cell(column)) }

// Cell returns the text in a column, which is empty beyond the row's ends.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled returns the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Read tells a file's format by its content and returns its sheets. An empty
// encoding is detected. The problems are notes and warnings.
func Read(file source.File, encoding string) ([]Sheet, schemas.Problems, error) {
	r := reader{file: file.Name}
	sheets, err := r.read(file, encoding)
	for i := 0; err == nil && i < len(sheets); i++ {
		err = r.unwrap(&sheets[i])
	}
	if err != nil {
		return nil, nil, err
	}
	return sheets, r.problems, nil
}

// reader holds what is counted and reported across one file's sheets.
type reader struct {
	file        string
	rows, cells int
	problems    schemas.Problems
}

const saveAsXLSX = "open it in a spreadsheet program and save it as .xlsx or CSV"

// otherFormats are told by their first bytes.
var otherFormats = []struct{ start, what, fix string }{
	{"\xd0\xcf\x11\xe0", "an old binary .xls workbook, or one locked with a password", saveAsXLSX},
	{"\x1f\x8b", "compressed with gzip", "unpack it first"},
	{"7z\xbc\xaf", "a 7-Zip archive", "unpack it first"},
	{"Rar!\x1a", "a RAR archive", "unpack it first"},
	{"%PDF", "a PDF", exportAsCSV},
	{"PAR1", "a Parquet file", exportAsCSV},
	{"SQLite format", "a SQLite database", exportAsCSV},
}

const exportAsCSV = "export the table as CSV or .xlsx"

var jsonStart = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[\[{\]])`)

func (r *reader) read(file source.File, encoding string) ([]Sheet, error) {
	if source.IsZip(file.Data) {
		return r.workbook(file)
	}
	for _, format := range otherFormats {
		if bytes.HasPrefix(file.Data, []byte(format.start)) {
			return nil, r.refuse(0, "it is "+format.what, format.fix)
		}
	}
	text, err := r.decode(file.Data, encoding)
	if err != nil {
		return nil, err
	}
	if jsonStart.MatchString(text) {
		return nil, r.refuse(0, "it is JSON, which is not read", "flatten it to a table, as pandas.json_normalize does, and save that as CSV")
	}
	if isMarkup(text) {
		return r.webPage(text)
	}
	sheet, err := r.delimited(text)
	return []Sheet{sheet}, err
}

// add tidies a row's cells in place and appends it, unless it is blank.
func (r *reader) add(sheet *Sheet, number int, cells []string) error {
	r.cells += len(cells)
	row, width := Row{Number: number, Cells: cells}, 0
	for i, cell := range cells {
		if cells[i] = tidy(cell); cells[i] == "" {
			continue
		}
		if width = i + 1; cells[i] != cell {
			if row.typed == nil {
				row.typed = map[int]string{}
			}
			row.typed[i] = cell
		}
	}
	if width > 0 {
		r.rows++
		sheet.Rows = append(sheet.Rows, row)
	}
	return r.checkSize(r.rows, width, r.cells)
}

func (r *reader) checkSize(rows, columns, cells int) error {
	const fix = "keep only the rows and columns of the season that you want (pitch-by-pitch data is not read)"
	switch {
	case rows > maxRows:
		return r.refuse(0, fmt.Sprintf("it has more than the limit of %d rows", maxRows), fix)
	case columns > maxColumns:
		return r.refuse(0, fmt.Sprintf("it has more than the limit of %d columns", maxColumns), fix)
	case cells > maxCells:
		return r.refuse(0, fmt.Sprintf("it has more than the limit of %d cells", maxCells), fix)
	}
	return nil
}

func (r *reader) refuse(row int, message, fix string) error {
	return schemas.Problem{Severity: schemas.Error, File: r.file, Row: row, Message: message, Fix: fix}
}

// tidy makes every kind of space one plain space, and drops what is invisible.
func tidy(cell string) string {
	if !strings.ContainsFunc(cell, func(c rune) bool { return c <= ' ' || c > '~' }) {
		return cell
	}
	visible := strings.Map(func(c rune) rune {
		if !unicode.IsSpace(c) && unicode.In(c, unicode.Cc, unicode.Cf) {
			return -1
		}
		return c
	}, cell)
	return strings.Join(strings.Fields(visible), " ")
}
