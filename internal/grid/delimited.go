package grid

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

const (
	separators = ",;\t|"
	// sampleBytes is enough text to get past a title and into the table.
	sampleBytes = 32 << 10
	// maxLineBytes stops a file with no line ends before it is cut into cells.
	maxLineBytes = 1 << 20
	// minColumns is the fewest that a table of statistics can have.
	minColumns = 3
)

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// Excel takes a first line such as sep=; as an instruction.
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;\t|])"?\n`)
)

func (r *reader) delimited(text string) (Sheet, error) {
	text = lineEnds.Replace(text) + "\n"
	for line := range strings.Lines(text) {
		if len(line) > maxLineBytes {
			return Sheet{}, r.refuse(0, "it has a line longer than the limit of 1 MB", "check that it is a table with one player to a line")
		}
	}
	separator, _ := findSeparator(text)
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		separator, text = rune(match[1][0]), text[len(match[0])-1:]
	}
	text = closeQuotes(text, separator)
	sheet := Sheet{File: r.file, Delimited: true}
	records := newCSV(text, separator)
	for {
		start := records.InputOffset()
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return sheet, nil
		}
		if err != nil {
			return Sheet{}, r.refuse(0, err.Error(), "save it again as CSV")
		}
		line, _ := records.FieldPos(0)
		if swallowsRows(text[start:records.InputOffset()], cells, separator) {
			return Sheet{}, r.refuse(line, "a quotation mark is opened and not closed", "close it or remove it")
		}
		if err := r.add(&sheet, line, cells); err != nil {
			return Sheet{}, err
		}
	}
}

func newCSV(text string, separator rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = separator, -1, true
	// Trimming would take a leading tab for a space and lose an empty cell.
	records.TrimLeadingSpace = separator != '\t'
	return records
}

// closeQuotes removes spaces after a cell's closing quotation mark, which
// would otherwise leave the cell open.
func closeQuotes(text string, separator rune) string {
	if !strings.Contains(text, `" `) {
		return text
	}
	edge := `[\n` + string(separator) + `]`
	return regexp.MustCompile(`([^"\n`+string(separator)+`]") +(`+edge+`)`).ReplaceAllString(text, "$1$2")
}

// swallowsRows tells an unclosed quotation from a note of several lines, given
// a record's text and its cells.
func swallowsRows(record string, cells []string, separator rune) bool {
	return slices.ContainsFunc(cells, func(cell string) bool {
		first, _, broken := strings.Cut(cell, "\n")
		if !broken {
			return false
		}
		strict := newCSV(record, separator)
		strict.LazyQuotes = false
		_, err := strict.Read()
		return errors.Is(err, csv.ErrQuote) || strings.Count(first, string(separator))-strings.Count(first, string(separator)+" ") >= minColumns
	})
}

// findSeparator returns the separator that cuts the most cells out of rows of
// equal length, and the number of those rows.
func findSeparator(text string) (separator rune, rows int) {
	if separator, rows = separatorOf(text, minColumns); rows == 0 {
		// A roster may have only two columns.
		separator, _ = separatorOf(text, 2)
	}
	return separator, rows
}

func separatorOf(text string, leastColumns int) (separator rune, rows int) {
	sample := text[:min(len(text), sampleBytes)]
	separator = ','
	most := 0
	for _, candidate := range separators {
		rowsOfWidth := map[int]int{}
		records := newCSV(sample, candidate)
		for cells, err := records.Read(); err == nil; cells, err = records.Read() {
			width := len(cells)
			rowsOfWidth[width]++
			if width >= leastColumns && width*rowsOfWidth[width] > most {
				separator, rows, most = candidate, rowsOfWidth[width], width*rowsOfWidth[width]
			}
		}
	}
	return separator, rows
}

// unwrap splits a sheet whose lines each sit whole in one cell, as they do
// when CSV text is pasted into a spreadsheet.
func (r *reader) unwrap(sheet *Sheet) error {
	var lines []string
	for _, row := range sheet.Rows {
		filled := row.Filled()
		if len(filled) > 1 {
			return nil
		}
		lines = append(lines, filled[0])
	}
	separator, rows := findSeparator(strings.Join(lines, "\n"))
	if rows < 2 {
		return nil
	}
	wrapped := sheet.Rows
	sheet.Rows, sheet.Delimited = nil, true
	r.rows -= len(wrapped)
	for i, row := range wrapped {
		if err := r.checkSize(0, strings.Count(lines[i], string(separator)), 0); err != nil {
			return err
		}
		cells, err := newCSV(lines[i], separator).Read()
		if err != nil {
			return r.refuse(row.Number, err.Error(), "save it again as CSV")
		}
		if err := r.add(sheet, row.Number, cells); err != nil {
			return err
		}
	}
	return nil
}
