// Package odds counts the exact chance of every result on the tactics' charts.
// It rolls no dice, so the engine's frequencies can be held against it.
package odds

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
)

// Chart is one table of chances.
type Chart struct {
	Title string `json:"chart"`
	Note  string `json:"note,omitempty"`
	// Every row has the same results in the same order.
	Rows []Row `json:"rows"`
}

// Row is one line of a chart.
type Row struct {
	Label string `json:"row"`
	Cells []Cell `json:"results"`
}

// Cell is the chance of one result.
type Cell struct {
	Result string `json:"result"`
	// On is the dice that give it, where they are printed.
	On      string  `json:"on,omitempty"`
	Chance  float64 `json:"chance"`
	Percent float64 `json:"percent"`
}

func cell(result, on string, ways, of int) Cell {
	chance := float64(ways) / float64(of)
	return Cell{result, on, chance, math.Round(1000*chance) / 10}
}

func (c *Chart) add(label string, cells ...Cell) { c.Rows = append(c.Rows, Row{label, cells}) }

// Print writes the charts for a terminal.
func Print(out io.Writer, charts []Chart) error {
	var text strings.Builder
	for _, chart := range charts {
		fmt.Fprintf(&text, "\n%s\n", strings.TrimSpace(chart.Title+"\n"+chart.Note))
		w := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
		for _, c := range chart.Rows[0].Cells {
			fmt.Fprintf(w, "\t%6s", c.Result)
		}
		for _, row := range chart.Rows {
			fmt.Fprintf(w, "\n  %s", row.Label)
			for _, c := range row.Cells {
				fmt.Fprintf(w, "\t%5.1f%%", c.Percent)
				if c.On != "" {
					fmt.Fprintf(w, "  %s", c.On)
				}
			}
		}
		fmt.Fprintln(w)
		w.Flush()
	}
	_, err := io.WriteString(out, text.String())
	return err
}
