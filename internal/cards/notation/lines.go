package notation

import (
	"fmt"
	"strings"
)

// Roll counts the ways that a chart's dice can fall, from 0. It prints as the dice are read.
type Roll interface{ ~int | ~uint8 }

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

// RollsOf prints the runs of rolls that give an entry.
func RollsOf[R Roll, T comparable](chart []T, entry T) (spans []string) {
	for _, line := range Lines[R](chart) {
		if line.Entry == entry {
			spans = append(spans, line.Rolls())
		}
	}
	return spans
}
