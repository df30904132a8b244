// Package table holds what the readers of published formats share: finding a
// table by the names of its columns, and reading its text and counts.
package table

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Separators are those that a spreadsheet may put between cells.
const Separators = ",;\t|"

// Decode returns a file as UTF-8. guessed is set when it had no byte-order
// mark and was not UTF-8, and so was taken for Excel's Windows-1252.
func Decode(data []byte) (text []byte, guessed bool) {
	if utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte("\uFEFF")), false
	}
	// Both decoders replace what they cannot read instead of failing.
	text, _, _ = transform.Bytes(utf.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	return text, !bytes.HasPrefix(data, []byte("\xff\xfe")) && !bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// Start returns enough of a file's text to get past a title and its header.
func Start(file source.File) string {
	text, _ := Decode(file.Data[:min(len(file.Data), 2048)])
	return string(text)
}

// Name reduces a header to small letters and digits, so that park.key is
// parkkey. It also drops the X that R puts before 2B.
func Name(header string) string {
	letters := strings.Map(func(c rune) rune {
		if c < utf8.RuneSelf && (unicode.IsLetter(c) || unicode.IsDigit(c)) {
			return unicode.ToLower(c)
		}
		return -1
	}, header)
	return strings.TrimPrefix(letters, "x")
}

// Code gives the code of a club, a league or a park its published form, so that bro and BRO. are BRO.
func Code(cell string) string { return strings.ToUpper(strings.TrimRight(cell, ".")) }

// Kind lists, with spaces between, columns that no other table has together.
type Kind string

// names returns the names in a row if it is the kind's header, and else nil.
func (k Kind) names(cells []string) (names []string) {
	for _, cell := range cells {
		names = append(names, Name(cell))
	}
	for column := range strings.FieldsSeq(string(k)) {
		if !slices.Contains(names, Name(column)) {
			return nil
		}
	}
	return names
}

// Header returns the names of a file's columns, or nil if it holds another
// kind of table. It looks only at the start of the file.
func (k Kind) Header(file source.File) []string {
	for line := range strings.FieldsFuncSeq(Start(file), func(c rune) bool { return c == '\n' || c == '\r' }) {
		if names := k.names(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(Separators, c) })); names != nil {
			return names
		}
	}
	return nil
}

// Holds reports whether the file has this kind of table.
func (k Kind) Holds(file source.File) bool { return k.Header(file) != nil }

// Table is the rows under a header.
type Table struct {
	File   string
	Header grid.Row
	// Names has the [Name] of each column.
	Names []string
	Rows  []grid.Row
}

// Read reads a file that holds this kind of table. It leaves out a title, and
// the repeated headers of files that were joined.
func (k Kind) Read(file source.File, encoding string) (Table, schemas.Problems) {
	t := Table{File: file.Name}
	sheets, problems, err := grid.Read(file, encoding)
	if err != nil {
		problem, placed := err.(schemas.Problem)
		if !placed {
			problem = schemas.Problem{Severity: schemas.Error, File: file.Name, Message: err.Error()}
		}
		return t, schemas.Problems{problem}
	}
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			if t.Names == nil {
				t.Header, t.Names = row, k.names(row.Cells)
			} else if !slices.Equal(row.Cells, t.Header.Cells) {
				t.Rows = append(t.Rows, row)
			}
		}
	}
	return t, problems
}

// Column returns the index of the column with a name, or -1.
func (t Table) Column(name string) int { return slices.Index(t.Names, Name(name)) }

// Count reads a count as a spreadsheet, R or a database may have saved it.
func Count(cell string) (count bb.Count, err error) {
	if cell == "" || slices.ContainsFunc([]string{"NA", "NaN", "NULL"}, func(word string) bool { return strings.EqualFold(cell, word) }) {
		return count, nil
	}
	if n, whole := celltext.Whole(cell); whole {
		cell = strconv.Itoa(n)
	}
	err = count.UnmarshalText([]byte(cell))
	return count, err
}

// Records hands gocsv cells that have already been checked, since it would
// turn a bad one into a plausible number.
type Records [][]string

func (r *Records) ReadAll() ([][]string, error) { return *r, nil }

func (r *Records) Read() ([]string, error) {
	if len(*r) == 0 {
		return nil, io.EOF
	}
	next := (*r)[0]
	*r = (*r)[1:]
	return next, nil
}
