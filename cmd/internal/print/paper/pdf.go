package paper

import (
	"fmt"

	"codeberg.org/go-pdf/fpdf"
)

// pdfCanvas draws on the current page. It writes only the changes of font, width
// and ink, since every page stays in memory until the end.
type pdfCanvas struct {
	pdf      *fpdf.Fpdf
	embedded map[*Font]bool
	last     pdfState
}

// pdfState is what was last written. Its zero value has everything written anew.
type pdfState struct {
	font         *Font
	size, narrow float64
	ink          Ink
	inked        bool
}

func (c *pdfCanvas) setInk(ink Ink) {
	if !c.last.inked || c.last.ink != ink {
		c.last.ink, c.last.inked = ink, true
		// With the two colours alike, the library does not save and restore around each string.
		c.pdf.SetTextColor(int(ink.R), int(ink.G), int(ink.B))
		c.pdf.SetFillColor(int(ink.R), int(ink.G), int(ink.B))
	}
}

func (c *pdfCanvas) setFont(font *Font, size float64) {
	if !c.embedded[font] {
		c.embedded[font] = true
		font.addTo(c.pdf)
	}
	if font != c.last.font || size != c.last.size {
		c.last.font, c.last.size = font, size
		c.pdf.SetFont(font.family, "", size)
	}
}

func (c *pdfCanvas) Fill(b Box, ink Ink) {
	c.setInk(ink)
	c.pdf.Rect(snap(b.X), snap(b.Y), snap(b.W), snap(b.H), "F")
}

func (c *pdfCanvas) Polygon(outline []Point, ink Ink) {
	c.setInk(ink)
	c.pdf.MoveTo(snap(outline[0].X), snap(outline[0].Y))
	for _, p := range outline[1:] {
		c.pdf.LineTo(snap(p.X), snap(p.Y))
	}
	c.pdf.DrawPath("F")
}

func (c *pdfCanvas) Text(t Text, ink Ink) {
	c.setInk(ink)
	c.setFont(t.Font, t.Size)
	if t.Narrow != c.last.narrow {
		c.last.narrow = t.Narrow
		c.pdf.RawWriteStr(fmt.Sprintf("%.0f Tz", t.Narrow*100))
	}
	c.pdf.Text(snap(t.At.X), snap(t.At.Y), t.Letters)
}

// turned draws with the page turned a quarter to the left about a point.
func (c *pdfCanvas) turned(about Point, draw func()) {
	c.pdf.TransformBegin()
	c.pdf.TransformRotate(90, snap(about.X), snap(about.Y))
	draw()
	c.pdf.TransformEnd()
	c.last = pdfState{}
}
