package dynasty

import (
	"fmt"
	"strconv"
	"strings"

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
	var lines []Line[T]
	for part := range strings.SplitSeq(string(text), ";") {
		rolls, name, _ := strings.Cut(strings.TrimSpace(part), " ")
		first, last := notation.CutSpan(rolls)
		from, fromErr := strconv.Atoi(first)
		to, toErr := strconv.Atoi(last)
		if fromErr != nil || toErr != nil {
			return fmt.Errorf("%q does not start with its rolls; write lines such as 0-24 and an entry, with semicolons between them", strings.TrimSpace(part))
		}
		entry, err := notation.Parse[T](strings.TrimSpace(name))
		if err != nil {
			return err
		}
		lines = append(lines, Line[T]{From: from, To: to, Entry: entry})
	}
	if err := covers(len(lines), func(i int) (int, int) { return lines[i].From, lines[i].To }, 0, ChartRolls-1); err != nil {
		return err
	}
	for _, line := range lines {
		for roll := line.From; roll <= line.To; roll++ {
			c[roll] = line.Entry
		}
	}
	return nil
}

// covers says why n runs of rolls do not hold each roll from first to last once, in order.
func covers(n int, run func(i int) (from, to int), first, last int) error {
	next := first
	for i := range n {
		from, to := run(i)
		if from != next || to < from || to > last {
			return fmt.Errorf("the rolls %d-%d come where roll %d should; list each roll from %d to %d once, in order", from, to, next, first, last)
		}
		next = to + 1
	}
	if next <= last {
		return fmt.Errorf("the rolls from %d on have no result; list each roll from %d to %d once, in order", next, first, last)
	}
	return nil
}
