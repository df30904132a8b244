package audit

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/waxpack/waxpack/cmd/internal/columns"
)

// lineWidth is where a terminal's lines are broken.
const lineWidth = 96

// PrintExplanations writes each of a player's cards, and the season's adjustments once.
func PrintExplanations(w io.Writer, explanations []Explanation) {
	for _, e := range explanations {
		fmt.Fprintf(w, "%s\n\n", plain(e.Heading()))
		for _, s := range append(e.Face(), e.Reasons()...) {
			s.print(w)
			fmt.Fprintln(w)
		}
	}
	AdjustmentSection(explanations[0].SeasonAdjustments).print(w)
}

func (s Section) print(w io.Writer) {
	if s.Title != "" {
		fmt.Fprintln(w, plain(s.Title))
	}
	switch s.Layout {
	case Pairs:
		var pairs []string
		for _, row := range s.Rows {
			pairs = append(pairs, strings.Join(row, ": "))
		}
		flow(w, "  ", pairs, "   ")
	case Entries:
		for _, row := range s.Rows {
			fmt.Fprintf(w, "  %s\n", plain(row[0]))
			for i, cell := range row[1:] {
				flow(w, fmt.Sprintf("    %-9s", s.Head[i+1]), strings.Fields(cell), " ")
			}
		}
	default:
		s.printTable(w)
	}
	for _, note := range s.Notes {
		flow(w, "  ", strings.Fields(note), " ")
	}
}

func (s Section) printTable(w io.Writer) {
	var rows [][]string
	for _, row := range append([][]string{s.Head}, s.Rows...) {
		// The empty first cell indents the table.
		cells := []string{""}
		for _, cell := range row {
			cells = append(cells, plain(cell))
		}
		if row != nil {
			rows = append(rows, cells)
		}
	}
	align := "l"
	if s.Layout == Figures {
		align = "llr"
	}
	columns.Print(w, align, rows)
}

// flow fills lines with words. The lines after the first are indented as far as its lead.
func flow(w io.Writer, lead string, words []string, gap string) {
	for len(words) > 0 {
		line := lead + words[0]
		for words = words[1:]; len(words) > 0 && len(line+gap+words[0]) <= lineWidth; words = words[1:] {
			line += gap + words[0]
		}
		fmt.Fprintln(w, plain(line))
		lead = strings.Repeat(" ", len(lead))
	}
}

// plain keeps a name in a file from moving the cursor or starting a line of its own.
func plain(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, text)
}
