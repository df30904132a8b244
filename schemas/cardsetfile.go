package schemas

import (
	"io"
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/internal/jsondoc"
)

var cardSetFile = fileKind{"card set", CardSetVersion, "name a cards.json made by 'waxpack build' or 'waxpack compile'"}

// ReadCardSet loads and checks a saved set. A folder stands for the cards.json
// in it. The error is a [Problems] that names each card and row at fault.
func ReadCardSet(path string) (*CardSet, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "cards.json")
	}
	set := new(CardSet)
	if err := cardSetFile.open(path, set.decode); err != nil {
		return nil, err
	}
	return set, nil
}

// DecodeCardSet is [ReadCardSet] for a set that is not in a file of its own.
func DecodeCardSet(r io.Reader) (*CardSet, error) {
	set := new(CardSet)
	if err := cardSetFile.read(r, set.decode).Err(); err != nil {
		return nil, err
	}
	return set, nil
}

func (s *CardSet) decode(data []byte, game GameName) Problems {
	s.Cards = games[game].blankCards()
	if faults := jsondoc.Decode(data, &s.SetInfo, s.Cards, &s.Evidence); faults != nil {
		return problemsOf(faults)
	}
	return s.Check()
}

// Write saves the set as JSON, laid out to be read and edited.
func (s *CardSet) Write(w io.Writer) error { return writeDocument(w, &s.SetInfo, s.Cards, &s.Evidence) }
