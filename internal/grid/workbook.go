package grid

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// maxWorkbookBytes limits a workbook's unpacked size. A season takes 2 MB.
const maxWorkbookBytes = 64 << 20

// Display text would show 180.1 innings as 180.
var rawValues = excelize.Options{RawCellValue: true, UnzipSizeLimit: maxWorkbookBytes, UnzipXMLSizeLimit: maxWorkbookBytes}

func (r *reader) workbook(file source.File) (sheets []Sheet, err error) {
	size, trimmed, err := r.measure(file)
	if err != nil {
		return nil, err
	}
	// excelize indexes by numbers that it takes from the file.
	defer func() {
		if cause := recover(); cause != nil {
			sheets, err = nil, r.damaged(fmt.Errorf("%v", cause))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), rawValues)
	if err != nil {
		return nil, r.damaged(err)
	}
	defer book.Close()
	for part, content := range trimmed {
		book.Pkg.Store(part, content)
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, r.damaged(err)
	}
	from1904 := properties.Date1904 != nil && *properties.Date1904
	for _, name := range book.GetSheetList() {
		sheet, err := (&worksheet{reader: r, book: book, name: name, size: size, from1904: from1904}).read()
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

func (r *reader) damaged(cause error) error {
	return r.refuse(0, fmt.Sprintf("the workbook is damaged (%v)", cause), saveAsXLSX)
}

type worksheet struct {
	*reader
	book   *excelize.File
	name   string
	size   extent
	values [][]string
	// from1904 is true when dates count from 1904, as in Excel for the Mac.
	from1904 bool
}

func (w *worksheet) read() (Sheet, error) {
	visible, _ := w.book.GetSheetVisible(w.name)
	sheet := Sheet{File: w.file, Name: w.name, Hidden: !visible}
	// GetRows passes over damage that GetMergeCells reports.
	merges, err := w.book.GetMergeCells(w.name, true)
	if err != nil && err.Error() == fmt.Sprintf("sheet %s is not a worksheet", w.name) {
		return sheet, nil // A chart.
	}
	if err == nil {
		w.values, err = w.book.GetRows(w.name, rawValues)
	}
	if err != nil {
		return sheet, w.damaged(err)
	}
	for y, row := range w.values {
		for x, value := range row {
			if value != "" {
				row[x] = w.plain(x, y, value)
			} else if w.size.formulas > 0 {
				row[x] = w.compute(x, y)
			}
		}
	}
	for _, merge := range merges {
		w.fillDown(merge)
	}
	for y, row := range w.values {
		if err := w.add(&sheet, y+1, row); err != nil {
			return sheet, err
		}
	}
	return sheet, nil
}

func cellName(x, y int) string {
	name, _ := excelize.CoordinatesToCellName(x+1, y+1)
	return name
}

var errTooManyCells = errors.New("a formula names too many cells")

// compute works out a formula whose result was not saved with it.
func (w *worksheet) compute(x, y int) string {
	formula, _ := w.book.GetCellFormula(w.name, cellName(x, y))
	if formula == "" {
		return ""
	}
	value, err := "", errTooManyCells
	if w.size.formulaCells <= maxFormulaCells {
		value, err = w.book.CalcCellValue(w.name, cellName(x, y), rawValues)
	}
	if err != nil && err.Error() != "#DIV/0!" {
		column, _ := excelize.ColumnNumberToName(x + 1)
		w.problems = append(w.problems, schemas.Problem{
			Severity: schemas.Warning, File: w.file, Sheet: w.name, Row: y + 1, Column: column,
			Message: "the formula has no saved result and cannot be worked out", Fix: "open the workbook and save it again",
		})
	}
	if err != nil {
		return "#N/A"
	}
	return w.plain(x, y, value)
}

// The serial numbers of 1902 and 2119. Counts are mostly smaller.
const firstSerial, lastSerial = 1000, 80_000

// binaryNoise matches a number stored as 180.09999999999999 or 6.25E-2.
var binaryNoise = regexp.MustCompile(`^-?\d+\.\d{10,}$|^-?\d(\.\d+)?E-\d+$`)

// plain writes a number as a person would have typed it, and a date as a date.
func (w *worksheet) plain(x, y int, value string) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil:
	case number >= firstSerial && number <= lastSerial && w.showsDate(x, y):
		if date, err := excelize.ExcelDateToTime(number, w.from1904); err == nil {
			return date.Format(time.DateOnly)
		}
	case binaryNoise.MatchString(value):
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 12, 64), 64)
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	return value
}

var dateFormat = regexp.MustCompile(`(?i)yy|mmm|d\W+m|m\W+d`)

func (w *worksheet) showsDate(x, y int) bool {
	id, _ := w.book.GetCellStyle(w.name, cellName(x, y))
	style, err := w.book.GetStyle(id)
	if err != nil {
		return false
	}
	if style.CustomNumFmt != nil {
		return dateFormat.MatchString(*style.CustomNumFmt)
	}
	// These are the built-in date formats, Western and East Asian.
	n := style.NumFmt
	return n >= 14 && n <= 17 || n == 22 || n >= 27 && n <= 36 || n >= 50 && n <= 58
}

// fillDown repeats a merged cell's value in the rows that it spans, as for a
// club's name beside its players. Across columns it stays in the first.
func (w *worksheet) fillDown(merge excelize.MergeCell) {
	x, top, err := excelize.CellNameToCoordinates(merge.GetStartAxis())
	_, bottom, endErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
	if err != nil || endErr != nil || top > len(w.values) || x > len(w.values[top-1]) {
		return
	}
	for y := top; y < min(bottom, len(w.values)); y++ {
		if x <= len(w.values[y]) {
			w.values[y][x-1] = w.values[top-1][x-1]
		}
	}
}
