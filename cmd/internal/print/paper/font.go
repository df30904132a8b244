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
	family string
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
	data = repack(data)
	if bytes.HasPrefix(data, []byte("OTTO")) {
		return nil, errors.New("it has PostScript outlines, which cannot be embedded")
	}
	glyphs, err := sfnt.Parse(data)
	if err != nil {
		return nil, errors.New("it is not a font, or it is damaged")
	}
	font := &Font{"extra", data, glyphs}
	return font, catchFontPanic(func() error {
		pdf := fpdf.New("P", "pt", "A4", "")
		font.addTo(pdf)
		pdf.AddPage()
		pdf.SetFont(font.family, "", MinSize)
		pdf.Text(0, 0, "A")
		if pdf.Output(io.Discard) != nil {
			return errUnusable
		}
		return nil
	})
}

var errUnusable = errors.New("the font is damaged, or of a kind that cannot be embedded")

// catchFontPanic runs the library's font code, which panics on tables that it cannot read.
func catchFontPanic(embed func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errUnusable
		}
	}()
	return embed()
}

// addTo gives the library its own copy, which it writes on while it subsets.
func (f *Font) addTo(pdf *fpdf.Fpdf) {
	pdf.AddUTF8FontFromBytes(f.family, "", bytes.Clone(f.data))
}

// repack copies the tables of a font, or of the first in a collection, into a
// file of their own, aligned as the format asks: some much-used fonts are not.
// It returns nil if they do not fit the data.
func repack(data []byte) []byte {
	const header, entry = 12, 16
	order, directory := binary.BigEndian, data
	if bytes.HasPrefix(data, []byte("ttcf")) && len(data) >= header+4 {
		directory = data[min(uint64(order.Uint32(data[header:])), uint64(len(data))):]
	}
	if len(directory) < header {
		return nil
	}
	end := header + entry*int(order.Uint16(directory[4:]))
	if end > len(directory) {
		return nil
	}
	packed := bytes.Clone(directory[:end])
	for at := header; at < end; at += entry {
		offset, length := uint64(order.Uint32(packed[at+8:])), uint64(order.Uint32(packed[at+12:]))
		if offset+length > uint64(len(data)) || len(packed) > maxFontBytes {
			return nil
		}
		order.PutUint32(packed[at+8:], uint32(len(packed)))
		packed = append(packed, data[offset:offset+length]...)
		packed = append(packed, make([]byte, -len(packed)&3)...)
	}
	return packed
}
