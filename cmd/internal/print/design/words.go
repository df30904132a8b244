package design

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

// Signed prints a modifier.
func Signed[N ~int | ~int8 | ~int16](n N) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}

// Never is printed where no roll succeeds.
const Never = "--"

// Between prints a run of numbers.
func Between(low, high int) string {
	switch {
	case high < low:
		return Never
	case high == low:
		return fmt.Sprint(low)
	case low < 0:
		return fmt.Sprintf("%d to %d", low, high)
	}
	return fmt.Sprintf("%d-%d", low, high)
}

// Steps returns a table of named steps or cases, given as pairs of name and text.
func Steps(title, note string, pairs ...string) paper.Table {
	t := paper.Table{Title: title, Note: note, Align: []paper.Align{paper.Left, paper.Left}}
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			t.Add(pairs[i], pairs[i+1])
		}
	}
	return t
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// When names a park's weather sheet, on one line.
func When(month int, night bool) string {
	return time.Month(month).String()[:3] + map[bool]string{false: "\u00a0day", true: "\u00a0night"}[night]
}

// Rule is an optional rule.
type Rule struct {
	Name string
	On   bool
}

// FittedRules lists a set's kit, any settings as pairs of name and text, and its optional rules.
func FittedRules(kit string, settings []string, rules []Rule) paper.Table {
	table := Steps("Rules that this set was fitted for", "The guide and the charts follow these. Other choices will move the statistics.",
		append([]string{"Kit", kit}, settings...)...)
	for _, rule := range rules {
		table.Add(rule.Name, map[bool]string{true: "on", false: "off"}[rule.On])
	}
	return table
}

// If returns text when a rule is on. Steps leaves out a step with no text.
func If(on bool, text string) string {
	if on {
		return text
	}
	return ""
}

// Row returns a heading and then a cell for each entry.
func Row[T any](heading string, entries []T, cell func(T) string) []string {
	row := []string{heading}
	for _, entry := range entries {
		row = append(row, cell(entry))
	}
	return row
}

// Text prints a chart's entry in its own notation.
func Text[T any](entry T) string { return fmt.Sprint(entry) }

// Numbered returns a heading and then the numbers from first to last.
func Numbered(heading string, first, last int) []string {
	row := []string{heading}
	for n := first; n <= last; n++ {
		row = append(row, fmt.Sprint(n))
	}
	return row
}
