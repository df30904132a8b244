package design

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Field is a value and what it is called.
type Field struct {
	Label string
	Value paper.Run
}

// Rated returns a label and its value.
func Rated(label, value string) Field { return Field{label, paper.Bold(value)} }

// Spread prints labels and values along one line, with any spare room shared
// between them. It leaves out a field with no value.
func Spread(d paper.Pen, b paper.Box, size float64, fields ...Field) {
	fields = slices.DeleteFunc(fields, func(f Field) bool { return f.Value.Text == "" })
	groups := make([][]paper.Run, len(fields))
	for i, field := range fields {
		groups[i] = []paper.Run{paper.Label(field.Label + " "), field.Value}
	}
	spread(d, b, size, b.W, groups)
}

// spread prints groups of runs along one line, no further apart than widest.
func spread(d paper.Pen, b paper.Box, size, widest float64, groups [][]paper.Run) {
	b = b.Inset(2.5, 0)
	gap := min((b.W-d.Width(size, slices.Concat(groups...)...))/float64(max(len(groups)-1, 1)), widest)
	if gap < size/2 {
		var all []paper.Run
		for i, group := range groups {
			all = append(append(all, paper.Plain(If(i > 0, "  "))), group...)
		}
		d.Line(b, size, paper.Left, all...)
		return
	}
	for _, group := range groups {
		d.Line(b.CutLeft(d.Width(size, group...)+gap), size, paper.Left, group...)
	}
}

// Positions takes from the top of a card the lines that a player's fielding needs, and prints it there.
func (p *Player) Positions(d paper.Pen, body *paper.Box, positions []Field) {
	const size, gap = 7.5, 8
	groups := [][]paper.Run{{paper.Quiet(cmp.Or(If(p.Position == "P", "Pitcher's hitting card"), "Bats only"))}}
	for i, at := range positions {
		groups = append(groups[:i], []paper.Run{paper.Bold(at.Label + " ").In(d.Dark), at.Value})
	}
	lines := 1
	if (d.Width(paper.MinSize, slices.Concat(groups...)...)+float64(len(groups))*gap/2)*paper.Squeeze > body.W {
		lines = 2
	}
	band := body.CutTop(2 + SmallLine*float64(lines))
	d.Fill(band, d.Tint)
	band = band.Inset(0, 1)
	for line := range slices.Chunk(groups, (len(groups)+lines-1)/lines) {
		spread(d, band.CutTop(SmallLine), size, gap, line)
	}
}

// Figures prints a line of labels over a line of values.
func Figures(d paper.Pen, b paper.Box, size float64, fields ...Field) {
	for i, field := range fields {
		cell := b.Column(i, len(fields)).Inset(1, 1)
		d.Line(cell.CutTop(SmallLine), paper.MinSize, paper.Center, paper.Quiet(field.Label))
		d.Line(cell, size, paper.Center, field.Value)
	}
}

// Marker gives the sign, if any, that follows each of a player's ratings at one position.
type Marker func(rating string) string

// Unmarked is the Marker of a team's sheet.
func Unmarked(string) string { return "" }

// MarksAt returns his Marker for a position.
func (p *Player) MarksAt(position bb.Position) Marker {
	return func(rating string) string { return p.Mark(rating, position.String()) }
}
