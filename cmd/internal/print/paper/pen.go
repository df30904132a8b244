// Package paper draws: text that always fits its box, tables that flow down
// columns, and cards. A [Pen] draws on any [Canvas], so one layout serves the
// pages of a [Doc] and the pixels of a [Picture]. It knows nothing of baseball.
// Lengths are in points, from the top left corner.
package paper

// Canvas is all that a kind of output has to do.
type Canvas interface {
	Fill(Box, Ink)
	Polygon([]Point, Ink)
	Text(Text, Ink)
}

// Text is letters in one font, placed by the left end of their baseline.
type Text struct {
	Letters string
	At      Point
	Font    *Font
	// Narrow scales the letters' width.
	Size, Narrow float64
}

// Setup is how things are printed.
type Setup struct {
	// Size defaults to Letter.
	Size Size
	// BlackAndWhite uses no colour, and underlines what would be red.
	BlackAndWhite bool
	// Font, if any, supplies the letters that the built-in ones lack.
	Font *Font
}

// Pen measures and draws. Its copies share their fonts, and are for one goroutine.
type Pen struct {
	Scheme
	canvas        Canvas
	fonts         *fontSet
	blackAndWhite bool
	narrow        float64
}

// NewPen returns a pen that has no canvas yet.
func NewPen(setup Setup) Pen {
	return Pen{fonts: newFontSet(setup.Font), blackAndWhite: setup.BlackAndWhite, narrow: 1}.With(House)
}

// On returns the pen on a canvas.
func (p Pen) On(canvas Canvas) Pen {
	p.canvas = canvas
	return p
}

// With returns the pen with a club's colours.
func (p Pen) With(colours Colours) Pen {
	if p.Scheme = colours.scheme(); p.blackAndWhite {
		p.Scheme = blackAndWhiteScheme
	}
	return p
}

// Narrowed returns the pen with its type at a share of the usual width.
func (p Pen) Narrowed(share float64) Pen {
	p.narrow = share
	return p
}

func (p Pen) printed(ink Ink) Ink {
	if p.blackAndWhite {
		return ink.colourless()
	}
	return ink
}

// Fill paints a box.
func (p Pen) Fill(b Box, ink Ink) { p.canvas.Fill(b, p.printed(ink)) }

// Polygon paints the inside of an outline.
func (p Pen) Polygon(outline []Point, ink Ink) { p.canvas.Polygon(outline, p.printed(ink)) }

const ruleWidth = 0.4

// Underline rules the bottom of a box.
func (p Pen) Underline(b Box, ink Ink) {
	p.Fill(Box{b.X, b.Y + b.H - ruleWidth/2, b.W, ruleWidth}, ink)
}

// Divide rules the left side of a box.
func (p Pen) Divide(b Box, ink Ink) { p.Fill(Box{b.X - ruleWidth/2, b.Y, ruleWidth, b.H}, ink) }

// Frame rules all four sides.
func (p Pen) Frame(b Box, ink Ink) {
	p.Underline(Box{b.X, b.Y, b.W, 0}, ink)
	p.Underline(b, ink)
	p.Divide(b, ink)
	p.Divide(Box{b.X + b.W, b.Y, 0, b.H}, ink)
}
