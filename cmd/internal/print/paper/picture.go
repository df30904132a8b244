package paper

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Picture is a canvas of pixels.
type Picture struct {
	*image.RGBA
	// scale is the pixels to a point.
	scale  float64
	path   vector.Rasterizer
	glyphs sfnt.Buffer
}

// NewPicture returns a white picture of a size, at so many pixels to the inch.
func NewPicture(size Size, dpi int) *Picture {
	p := &Picture{scale: float64(dpi) / 72}
	p.RGBA = image.NewRGBA(p.Pixels(Box{0, 0, size.W, size.H}))
	p.Fill(Box{0, 0, size.W, size.H}, White)
	return p
}

// Pixels returns those that a box covers.
func (p *Picture) Pixels(b Box) image.Rectangle {
	at := func(length float64) int { return int(math.Round(length * p.scale)) }
	return image.Rect(at(b.X), at(b.Y), at(b.X+b.W), at(b.Y+b.H))
}

func uniform(ink Ink) image.Image { return image.NewUniform(color.RGBA{ink.R, ink.G, ink.B, 255}) }

// Fill keeps to whole pixels, so that neighbours meet without a seam. Every rule is one pixel thick.
func (p *Picture) Fill(b Box, ink Ink) {
	area := p.Pixels(b)
	if b.W == ruleWidth {
		area.Max.X = area.Min.X + 1
	} else if b.H == ruleWidth {
		area.Max.Y = area.Min.Y + 1
	}
	draw.Draw(p.RGBA, area, uniform(ink), image.Point{}, draw.Src)
}

// paint fills a path that lies within a box. Trace is given the way from points to the path's own units.
func (p *Picture) paint(within Box, ink Ink, trace func(at func(Point) (x, y float32))) {
	area := p.Pixels(within).Inset(-1).Intersect(p.Rect)
	if area.Empty() {
		return
	}
	p.path.Reset(area.Dx(), area.Dy())
	trace(func(at Point) (x, y float32) {
		return float32(at.X*p.scale - float64(area.Min.X)), float32(at.Y*p.scale - float64(area.Min.Y))
	})
	p.path.ClosePath()
	p.path.Draw(p.RGBA, area, uniform(ink), image.Point{})
}

// Polygon implements Canvas.
func (p *Picture) Polygon(outline []Point, ink Ink) {
	low, high := outline[0], outline[0]
	for _, at := range outline {
		low, high = Point{min(low.X, at.X), min(low.Y, at.Y)}, Point{max(high.X, at.X), max(high.Y, at.Y)}
	}
	p.paint(Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}, ink, func(at func(Point) (x, y float32)) {
		p.path.MoveTo(at(outline[0]))
		for _, next := range outline[1:] {
			p.path.LineTo(at(next))
		}
	})
}

// Text traces the letters' outlines, since a font.Face cannot narrow them. A damaged glyph is left blank.
func (p *Picture) Text(t Text, ink Ink) {
	glyphs, across, down := t.Font.glyphs, t.Size*t.Narrow/em/64, t.Size/em/64
	place := func(v fixed.Point26_6) Point { return Point{t.At.X + float64(v.X)*across, t.At.Y + float64(v.Y)*down} }
	for _, letter := range t.Letters {
		glyph, _ := glyphs.GlyphIndex(&p.glyphs, letter)
		advance, _ := glyphs.GlyphAdvance(&p.glyphs, glyph, fixed.I(em), font.HintingNone)
		segments, _ := glyphs.LoadGlyph(&p.glyphs, glyph, fixed.I(em), nil)
		low, high := place(segments.Bounds().Min), place(segments.Bounds().Max)
		p.paint(Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}, ink, func(at func(Point) (x, y float32)) {
			for _, s := range segments {
				switch x, y := at(place(s.Args[0])); s.Op {
				case sfnt.SegmentOpMoveTo:
					p.path.MoveTo(x, y)
				case sfnt.SegmentOpLineTo:
					p.path.LineTo(x, y)
				case sfnt.SegmentOpQuadTo:
					endX, endY := at(place(s.Args[1]))
					p.path.QuadTo(x, y, endX, endY)
				}
			}
		})
		t.At.X += float64(advance) * across
	}
}
