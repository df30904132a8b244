package paper

import (
	"fmt"
	"math"
	"strings"
)

// MinSize is the smallest type that is printed.
const MinSize = 6.0

// leading is the height of a line over its type size.
const leading = 1.2

// Align is where text sits in its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Run is text in one style. Red text is always bold.
type Run struct {
	Text string
	Ink  Ink
	Bold bool
}

// Plain returns black text.
func Plain(text string) Run { return Run{Text: text} }

// Bold returns bold black text.
func Bold(text string) Run { return Run{Text: text, Bold: true} }

// Quiet returns grey text, for labels.
func Quiet(text string) Run { return Run{Text: text, Ink: Grey} }

// In returns the run in another ink.
func (r Run) In(ink Ink) Run {
	r.Ink = ink
	return r
}

func (d *Doc) pieces(r Run) []piece { return d.fonts.shape(r.Text, r.Bold || r.Ink == Red) }

// Width measures runs at a type size.
func (d *Doc) Width(size float64, runs ...Run) (width float64) {
	for _, run := range runs {
		for _, p := range d.pieces(run) {
			width += p.width
		}
	}
	return snap(width * size)
}

// Line prints runs on one line in the middle of a box. Text that is too wide
// is made smaller, as far as MinSize, and then narrower. None is ever cut off.
func (d *Doc) Line(b Box, size float64, align Align, runs ...Run) {
	width, room, narrow := d.Width(size, runs...), max(snap(b.W), 1), 1.0
	if width > room {
		size = max(math.Floor(snap(size*room/width*4))/4, MinSize)
		width = d.Width(size, runs...)
	}
	if width > room {
		narrow = max(math.Floor(snap(room/width*100)), 1) / 100
		d.pdf.RawWriteStr(fmt.Sprintf("%.0f Tz", narrow*100))
		defer d.pdf.RawWriteStr("100 Tz")
	}
	// Capitals are 0.73 of the size, and it is they that should look centred.
	x, y := b.X+(b.W-width*narrow)*float64(align)/2, b.Y+b.H/2+size*0.35
	for _, run := range runs {
		// With the two colours alike, the library does not save and restore around each string.
		d.setInk(run.Ink)
		start := x
		for _, p := range d.pieces(run) {
			d.fonts.use(d.pdf, p.face, size)
			d.pdf.Text(snap(x), snap(y), p.text)
			x += p.width * size * narrow
		}
		if run.Ink == Red && d.BlackAndWhite && x > start {
			d.Fill(Box{start, y + size*0.11, x - start, size * 0.09}, Black)
		}
	}
}

func (d *Doc) setInk(ink Ink) {
	if r, g, b := d.pdf.GetTextColor(); [3]int{r, g, b} != d.colour(ink) {
		d.pdf.SetTextColor(d.rgb(ink))
	}
	d.setFill(ink)
}

// narrowest is how far a word is narrowed before it is broken instead.
const narrowest = 0.75

// wrap breaks a run into lines at spaces, and inside a word that is much longer than a line.
func (d *Doc) wrap(run Run, size, width float64) (lines []string) {
	fits := func(text string, room float64) bool {
		return d.Width(size, Run{text, run.Ink, run.Bold}) <= snap(room)+0.015
	}
	if fits(run.Text, width) {
		return []string{run.Text}
	}
	line := ""
	for word := range strings.FieldsFuncSeq(run.Text, func(r rune) bool { return r == ' ' }) {
		if line != "" && fits(line+" "+word, width) {
			line += " " + word
			continue
		}
		if line != "" {
			lines, line = append(lines, line), ""
		}
		if fits(word, width/narrowest) {
			line = word
			continue
		}
		for _, r := range word {
			if line != "" && !fits(line+string(r), width) {
				lines, line = append(lines, line), ""
			}
			line += string(r)
		}
	}
	return append(lines, line)
}

// Fit prints a run on one line if it can at MinSize, and otherwise on as many
// as the box holds.
func (d *Doc) Fit(b Box, size float64, align Align, run Run) {
	most := int(snap(b.H / (MinSize * 1.1)))
	if most < 2 || d.Width(MinSize, run) <= snap(b.W) {
		d.Line(b, size, align, run)
		return
	}
	// A name reads better narrowed to half than broken inside a word.
	width := b.W
	for word := range strings.FieldsSeq(run.Text) {
		width = max(width, min(d.Width(MinSize, Run{word, run.Ink, run.Bold}), 1.5*b.W))
	}
	lines := d.wrap(run, MinSize, width)
	for len(lines) > most {
		width *= 1.1
		lines = d.wrap(run, MinSize, width)
	}
	b = b.Inset(0, max(b.H-float64(len(lines))*MinSize*leading, 0)/2)
	for i, line := range lines {
		d.Line(b.Row(i, len(lines)), MinSize, align, Run{line, run.Ink, run.Bold})
	}
}
