// Package packed is the compressed copy of a card set that a saved season or an exhibition keeps.
package packed

import (
	"cmp"
	"compress/gzip"
	"io"

	"github.com/waxpack/waxpack/schemas"
)

// Write writes a set's JSON through gzip.
func Write(w io.Writer, set *schemas.CardSet) error {
	text := gzip.NewWriter(w)
	return cmp.Or(set.Write(text), text.Close())
}

// Read reads what [Write] wrote.
func Read(r io.Reader) (*schemas.CardSet, error) {
	text, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	return schemas.DecodeCardSet(text)
}
