package paper

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Line is one row of a table, under its headings.
type Line struct {
	// Head is empty for a table without one.
	Head, Cells []string
	// Read is the cell that was read, or -1 for the whole row.
	Read int
}

// Line finds a row by its label and a column by a word of its heading. It is nil if there is no such row.
func (t *Table) Line(row, column string) *Line {
	// A table in several runs side by side repeats its headings.
	width := min(1, len(t.Head))
	for width < len(t.Head) && t.Head[width] != t.Head[0] {
		width++
	}
	for _, cells := range t.Rows {
		for run := range slices.Chunk(cells, cmp.Or(width, len(cells))) {
			if !labels(run[0], row) {
				continue
			}
			line := &Line{Head: t.Head[:width], Cells: run}
			line.Read = slices.IndexFunc(line.Head, func(head string) bool {
				return column != "" && (strings.EqualFold(head, column) || slices.Contains(strings.Fields(head), column))
			})
			return line
		}
	}
	return nil
}

// LineOfRoll is for a table whose rolls label its rows or, if it has only one row, its columns.
func (t *Table) LineOfRoll(roll int) *Line {
	if len(t.Rows) == 1 && len(t.Head) > 0 {
		return t.Line(t.Rows[0][0], strconv.Itoa(roll))
	}
	return cmp.Or(t.Line(strconv.Itoa(roll), ""), t.Line("Other", ""))
}

// labels reports whether a row's label is the one wanted, or is a run of numbers that has it.
func labels(label, wanted string) bool {
	n, err := strconv.ParseFloat(wanted, 64)
	if err != nil {
		return strings.EqualFold(label, wanted)
	}
	for _, run := range []string{"%g-%g", "%g to %g"} {
		var low, high float64
		if _, err := fmt.Sscanf(label, run, &low, &high); err == nil {
			return low <= n && n <= high
		}
	}
	bound, err := strconv.ParseFloat(strings.TrimLeft(label, "≤≥ "), 64)
	return err == nil && (n == bound || n < bound && strings.HasPrefix(label, "≤") || n > bound && strings.HasPrefix(label, "≥"))
}
