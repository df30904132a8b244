package sheet

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/safefile"
)

// Headers returns the header row for some columns.
func Headers(columns ...Column) (cells []string) {
	for _, c := range columns {
		cells = append(cells, string(c))
	}
	return cells
}

// Write saves a header and its rows, as a workbook if the name ends in .xlsx
// and as CSV if it ends in .csv. The name is that of the workbook's sheet.
func Write(saver safefile.Saver, path, name string, rows [][]string) error {
	fill, err := Content(path, name, rows)
	if err != nil {
		return err
	}
	return saver.Write(path, fill)
}

// Content returns what fills the file that Write would save.
func Content(path, name string, rows [][]string) (fill func(io.Writer) error, err error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		return func(w io.Writer) error { return writeCSV(w, rows) }, nil
	case ".xlsx":
		return func(w io.Writer) error { return writeWorkbook(w, name, rows) }, nil
	}
	return nil, fmt.Errorf("%s would not open as a spreadsheet; end the name with .csv or .xlsx", path)
}

// number matches only what a spreadsheet would show again unchanged.
var number = regexp.MustCompile(`^-?(0|[1-9]\d{0,8})(\.\d{1,6})?$`)

func writeCSV(w io.Writer, rows [][]string) error {
	guarded := make([][]string, len(rows))
	for i, row := range rows {
		guarded[i] = slices.Clone(row)
		for j, cell := range row {
			if isDate := parseDate(cell, plainDates[:1]).String() == cell; !isDate && !number.MatchString(cell) {
				guarded[i][j] = celltext.Guard(cell)
			}
		}
	}
	return csv.NewWriter(w).WriteAll(guarded)
}

func writeWorkbook(w io.Writer, name string, rows [][]string) error {
	book := excelize.NewFile()
	defer book.Close()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	wrapped, errWrapped := book.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{WrapText: true}})
	err = cmp.Or(err, errWrapped, book.SetSheetName(book.GetSheetName(0), name), book.SetRowStyle(name, 1, 1, bold), book.SetColWidth(name, "A", "Z", 17),
		book.SetPanes(name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for y, row := range rows {
		for x, text := range row {
			cell, beyond := excelize.CoordinatesToCellName(x+1, y+1)
			if err = cmp.Or(err, beyond); number.MatchString(text) {
				value, _ := strconv.ParseFloat(text, 64)
				err = cmp.Or(err, book.SetCellFloat(name, cell, value, -1, 64))
			} else if text != "" {
				err = cmp.Or(err, book.SetCellStr(name, cell, text))
			}
			// Only a wrapped cell shows its line breaks.
			if strings.Contains(text, "\n") {
				err = cmp.Or(err, book.SetCellStyle(name, cell, cell, wrapped))
			}
		}
	}
	if err != nil {
		return err
	}
	return book.Write(w)
}
