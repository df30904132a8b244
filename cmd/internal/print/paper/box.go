package paper

import "math"

// Point is a place on a canvas.
type Point struct{ X, Y float64 }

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

// Middle returns the point at the centre.
func (b Box) Middle() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Diamond returns the outline that joins the middles of the sides.
func (b Box) Diamond() []Point {
	m := b.Middle()
	return []Point{{m.X, b.Y}, {b.X + b.W, m.Y}, {m.X, b.Y + b.H}, {b.X, m.Y}}
}

// Slanted returns the outline with its top moved right, and its bottom left, by half the lean.
func (b Box) Slanted(lean float64) []Point {
	top, bottom := b.X+lean/2, b.X-lean/2
	return []Point{{top, b.Y}, {top + b.W, b.Y}, {bottom + b.W, b.Y + b.H}, {bottom, b.Y + b.H}}
}

// Rounded returns the outline with round corners. A square's is a circle at half its side.
func (b Box) Rounded(radius float64) (outline []Point) {
	// A step for each point of radius is too fine to see.
	in, steps := b.Inset(radius, radius), int(math.Ceil(radius))
	for quarter, centre := range []Point{{in.X + in.W, in.Y + in.H}, {in.X, in.Y + in.H}, {in.X, in.Y}, {in.X + in.W, in.Y}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + float64(step)/float64(steps)))
			outline = append(outline, Point{centre.X + radius*cos, centre.Y + radius*sin})
		}
	}
	return outline
}

// snap rounds a length to the hundredths that a PDF holds. The odd offset
// keeps round numbers off the boundary, where processors that fuse a multiply
// and an add would fall on different sides.
func snap(length float64) float64 { return math.Floor(length*100+0.51371) / 100 }
