// Package template writes blank spreadsheets for a league's own statistics, its rosters and picks.
package template

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
)

// Statistics writes a workbook with a sheet for each kind of statistics, notes and an example.
func Statistics(path string, listener task.Listener) error {
	if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return fmt.Errorf("%s would not open as a workbook; end the name with .xlsx", path)
	}
	return task.Saver(listener).Write(path, writeStatistics)
}

// Rosters writes the headers of a roster sheet.
func Rosters(path string, listener task.Listener) error {
	header := sheet.Headers(slices.Concat(rosters.Layout.Needed, rosters.Layout.Optional)...)
	return sheet.Write(task.Saver(listener), path, "Rosters", [][]string{header})
}

// Picks writes a sheet of picks, with a few to start from.
func Picks(path string, listener task.Listener) error {
	return sheet.Write(task.Saver(listener), path, "Picks", picks.Example)
}

const notesSheet, exampleSheet = "Notes", "Example"

// workbook remembers every error, so that laying out cells reads straight down.
type workbook struct {
	*excelize.File
	bold, text int
	err        error
}

func (b *workbook) addError(err error) { b.err = errors.Join(b.err, err) }

func writeStatistics(w io.Writer) error {
	const textFormat = 49 // Excel's own number for it.
	b := &workbook{File: excelize.NewFile()}
	defer b.Close()
	b.bold = b.style(excelize.Style{Font: &excelize.Font{Bold: true}})
	b.text = b.style(excelize.Style{NumFmt: textFormat})
	b.writeNotes()
	for _, f := range forms {
		b.writeForm(f)
	}
	b.writeExample()
	if b.err != nil {
		return b.err
	}
	return b.File.Write(w)
}

func (b *workbook) style(style excelize.Style) int {
	id, err := b.NewStyle(&style)
	b.addError(err)
	return id
}

func (b *workbook) addSheet(name string) {
	_, err := b.NewSheet(name)
	b.addError(err)
	b.addError(b.SetColWidth(name, "B", "C", 20))
}

func (b *workbook) writeRow(sheet string, row int, cells ...string) {
	for i, text := range cells {
		cell, err := excelize.CoordinatesToCellName(i+1, row)
		b.addError(err)
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			b.addError(b.SetCellFloat(sheet, cell, number, -1, 64))
		} else if text != "" {
			b.addError(b.SetCellStr(sheet, cell, text))
		}
	}
}

func (b *workbook) writeHeading(sheet string, row int, cells ...string) {
	b.writeRow(sheet, row, cells...)
	b.addError(b.SetRowStyle(sheet, row, row, b.bold))
}

func (b *workbook) writeNotes() {
	b.addError(b.SetSheetName(b.GetSheetName(0), notesSheet))
	b.writeHeading(notesSheet, 1, "Your league's statistics, for Waxpack")
	row := 2
	for _, line := range advice {
		row++
		b.writeRow(notesSheet, row, line)
	}
	for _, f := range forms {
		row += 2
		b.writeHeading(notesSheet, row, f.name, f.purpose)
		for _, c := range f.columns {
			row++
			b.writeRow(notesSheet, row, c.header, c.note)
		}
	}
}

func (b *workbook) writeForm(f form) {
	b.addSheet(f.name)
	for i, c := range f.columns {
		// As text, an id keeps its zeros and 5/8 does not become a date.
		if c.header == "ID" || c.header == "Pos" {
			b.addError(b.SetColStyle(f.name, fmt.Sprintf("%c", 'A'+i), b.text))
		}
	}
	b.writeHeading(f.name, 1, f.cells(func(c column) string { return c.header })...)
	b.addError(b.SetPanes(f.name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}

func (b *workbook) writeExample() {
	b.addSheet(exampleSheet)
	row := 1
	for _, f := range forms {
		b.writeHeading(exampleSheet, row, f.name)
		b.writeHeading(exampleSheet, row+1, f.cells(func(c column) string { return c.header })...)
		row += 2
		for i := range len(column{}.example) {
			b.writeRow(exampleSheet, row, f.cells(func(c column) string { return c.example[i] })...)
			row++
		}
		row++
	}
}

func (f form) cells(of func(column) string) []string {
	cells := make([]string, len(f.columns))
	for i, c := range f.columns {
		cells[i] = of(c)
	}
	return cells
}
