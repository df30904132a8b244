package folder

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sheet is a table's cells, without the blank rows.
type sheet struct {
	*fileLog
	separator rune
	header    row
	rows      []row
}

type row struct {
	// number counts from 1, as a spreadsheet does.
	number int
	cells  []string
}

// decode returns a file as UTF-8. guessed is set when it had no byte-order
// mark and was not UTF-8, and so was taken for Excel's Windows-1252.
func decode(data []byte) (text []byte, guessed bool) {
	if utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte("\uFEFF")), false
	}
	// Both decoders replace what they cannot read instead of failing.
	text, _, _ = transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	return text, !bytes.HasPrefix(data, []byte("\xff\xfe")) && !bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// separatorHint is a first line that tells Excel the separator.
var separatorHint = regexp.MustCompile(`^"?sep=."?\r?\n`)

func readSheet(data []byte, log *fileLog) *sheet {
	text, guessed := decode(data)
	if guessed {
		log.warn(0, "", "this is not UTF-8, so it is read as Windows-1252", "if names look wrong, save it as CSV UTF-8")
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	text = separatorHint.ReplaceAll(text, []byte("\n"))
	sh := &sheet{fileLog: log, separator: separatorOf(text)}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = sh.separator, -1
	reader.TrimLeadingSpace = sh.separator != '\t'
	// A line break inside a cell starts a new line but not a new row.
	breaksInCells := 0
	for {
		cells, err := reader.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			log.fail(bad.StartLine-breaksInCells, "", "a quotation mark is out of place", "put the whole cell in quotation marks and double those inside it")
		}
		if err != nil {
			break
		}
		line, _ := reader.FieldPos(0)
		r := row{line - breaksInCells, cells}
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		switch {
		case isBlank(cells...):
		case sh.header.cells == nil:
			sh.header = r
		default:
			sh.rows = append(sh.rows, r)
		}
	}
	return sh
}

// separatorOf picks the separator that the header uses most.
func separatorOf(text []byte) rune {
	header, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	return slices.MaxFunc([]rune(",;\t|"), func(a, b rune) int {
		return bytes.Count(header, []byte(string(a))) - bytes.Count(header, []byte(string(b)))
	})
}

func isBlank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// checkWidths reports rows that have lost or gained a cell. Excel may drop
// the empty cells that end a row, so a row need only reach the last column
// that any row fills.
func (sh *sheet) checkWidths() {
	columns, filled := len(sh.header.cells), 0
	for _, r := range sh.rows {
		for i := filled; i < min(len(r.cells), columns); i++ {
			if !isBlank(r.cells[i]) {
				filled = i + 1
			}
		}
	}
	for _, r := range sh.rows {
		if len(r.cells) < filled {
			sh.fail(r.number, "", "this row has fewer cells than the header", "restore the missing cells")
		} else if len(r.cells) > columns && !isBlank(r.cells[columns:]...) {
			sh.fail(r.number, "", "this row has more cells than the header", "put quotation marks around a cell that holds the separator")
		}
	}
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// cleanRows hands gocsv cells that have already been checked, since it would
// turn a bad one into a plausible number.
type cleanRows [][]string

func (c *cleanRows) ReadAll() ([][]string, error) { return *c, nil }

func (c *cleanRows) Read() ([]string, error) {
	if len(*c) == 0 {
		return nil, io.EOF
	}
	next := (*c)[0]
	*c = (*c)[1:]
	return next, nil
}
