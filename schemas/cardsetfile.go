package schemas

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/internal/jsondoc"
)

// maxSetBytes is some twenty times a major-league set.
const maxSetBytes = 256 << 20

// ReadCardSet loads and validates a saved set. A folder stands for the
// cards.json in it. The error is a [Problems] that names each card and row at fault.
func ReadCardSet(path string) (*CardSet, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "cards.json")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSetBytes+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	if len(data) > maxSetBytes {
		return nil, unreadable(path, errors.New("it is larger than any card set"))
	}
	set, problems := decodeCardSet(data)
	for i := range problems {
		problems[i].File = path
	}
	return set, problems.Err()
}

func unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Problems{{Severity: Error, File: path, Message: err.Error(), Fix: "name a cards.json made by 'waxpack build' or 'waxpack compile'"}}
}

func decodeCardSet(data []byte) (*CardSet, Problems) {
	data, line, err := jsondoc.Clean(data)
	if err != nil {
		return nil, Problems{{Severity: Error, Row: line, Message: err.Error()}}
	}
	// The version comes first: a newer file may differ in every other way.
	var head struct {
		Version int             `json:"schema_version"`
		Game    json.RawMessage `json:"game"`
	}
	var game GameName
	err = json.Unmarshal(data, &head)
	switch {
	case head.Version > CardSetVersion:
		return nil, Problems{{Severity: Error, Fix: "install a newer Waxpack",
			Message: fmt.Sprintf("it has format version %d, which is newer than the version %d that this Waxpack reads", head.Version, CardSetVersion)}}
	case err != nil || head.Version < 1 || json.Unmarshal(head.Game, &game) != nil:
		return nil, Problems{{Severity: Error, Message: "it is not a card set, which starts with a schema_version and a game",
			Fix: "name a cards.json made by 'waxpack build' or 'waxpack compile'"}}
	case game.Check() != nil:
		return nil, Problems{{Severity: Error, Message: game.Check().Error()}}
	}
	set := &CardSet{Cards: blankCards[game]()}
	if faults := jsondoc.Decode(data, &set.SetInfo, set.Cards, &set.Evidence); faults != nil {
		return nil, problemsOf(faults)
	}
	if problems := set.Check(); problems != nil {
		return nil, problems
	}
	return set, nil
}

func problemsOf(faults []jsondoc.Fault) (problems Problems) {
	for _, fault := range faults {
		if fault.Place != "" {
			fault.Message = fault.Place + ": " + fault.Message
		}
		problems = append(problems, Problem{Severity: Error, Message: fault.Message})
	}
	return problems
}

// Write saves the set as JSON, laid out to be read and edited.
func (s *CardSet) Write(w io.Writer) error {
	data, err := jsondoc.Encode(&s.SetInfo, s.Cards, &s.Evidence)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}
