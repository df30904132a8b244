package paper

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// face is one embedded font.
type face struct {
	*Font
	family string
}

// piece is a stretch of text in one face. Its width is for a size of 1.
type piece struct {
	face  *face
	text  string
	width float64
}

type styledText struct {
	text string
	bold bool
}

// fontSet picks a face for every letter and remembers those that have none.
type fontSet struct {
	regular, bold, extra *face
	buffer               sfnt.Buffer
	// shaped is a cache: a season's cards repeat a few thousand strings.
	shaped map[styledText][]piece

	missing     map[rune]bool
	rightToLeft bool

	current *face
	size    float64
}

func newFontSet(pdf *fpdf.Fpdf, extra *Font) fontSet {
	add := func(family string, f *Font) *face {
		f.addTo(pdf, family)
		return &face{f, family}
	}
	c := fontSet{
		regular: add("regular", builtIn(dejavusanscondensed.TTF)), bold: add("bold", builtIn(dejavusanscondensedbold.TTF)),
		shaped: map[styledText][]piece{}, missing: map[rune]bool{},
	}
	if extra != nil {
		c.extra = add("extra", extra)
	}
	// Bookmarks are encoded to suit the font in use.
	c.use(pdf, c.regular, MinSize)
	return c
}

func builtIn(data []byte) *Font {
	glyphs, err := sfnt.Parse(data)
	if err != nil {
		panic(err)
	}
	return &Font{data, glyphs}
}

func (c *fontSet) use(pdf *fpdf.Fpdf, f *face, size float64) {
	if f != c.current || size != c.size {
		c.current, c.size = f, size
		pdf.SetFont(f.family, "", size)
	}
}

// lastEmbeddable is where the library's two-byte text ends.
const lastEmbeddable = 0xFFFD

// substitute is printed for a letter that no face has.
const substitute = '?'

func (c *fontSet) advance(f *face, r rune) (width float64, ok bool) {
	if f == nil || r > lastEmbeddable {
		return 0, false
	}
	glyph, err := f.glyphs.GlyphIndex(&c.buffer, r)
	if err != nil || glyph == 0 {
		return 0, false
	}
	const em = 1000
	advance, err := f.glyphs.GlyphAdvance(&c.buffer, glyph, fixed.I(em), font.HintingNone)
	return float64(advance.Round()) / em, err == nil
}

func (c *fontSet) shape(text string, bold bool) []piece {
	if pieces, known := c.shaped[styledText{text, bold}]; known {
		return pieces
	}
	first := c.regular
	if bold {
		first = c.bold
	}
	var pieces []piece
	for _, r := range tidy(text) {
		f := first
		width, ok := c.advance(f, r)
		if !ok {
			f = c.extra
			width, ok = c.advance(f, r)
		}
		if !ok {
			c.missing[r] = true
			f, r = first, substitute
			width, _ = c.advance(f, r)
		}
		if p, _ := bidi.LookupRune(r); p.Class() == bidi.R || p.Class() == bidi.AL {
			c.rightToLeft = true
		}
		if len(pieces) == 0 || pieces[len(pieces)-1].face != f {
			pieces = append(pieces, piece{face: f})
		}
		last := &pieces[len(pieces)-1]
		last.text, last.width = last.text+string(r), last.width+width
	}
	c.shaped[styledText{text, bold}] = pieces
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
func (d *Doc) Missing() []rune { return slices.Sorted(maps.Keys(d.fonts.missing)) }

// RightToLeft reports whether any text was in a script that reads from the
// right. Its letters were set from the left, and not joined.
func (d *Doc) RightToLeft() bool { return d.fonts.rightToLeft }
