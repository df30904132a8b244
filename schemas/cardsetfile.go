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
func ReadCardSet(path string) (set *CardSet, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "cards.json")
	}
	err = cardSetFile.read(path, func(data []byte, game GameName) Problems {
		set = &CardSet{Cards: games[game].blankCards()}
		if faults := jsondoc.Decode(data, &set.SetInfo, set.Cards, &set.Evidence); faults != nil {
			return problemsOf(faults)
		}
		return set.Check()
	})
	if err != nil {
		return nil, err
	}
	return set, nil
}

// Write saves the set as JSON, laid out to be read and edited.
func (s *CardSet) Write(w io.Writer) error { return writeDocument(w, &s.SetInfo, s.Cards, &s.Evidence) }
