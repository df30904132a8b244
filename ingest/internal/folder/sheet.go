package folder

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/grid"
)

// sheet is a table's cells, without the blank rows.
type sheet struct {
	*fileLog
	separator rune
	header    grid.Row
	rows      []grid.Row
}

// separatorHint is a first line that tells Excel the separator.
var separatorHint = regexp.MustCompile(`^"?sep=."?\r?\n`)

// readSheet takes for the header the first row that names the given column,
// so that a title may stand above it.
func readSheet(data []byte, key string, log *fileLog) *sheet {
	text, guessed := table.Decode(data)
	if guessed {
		log.warn(0, "", "this is not UTF-8, so it is read as Windows-1252", "if names look wrong, save it as CSV UTF-8")
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	text = separatorHint.ReplaceAll(text, []byte("\n"))
	sh := &sheet{fileLog: log, separator: separatorOf(text, key)}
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
		r := grid.Row{Number: line - breaksInCells, Cells: cells}
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		if !isBlank(cells...) {
			sh.rows = append(sh.rows, r)
		}
	}
	if sh.rows != nil {
		at := slices.IndexFunc(sh.rows, func(r grid.Row) bool {
			return slices.ContainsFunc(r.Cells, func(cell string) bool { return columnName(cell) == key })
		})
		// Rows of data above the header are no title: the table was sorted with it.
		if at < 0 || slices.ContainsFunc(sh.rows[:at], func(r grid.Row) bool { return len(r.Cells) > 1 && !isBlank(r.Cells[1:]...) }) {
			at = 0
		}
		sh.header, sh.rows = sh.rows[at], sh.rows[at+1:]
	}
	return sh
}

// separatorOf picks the separator that the header uses most.
func separatorOf(text []byte, key string) rune {
	header, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	for line := range bytes.Lines(text) {
		if bytes.ContainsAny(line, table.Separators) && strings.Contains(columnName(string(line)), key) {
			header = line
			break
		}
	}
	return slices.MaxFunc([]rune(table.Separators), func(a, b rune) int {
		return bytes.Count(header, []byte(string(a))) - bytes.Count(header, []byte(string(b)))
	})
}

var headerSpelling = strings.NewReplacer(" ", "_", "\u00a0", "_", "-", "_")

func columnName(cell string) string {
	return headerSpelling.Replace(strings.ToLower(strings.TrimSpace(cell)))
}

func isBlank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// dropRepeats keeps the first of rows that are the same in every cell.
func (sh *sheet) dropRepeats() {
	first := map[string]int{strings.Join(sh.header.Cells, "\x00"): sh.header.Number}
	sh.rows = slices.DeleteFunc(sh.rows, func(r grid.Row) bool {
		text := strings.Join(r.Cells, "\x00")
		if number, repeated := first[text]; repeated {
			sh.warn(r.Number, "", fmt.Sprintf("this is the same as row %d, and is left out", number), "remove it")
			return true
		}
		first[text] = r.Number
		return false
	})
}

// checkWidths reports rows that have lost or gained a cell. Excel may drop
// the empty cells that end a row, so a row need only reach the last column
// that any row fills.
func (sh *sheet) checkWidths() {
	columns, filled := len(sh.header.Cells), 0
	for _, r := range sh.rows {
		for i := filled; i < min(len(r.Cells), columns); i++ {
			if !isBlank(r.Cells[i]) {
				filled = i + 1
			}
		}
	}
	for _, r := range sh.rows {
		if len(r.Cells) < filled {
			sh.fail(r.Number, "", "this row has fewer cells than the header", "restore the missing cells")
		} else if len(r.Cells) > columns && !isBlank(r.Cells[columns:]...) {
			sh.fail(r.Number, "", "this row has more cells than the header", "put quotation marks around a cell that holds the separator")
		}
	}
}
