// Package columns lines up rows of text for a terminal.
package columns

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"
)

// Print writes the rows under one another. Align has an l or an r for each
// column, and the last letter serves for any further ones.
func Print(w io.Writer, align string, rows [][]string) {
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
		fmt.Fprintln(w, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// Numbers returns a row's cells: the label and then each number.
func Numbers(label string, numbers ...int) []string {
	row := []string{label}
	for _, n := range numbers {
		row = append(row, fmt.Sprint(n))
	}
	return row
}
