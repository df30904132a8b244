package paper

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbolditalic"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// Style picks one of the built-in fonts.
type Style uint8

// The styles. Display is for the names on cards.
const (
	Regular Style = iota
	Heavy
	Display
)

// piece is a stretch of text in one font. Its width is for a size of 1.
type piece struct {
	font  *Font
	text  string
	width float64
}

type styledText struct {
	text  string
	style Style
}

// fontSet picks a font for every letter and remembers those that have none.
type fontSet struct {
	// choices lists each style's fonts, in the order in which they are tried.
	choices [Display + 1][]*Font
	buffer  sfnt.Buffer
	// shaped is a cache: a season's cards repeat a few thousand strings.
	shaped map[styledText][]piece

	missing     map[rune]bool
	rightToLeft bool
}

func newFontSet(extra *Font) *fontSet {
	regular, bold := builtIn("regular", dejavusanscondensed.TTF), builtIn("bold", dejavusanscondensedbold.TTF)
	display := builtIn("display", dejavuserifcondensedbolditalic.TTF)
	return &fontSet{
		choices: [...][]*Font{Regular: {regular, extra}, Heavy: {bold, extra}, Display: {display, bold, extra}},
		shaped:  map[styledText][]piece{}, missing: map[rune]bool{},
	}
}

func builtIn(family string, data []byte) *Font {
	glyphs, err := sfnt.Parse(data)
	if err != nil {
		panic(err)
	}
	return &Font{family, data, glyphs}
}

// lastEmbeddable is where the library's two-byte text ends.
const lastEmbeddable = 0xFFFD

// em is the size at which glyphs are measured, as in a PDF.
const em = 1000

// substitute is printed for a letter that no font has.
const substitute = '?'

func (c *fontSet) advance(f *Font, r rune) (width float64, ok bool) {
	if f == nil || r > lastEmbeddable {
		return 0, false
	}
	glyph, err := f.glyphs.GlyphIndex(&c.buffer, r)
	if err != nil || glyph == 0 {
		return 0, false
	}
	advance, err := f.glyphs.GlyphAdvance(&c.buffer, glyph, fixed.I(em), font.HintingNone)
	return float64(advance.Round()) / em, err == nil
}

// letter returns the first of a style's fonts that has a letter, or else the substitute.
func (c *fontSet) letter(r rune, style Style) piece {
	for _, f := range c.choices[style] {
		if width, ok := c.advance(f, r); ok {
			return piece{f, string(r), width}
		}
	}
	c.missing[r] = true
	return c.letter(substitute, style)
}

func (c *fontSet) shape(text string, style Style) []piece {
	if pieces, known := c.shaped[styledText{text, style}]; known {
		return pieces
	}
	var pieces []piece
	for _, r := range tidy(text) {
		if p, _ := bidi.LookupRune(r); p.Class() == bidi.R || p.Class() == bidi.AL {
			c.rightToLeft = true
		}
		if next, last := c.letter(r, style), len(pieces)-1; last >= 0 && pieces[last].font == next.font {
			pieces[last].text += next.text
			pieces[last].width += next.width
		} else {
			pieces = append(pieces, next)
		}
	}
	c.shaped[styledText{text, style}] = pieces
	return pieces
}

// tidy joins accents to their letters and takes out what has no shape.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text, string(unicode.ReplacementChar))))
}

// viewerText readies text that the viewer shows in a font of its own.
func viewerText(text string) string {
	return strings.Map(func(r rune) rune {
		if r > lastEmbeddable {
			return substitute
		}
		return r
	}, tidy(text))
}

// Missing lists the letters that no font had. Each was printed as a question mark.
func (p Pen) Missing() []rune { return slices.Sorted(maps.Keys(p.fonts.missing)) }

// RightToLeft reports whether any text was in a script that reads from the
// right. Its letters were set from the left, and not joined.
func (p Pen) RightToLeft() bool { return p.fonts.rightToLeft }
