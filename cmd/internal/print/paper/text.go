package paper

import (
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

// Run is text in one style.
type Run struct {
	Text  string
	Ink   Ink
	Style Style
	// Small keeps it at MinSize in a line of larger type.
	Small bool
}

// Plain returns black text.
func Plain(text string) Run { return Run{Text: text} }

// Bold returns bold black text.
func Bold(text string) Run { return Run{Text: text, Style: Heavy} }

// Title returns black text in the font of the names on cards.
func Title(text string) Run { return Run{Text: text, Style: Display} }

// Quiet returns grey text.
func Quiet(text string) Run { return Run{Text: text, Ink: Grey} }

// Label returns small grey text.
func Label(text string) Run { return Run{Text: text, Ink: Grey, Small: true} }

// In returns the run in another ink.
func (r Run) In(ink Ink) Run {
	r.Ink = ink
	return r
}

func (r Run) saying(text string) Run {
	r.Text = text
	return r
}

func (r Run) sizeIn(line float64) float64 {
	if r.Small {
		return MinSize
	}
	return line
}

// Width measures runs at a type size.
func (p Pen) Width(size float64, runs ...Run) (width float64) {
	for _, run := range runs {
		for _, piece := range p.fonts.shape(run.Text, run.Style) {
			width += piece.width * run.sizeIn(size)
		}
	}
	return snap(width * p.narrow)
}

// Squeeze is how far a line is narrowed before its type is made smaller, so that a table's rows keep one height.
const Squeeze = 0.86

// Line prints runs on one line in the middle of a box. Text that is too wide is made a little
// narrower, then smaller as far as MinSize, and then narrower again. None is ever cut off.
func (p Pen) Line(b Box, size float64, align Align, runs ...Run) {
	width, room, narrow := p.Width(size, runs...), max(snap(b.W), 1), p.narrow
	for snap(width*Squeeze) > room && size > MinSize {
		size = max(size-0.25, MinSize)
		width = p.Width(size, runs...)
	}
	if width > room {
		narrow = max(math.Floor(snap(p.narrow*room/width*100)), 1) / 100
	}
	// Capitals are 0.73 of the size, and it is they that should look centred.
	at := Point{b.X + (b.W-width*narrow/p.narrow)*float64(align)/2, b.Y + b.H/2 + size*0.36}
	for _, run := range runs {
		start, size := at.X, run.sizeIn(size)
		for _, piece := range p.fonts.shape(run.Text, run.Style) {
			p.canvas.Text(Text{piece.text, at, piece.font, size, narrow}, p.printed(run.Ink))
			at.X += piece.width * size * narrow
		}
		if run.Ink == Red && p.blackAndWhite && at.X > start {
			p.Fill(Box{start, at.Y + size*0.09, at.X - start, size * 0.07}, Black)
		}
	}
}

// narrowest is how far a word is narrowed before it is broken instead.
const narrowest = 0.75

// wrap breaks a run into lines at spaces, and inside a word that is much longer than a line.
func (p Pen) wrap(run Run, size, width float64) (lines []string) {
	fits := func(text string, room float64) bool {
		return p.Width(size, run.saying(text)) <= snap(room)+0.015
	}
	if fits(run.Text, width) {
		return []string{run.Text}
	}
	line, space := "", p.Width(size, run.saying(" "))
	// The words are measured one by one, since only they come up again.
	used := 0.0
	for word := range strings.FieldsFuncSeq(run.Text, func(r rune) bool { return r == ' ' }) {
		own := p.Width(size, run.saying(word))
		if used += space + own; line != "" && snap(used) <= snap(width) {
			line += " " + word
			continue
		}
		used = own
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
		used = p.Width(size, run.saying(line))
	}
	return append(lines, line)
}

// Fit prints a run on one line if it can at MinSize, and otherwise on as many
// as the box holds.
func (p Pen) Fit(b Box, size float64, align Align, run Run) {
	most := int(snap(b.H / (MinSize * 1.1)))
	if most < 2 || snap(p.Width(MinSize, run)*Squeeze) <= snap(b.W) {
		p.Line(b, size, align, run)
		return
	}
	// A name reads better narrowed to half than broken inside a word.
	width := b.W
	for word := range strings.FieldsSeq(run.Text) {
		width = max(width, min(p.Width(MinSize, run.saying(word)), 1.5*b.W))
	}
	lines := p.wrap(run, MinSize, width)
	for len(lines) > most {
		width *= 1.1
		lines = p.wrap(run, MinSize, width)
	}
	b = b.Inset(0, max(b.H-float64(len(lines))*MinSize*leading, 0)/2)
	for i, line := range lines {
		p.Line(b.Row(i, len(lines)), MinSize, align, run.saying(line))
	}
}
