// Package columns prints every table that is shown in a terminal. It measures
// text in screen cells, so that East Asian names line up.
package columns

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"
)

// Print writes the rows under one another. Align has an l or an r for each
// column, and the last letter serves for any further ones.
func Print(w io.Writer, align string, rows [][]string) error {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if cells[i] = cell + pad; align[min(i, len(align)-1)] == 'r' {
				cells[i] = pad + cell
			}
		}
		if _, err := fmt.Fprintln(w, strings.TrimRight(strings.Join(cells, "  "), " ")); err != nil {
			return err
		}
	}
	return nil
}

// Numbers returns a row's cells: the label and then each number.
func Numbers(label string, numbers ...int) []string {
	row := []string{label}
	for _, n := range numbers {
		row = append(row, fmt.Sprint(n))
	}
	return row
}
