// Package paper draws pages: text that always fits its box, tables that flow
// down columns, and cards nine to a page. It knows nothing of baseball.
// Lengths are in points, from the top left corner.
package paper

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// Size is the size of a page.
type Size struct{ W, H float64 }

// The papers.
var (
	Letter = Size{612, 792}
	A4     = Size{595.28, 841.89}
)

// SizeNamed returns the paper that a user asks for.
func SizeNamed(name string) (Size, error) {
	switch strings.ToLower(name) {
	case "letter":
		return Letter, nil
	case "a4":
		return A4, nil
	}
	return Size{}, fmt.Errorf("%q is not a paper size; choose letter or a4", name)
}

// Setup is how a document is printed.
type Setup struct {
	// Size defaults to Letter.
	Size Size
	// BlackAndWhite uses no colour, and underlines what would be red.
	BlackAndWhite bool
	// Font, if any, supplies the letters that the built-in one lacks.
	Font *Font
}

// Doc is a PDF being drawn.
type Doc struct {
	Setup
	// Footer is printed on every page, beside its number.
	Footer string
	// Notice is printed in the margin of every page.
	Notice string

	pdf         *fpdf.Fpdf
	fonts       fontSet
	marks       []bookmark
	cardsOnPage int
}

type bookmark struct {
	title string
	level int
}

// New starts a document.
func New(title string, setup Setup) *Doc {
	if setup.Size == (Size{}) {
		setup.Size = Letter
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: setup.Size.W, Ht: setup.Size.H}})
	pdf.SetAutoPageBreak(false, 0)
	// The library stamps the time and walks maps unless it is told not to.
	epoch := time.Unix(0, 0).UTC()
	pdf.SetCreationDate(epoch)
	pdf.SetModificationDate(epoch)
	pdf.SetCatalogSort(true)
	pdf.SetTitle(viewerText(title), true)
	pdf.SetCreator("Waxpack", false)
	return &Doc{Setup: setup, pdf: pdf, fonts: newFontSet(pdf, setup.Font)}
}

// Bookmark names the next page or card to be started. Level 0 is the top.
func (d *Doc) Bookmark(title string, level int) { d.marks = append(d.marks, bookmark{title, level}) }

func (d *Doc) placeBookmarks(y float64) {
	for _, mark := range d.marks {
		d.pdf.Bookmark(viewerText(mark.title), mark.level, snap(y))
	}
	d.marks = nil
}

// Pages counts the pages so far.
func (d *Doc) Pages() int { return d.pdf.PageNo() }

func (d *Doc) addPage() {
	d.pdf.AddPage()
	d.cardsOnPage = 0
}

// Write finishes the document.
func (d *Doc) Write(w io.Writer) error {
	if d.Font == nil {
		return d.pdf.Output(w)
	}
	return catchFontPanic(func() error { return d.pdf.Output(w) })
}

// snap rounds a length to the hundredths that the file holds. The odd offset
// keeps round numbers off the boundary, where processors that fuse a multiply
// and an add would fall on different sides.
func snap(length float64) float64 { return math.Floor(length*100+0.51371) / 100 }
