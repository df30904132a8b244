package notation

import (
	"cmp"
	"fmt"
	"strings"
)

// Roll counts the ways that a chart's dice can fall, from 0. It prints as the dice are read.
type Roll interface{ ~int | ~int16 | ~uint8 }

// Line is a run of rolls with the same entry.
type Line[R Roll, T comparable] struct {
	From, To R
	Entry    T
}

// Rolls prints the line's rolls.
func (l Line[R, T]) Rolls() string { return Span(l.From, l.To) }

// Span prints a run of rolls, as in "18-40", or a single one.
func Span[R Roll](from, to R) string {
	if from == to {
		return fmt.Sprint(from)
	}
	return fmt.Sprintf("%v-%v", from, to)
}

// CutSpan returns the two ends of a printed span, which are alike for a single roll.
func CutSpan(span string) (from, to string) {
	from, to, isRun := strings.Cut(span, "-")
	if !isRun {
		return from, from
	}
	return from, to
}

// Lines groups a chart, which has an entry for every roll, as it is printed.
func Lines[R Roll, T comparable](chart []T) (lines []Line[R, T]) {
	for roll, entry := range chart {
		if roll == 0 || entry != chart[roll-1] {
			lines = append(lines, Line[R, T]{From: R(roll), Entry: entry})
		}
		lines[len(lines)-1].To = R(roll)
	}
	return lines
}

// Format prints a chart on one line.
func Format[R Roll, T comparable](chart []T, separator string) []byte {
	var parts []string
	for _, line := range Lines[R](chart) {
		parts = append(parts, fmt.Sprintf("%s %v", line.Rolls(), line.Entry))
	}
	return []byte(strings.Join(parts, separator))
}

// ParseChart reads what Format prints. The chart must hold each roll once and in order.
func ParseChart[R Roll, T comparable](chart []T, text []byte, separator string, parseRoll func(string) (R, error)) error {
	var lines []Line[R, T]
	for part := range strings.SplitSeq(string(text), separator) {
		rolls, name, _ := strings.Cut(strings.TrimSpace(part), " ")
		first, last := CutSpan(rolls)
		from, fromErr := parseRoll(first)
		to, toErr := parseRoll(last)
		entry, entryErr := Parse[T](strings.TrimSpace(name))
		if err := cmp.Or(fromErr, toErr, entryErr); err != nil {
			return err
		}
		lines = append(lines, Line[R, T]{from, to, entry})
	}
	if err := CheckRolls(lines, func(l Line[R, T]) (R, R) { return l.From, l.To }, 0, R(len(chart)-1)); err != nil {
		return err
	}
	for _, line := range lines {
		for roll := line.From; roll <= line.To; roll++ {
			chart[roll] = line.Entry
		}
	}
	return nil
}

// CheckRolls says why some lines do not hold each roll from first to last once, in order.
func CheckRolls[R Roll, L any](lines []L, rolls func(L) (from, to R), first, last R) error {
	next := first
	for _, line := range lines {
		from, to := rolls(line)
		if from != next || to < from || to > last {
			return fmt.Errorf("the rolls %v-%v come where roll %v should; list each roll from %v to %v once, in order", from, to, next, first, last)
		}
		next = to + 1
	}
	if next <= last {
		return fmt.Errorf("the rolls from %v on have no result; list each roll from %v to %v once, in order", next, first, last)
	}
	return nil
}

// RollsOf prints the runs of rolls that give an entry.
func RollsOf[R Roll, T comparable](chart []T, entry T) (spans []string) {
	for _, line := range Lines[R](chart) {
		if line.Entry == entry {
			spans = append(spans, line.Rolls())
		}
	}
	return spans
}
