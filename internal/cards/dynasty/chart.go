package dynasty

import (
	"fmt"
	"strconv"

	"github.com/waxpack/waxpack/internal/cards/notation"
)

// ChartRolls is the number of ways that the white and blue dice can fall.
const ChartRolls = 100

// Chart gives an entry for each roll of two dice. It prints as "0-24 a; 25-99 b".
type Chart[T comparable] [ChartRolls]T

// Line is a run of rolls with the same entry.
type Line[T comparable] = notation.Line[int, T]

// Lines returns the chart as it is printed.
func (c *Chart[T]) Lines() []Line[T] { return notation.Lines[int](c[:]) }

func (c Chart[T]) MarshalText() ([]byte, error) { return notation.Format[int](c[:], "; "), nil }

// UnmarshalText reads a chart, which must cover each roll once and in order.
func (c *Chart[T]) UnmarshalText(text []byte) error {
	return notation.ParseChart(c[:], text, ";", parseRoll)
}

func parseRoll(text string) (int, error) {
	roll, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a roll; write lines such as 0-24 and an entry, with semicolons between them", text)
	}
	return roll, nil
}
