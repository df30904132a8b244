// Package template writes a blank workbook for a league that keeps its own
// statistics.
package template

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

const notesSheet, exampleSheet = "Notes", "Example"

// workbook remembers every error, so that laying out cells reads straight down.
type workbook struct {
	*excelize.File
	bold, text int
	err        error
}

func (b *workbook) keep(err error) { b.err = errors.Join(b.err, err) }

// Write writes the workbook as XLSX.
func Write(w io.Writer) error {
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
	b.keep(err)
	return id
}

func (b *workbook) addSheet(name string) {
	_, err := b.NewSheet(name)
	b.keep(err)
	b.keep(b.SetColWidth(name, "B", "C", 20))
}

func (b *workbook) writeRow(sheet string, row int, cells ...string) {
	for i, text := range cells {
		cell, err := excelize.CoordinatesToCellName(i+1, row)
		b.keep(err)
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			b.keep(b.SetCellFloat(sheet, cell, number, -1, 64))
		} else if text != "" {
			b.keep(b.SetCellStr(sheet, cell, text))
		}
	}
}

func (b *workbook) writeHeading(sheet string, row int, cells ...string) {
	b.writeRow(sheet, row, cells...)
	b.keep(b.SetRowStyle(sheet, row, row, b.bold))
}

func (b *workbook) writeNotes() {
	b.keep(b.SetSheetName(b.GetSheetName(0), notesSheet))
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
			b.keep(b.SetColStyle(f.name, fmt.Sprintf("%c", 'A'+i), b.text))
		}
	}
	b.writeHeading(f.name, 1, f.cells(func(c column) string { return c.header })...)
	b.keep(b.SetPanes(f.name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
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
