package dynasty

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"
)

// ChartRolls is the number of ways that the white and blue dice can fall.
const ChartRolls = 100

type chartEntry interface {
	comparable
	fmt.Stringer
}

// Chart gives an entry for each roll of two dice. It prints as "0-24 a; 25-99 b".
type Chart[T chartEntry] [ChartRolls]T

// Line is a run of rolls with the same entry.
type Line[T chartEntry] struct {
	From, To int
	Entry    T
}

// Rolls prints the line's rolls, as in "0-24".
func (l Line[T]) Rolls() string { return span(l.From, l.To) }

// Lines returns the chart as it is printed.
func (c *Chart[T]) Lines() (lines []Line[T]) {
	for roll, entry := range c {
		if n := len(lines); n > 0 && lines[n-1].Entry == entry {
			lines[n-1].To = roll
		} else {
			lines = append(lines, Line[T]{roll, roll, entry})
		}
	}
	return lines
}

// MarshalText prints the chart on one line.
func (c Chart[T]) MarshalText() ([]byte, error) {
	var parts []string
	for _, line := range c.Lines() {
		parts = append(parts, line.Rolls()+" "+line.Entry.String())
	}
	return []byte(strings.Join(parts, "; ")), nil
}

// UnmarshalText reads a chart, which must cover each roll once and in order.
func (c *Chart[T]) UnmarshalText(text []byte) error {
	var lines []Line[T]
	for part := range strings.SplitSeq(string(text), ";") {
		rolls, entry, _ := strings.Cut(strings.TrimSpace(part), " ")
		first, last, ranged := strings.Cut(rolls, "-")
		if !ranged {
			last = first
		}
		from, fromErr := strconv.Atoi(first)
		to, toErr := strconv.Atoi(last)
		if fromErr != nil || toErr != nil {
			return fmt.Errorf("%q does not start with its rolls; write lines such as 0-24 and an entry, with semicolons between them", strings.TrimSpace(part))
		}
		line := Line[T]{From: from, To: to}
		if err := any(&line.Entry).(encoding.TextUnmarshaler).UnmarshalText([]byte(strings.TrimSpace(entry))); err != nil {
			return err
		}
		lines = append(lines, line)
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

func span(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d-%d", from, to)
}

// covers says why n runs of rolls do not hold each roll from first to last once, in order.
func covers(n int, run func(i int) (from, to int), first, last int) error {
	next := first
	for i := range n {
		from, to := run(i)
		if from != next || to < from || to > last {
			return fmt.Errorf("the rolls %d-%d stand where roll %d is due; list each roll from %d to %d once, in order", from, to, next, first, last)
		}
		next = to + 1
	}
	if next <= last {
		return fmt.Errorf("the rolls from %d on have no result; list each roll from %d to %d once, in order", next, first, last)
	}
	return nil
}
