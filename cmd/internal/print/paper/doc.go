package paper

import (
	"cmp"
	"fmt"
	"io"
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

// Doc is a PDF being drawn.
type Doc struct {
	// Footer is printed on every page, beside its number.
	Footer string
	// Notice is printed in the margin of every page.
	Notice string

	size   Size
	pen    Pen
	pdf    *fpdf.Fpdf
	canvas *pdfCanvas
	marks  []bookmark
}

type bookmark struct {
	title string
	level int
}

// New starts a document.
func New(title string, size Size, pen Pen) *Doc {
	size = cmp.Or(size, Letter)
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.W, Ht: size.H}})
	pdf.SetAutoPageBreak(false, 0)
	// The library stamps the time and walks maps unless it is told not to.
	epoch := time.Unix(0, 0).UTC()
	pdf.SetCreationDate(epoch)
	pdf.SetModificationDate(epoch)
	pdf.SetCatalogSort(true)
	pdf.SetTitle(viewerText(title), true)
	pdf.SetCreator("Waxpack", false)
	canvas := &pdfCanvas{pdf: pdf, embedded: map[*Font]bool{}}
	// Bookmarks are encoded to suit the font in use.
	canvas.setFont(pen.fonts.choices[Regular][0], MinSize)
	return &Doc{size: size, pen: pen.On(canvas), pdf: pdf, canvas: canvas}
}

// Bookmark names the next page to be started. Level 0 is the top.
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
	d.canvas.last = pdfState{}
}

// StartLeaf makes the next page the front of a sheet that is printed on both sides.
func (d *Doc) StartLeaf() {
	if d.Pages()%2 == 1 {
		d.addPage()
	}
}

// Write finishes the document.
func (d *Doc) Write(w io.Writer) error {
	return catchFontPanic(func() error { return d.pdf.Output(w) })
}
