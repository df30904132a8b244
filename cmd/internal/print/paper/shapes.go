package paper

import "codeberg.org/go-pdf/fpdf"

// Ink is a colour, named for its use.
type Ink uint8

// The inks. In black and white, all that are not grey are black.
const (
	Black Ink = iota
	Red
	Blue
	Green
	Grey
	White
	Navy
	Forest
	Rust
	Hairline
	Crimson
	Orange
	Purple
	Magenta
	Tint
)

var (
	colours = [...][3]int{
		Black: {0, 0, 0}, Red: {200, 16, 32}, Blue: {10, 60, 170}, Green: {0, 120, 60}, Grey: {88, 88, 88}, White: {255, 255, 255},
		Navy: {24, 44, 84}, Forest: {22, 78, 58}, Rust: {128, 66, 28}, Hairline: {176, 176, 176}, Tint: {243, 239, 229},
		Crimson: {200, 16, 32}, Orange: {196, 88, 0}, Purple: {104, 40, 160}, Magenta: {176, 16, 128},
	}
	greys = [len(colours)]int{Grey: 64, White: 255, Hairline: 160, Tint: 240}
)

func (d *Doc) colour(ink Ink) [3]int {
	if d.BlackAndWhite {
		return [3]int{greys[ink], greys[ink], greys[ink]}
	}
	return colours[ink]
}

func (d *Doc) rgb(ink Ink) (r, g, b int) {
	c := d.colour(ink)
	return c[0], c[1], c[2]
}

// Box is a rectangle.
type Box struct{ X, Y, W, H float64 }

// Inset returns the box less a margin on each side.
func (b Box) Inset(x, y float64) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// CutTop takes a strip off the top and returns it.
func (b *Box) CutTop(h float64) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// CutBottom takes a strip off the bottom and returns it.
func (b *Box) CutBottom(h float64) Box {
	b.H -= h
	return Box{b.X, b.Y + b.H, b.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (b *Box) CutLeft(w float64) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// CutRight takes a strip off the right and returns it.
func (b *Box) CutRight(w float64) Box {
	b.W -= w
	return Box{b.X + b.W, b.Y, w, b.H}
}

// Column returns the i'th of n equal columns.
func (b Box) Column(i, n int) Box {
	return Box{b.X + b.W*float64(i)/float64(n), b.Y, b.W / float64(n), b.H}
}

// Row returns the i'th of n equal rows.
func (b Box) Row(i, n int) Box {
	return Box{b.X, b.Y + b.H*float64(i)/float64(n), b.W, b.H / float64(n)}
}

// Fill paints a box.
func (d *Doc) Fill(b Box, ink Ink) {
	d.setFill(ink)
	d.pdf.Rect(snap(b.X), snap(b.Y), snap(b.W), snap(b.H), "F")
}

const ruleWidth = 0.4

// setFill and setStroke write only changes, since every page stays in memory until the end.
func (d *Doc) setFill(ink Ink) {
	if r, g, b := d.pdf.GetFillColor(); [3]int{r, g, b} != d.colour(ink) {
		d.pdf.SetFillColor(d.rgb(ink))
	}
}

func (d *Doc) setStroke(ink Ink) {
	if r, g, b := d.pdf.GetDrawColor(); [3]int{r, g, b} != d.colour(ink) {
		d.pdf.SetDrawColor(d.rgb(ink))
	}
	if d.pdf.GetLineWidth() != ruleWidth {
		d.pdf.SetLineWidth(ruleWidth)
	}
}

// Frame outlines a box.
func (d *Doc) Frame(b Box, ink Ink) {
	d.setStroke(ink)
	d.pdf.Rect(snap(b.X), snap(b.Y), snap(b.W), snap(b.H), "D")
}

// Rule draws a thin line.
func (d *Doc) Rule(x1, y1, x2, y2 float64, ink Ink) {
	d.setStroke(ink)
	d.pdf.Line(snap(x1), snap(y1), snap(x2), snap(y2))
}

// Underline rules the bottom of a box.
func (d *Doc) Underline(b Box, ink Ink) { d.Rule(b.X, b.Y+b.H, b.X+b.W, b.Y+b.H, ink) }

// Diamond draws an infield in the middle of a box.
func (d *Doc) Diamond(b Box, radius float64, ink Ink) {
	x, y := snap(b.X+b.W/2), snap(b.Y+b.H/2)
	d.setStroke(ink)
	d.pdf.Polygon([]fpdf.PointType{{X: x, Y: y - radius}, {X: x + radius, Y: y}, {X: x, Y: y + radius}, {X: x - radius, Y: y}}, "D")
}
