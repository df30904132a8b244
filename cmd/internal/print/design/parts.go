package design

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// border keeps the print clear of an uneven cut.
	border   = 4.5
	footLine = 7
)

// Banner prints the band across the top of a card, and returns the room under it.
func Banner(d *paper.Doc, card paper.Box, colour paper.Ink, title, corner string) paper.Box {
	body := card.Inset(border, border)
	band, ink := body.CutTop(16), paper.White
	if d.BlackAndWhite {
		// A solid band on every card would waste toner.
		ink = paper.Black
		d.Frame(band, paper.Black)
	} else {
		d.Fill(band, colour)
	}
	band = band.Inset(3, 0.5)
	aside := band.CutRight(min(d.Width(7, paper.Plain(corner))+3, band.W*0.4))
	d.Fit(band, 10.5, paper.Left, paper.Bold(title).In(ink))
	d.Line(aside, 7, paper.Right, paper.Plain(corner).In(ink))
	return body
}

// Rated returns a label and its value.
func Rated(label, value string) Field { return Field{label, paper.Bold(value)} }

// Stat returns a label and a real statistic, which is lighter than a rating.
func Stat(label, value string) Field { return Field{label, paper.Plain(value)} }

// Count is Stat for a count that may be unknown.
func Count(label string, count bb.Count) Field { return Stat(label, Figure(count)) }

// Fields prints labels and values in equal columns along one line.
func Fields(d *paper.Doc, b paper.Box, size float64, fields ...Field) {
	for i, field := range fields {
		field.Draw(d, b.Column(i, len(fields)), size)
	}
}

// Draw prints the label and the value after it.
func (f Field) Draw(d *paper.Doc, b paper.Box, size float64) {
	b.W -= 1.5
	d.Line(b, size, paper.Left, f.runs()...)
}

func (f Field) runs() []paper.Run { return []paper.Run{paper.Quiet(f.Label + " "), f.Value} }

// Run prints labels and values one after another, as close as they need to be.
func Run(d *paper.Doc, b paper.Box, size float64, fields ...Field) {
	var runs []paper.Run
	for i, field := range fields {
		field.Label = If(i > 0, "  ") + field.Label
		runs = append(runs, field.runs()...)
	}
	d.Line(b, size, paper.Left, runs...)
}

// Spread is Run with any spare room shared between the fields.
func Spread(d *paper.Doc, b paper.Box, size float64, fields ...Field) {
	spare := b.W
	for _, field := range fields {
		spare -= d.Width(size, field.runs()...)
	}
	gap := spare / float64(max(len(fields)-1, 1))
	if gap < size/2 {
		Run(d, b, size, fields...)
		return
	}
	for _, field := range fields {
		d.Line(b.CutLeft(d.Width(size, field.runs()...)+gap), size, paper.Left, field.runs()...)
	}
}

// Figures prints a line of labels over a line of values.
func Figures(d *paper.Doc, b paper.Box, fields ...Field) {
	for i, field := range fields {
		d.Line(b.Row(0, 2).Column(i, len(fields)), paper.MinSize, paper.Center, paper.Quiet(field.Label))
	}
	for i, field := range fields {
		d.Line(b.Row(1, 2).Column(i, len(fields)), 7, paper.Center, field.Value)
	}
}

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
