// Package odds counts the exact chance of every result on the tactics' charts.
// It rolls no dice, so the engine's frequencies can be held against it.
package odds

import (
	"math"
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
