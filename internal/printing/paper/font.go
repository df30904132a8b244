package paper

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
)

// Font is a TrueType font that is known to embed.
type Font struct {
	data   []byte
	glyphs *sfnt.Font
}

// maxFontBytes is twice the largest of the fonts that cover all of Unicode's first plane.
const maxFontBytes = 64 << 20

// ReadFont loads a TrueType file, or the first font of a collection.
func ReadFont(path string) (*Font, error) {
	font, err := readFont(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w; give --font a TrueType file (.ttf or .ttc)", path, err)
	}
	return font, nil
}

func readFont(path string) (*Font, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFontBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFontBytes {
		return nil, fmt.Errorf("it is over the limit of %d MB", maxFontBytes>>20)
	}
	data = firstOfCollection(data)
	if bytes.HasPrefix(data, []byte("OTTO")) {
		return nil, errors.New("it has PostScript outlines, which cannot be embedded")
	}
	glyphs, err := sfnt.Parse(data)
	if err != nil {
		return nil, errors.New("it is not a font, or it is damaged")
	}
	font := &Font{data, glyphs}
	return font, guard(func() error {
		pdf := fpdf.New("P", "pt", "A4", "")
		font.addTo(pdf, "trial")
		pdf.AddPage()
		pdf.SetFont("trial", "", MinSize)
		pdf.Text(0, 0, "A")
		if pdf.Output(io.Discard) != nil {
			return errUnusable
		}
		return nil
	})
}

var errUnusable = errors.New("the font is damaged, or of a kind that cannot be embedded")

// guard runs the library's font code, which panics on tables that it cannot read.
func guard(embed func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errUnusable
		}
	}()
	return embed()
}

// addTo gives the library its own copy, which it writes on while it subsets.
func (f *Font) addTo(pdf *fpdf.Fpdf, family string) {
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(f.data))
}

// firstOfCollection moves the first font's table directory to the front. Its
// offsets count from the start of the file, so the rest can stay where it is.
func firstOfCollection(data []byte) []byte {
	const header, entry = 12, 16
	if !bytes.HasPrefix(data, []byte("ttcf")) || len(data) < header+4 {
		return data
	}
	directory := data[min(uint64(binary.BigEndian.Uint32(data[header:])), uint64(len(data))):]
	if len(directory) >= header {
		copy(data, directory[:min(header+entry*int(binary.BigEndian.Uint16(directory[4:])), len(directory))])
	}
	return data
}
