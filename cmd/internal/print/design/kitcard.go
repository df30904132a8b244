package design

import "github.com/waxpack/waxpack/cmd/internal/print/paper"

// KitCard is a flip card or a park card. It has panels or tables.
type KitCard struct {
	Title, Corner string
	Colour        paper.Ink
	Panels        []Panel
	Tables        []paper.Table
}

// Panel is a band of large figures across a card, each under its label.
type Panel struct {
	Heading string
	// Size is the figures' type size.
	Size   float64
	Fields []Field
}

// Field is a value and what it is called.
type Field struct {
	Label string
	Value paper.Run
}

// Draw prints the card.
func (k *KitCard) Draw(d *paper.Doc, card paper.Box) {
	body := Banner(d, card, k.Colour, k.Title, k.Corner)
	d.Line(body.CutBottom(footLine), paper.MinSize, paper.Center, paper.Quiet(d.Footer))
	body.CutTop(2)
	d.Stack(body, 9, k.Tables...)
	const heading, label = 10, 9
	spare := body.H
	for _, panel := range k.Panels {
		spare -= heading + label + panel.Size
	}
	for _, panel := range k.Panels {
		box := body.CutTop(heading + label + panel.Size + spare/float64(len(k.Panels)))
		head := box.CutTop(heading)
		d.Fill(head, paper.Tint)
		d.Line(head.Inset(3, 0), 6.5, paper.Left, paper.Bold(panel.Heading))
		for i, field := range panel.Fields {
			cell := box.Column(i, len(panel.Fields)).Inset(1, 1.5)
			d.Line(cell.CutTop(label), 6.5, paper.Center, paper.Quiet(field.Label))
			d.Line(cell, panel.Size, paper.Center, field.Value)
		}
	}
}
