package schemas

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/waxpack/waxpack/internal/jsondoc"
)

// maxDocumentBytes is some twenty times a major-league set.
const maxDocumentBytes = 256 << 20

// fileKind is a versioned JSON file that belongs to one game.
type fileKind struct {
	name    string
	version int
	// fix is for a file that is not one of these at all.
	fix string
}

// read checks the file's version and game, and then lets decode have it.
func (k fileKind) read(path string, decode func(data []byte, game GameName) Problems) error {
	problems := k.decode(path, decode)
	for i := range problems {
		problems[i].File = path
	}
	return problems.Err()
}

func (k fileKind) decode(path string, decode func([]byte, GameName) Problems) Problems {
	data, err := readDocument(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return Problems{{Severity: Error, Message: err.Error(), Fix: k.fix}}
	}
	data, line, err := jsondoc.Clean(data)
	if err != nil {
		return Problems{{Severity: Error, Row: line, Message: err.Error()}}
	}
	// The version comes first: a newer file may differ in every other way.
	var version float64
	var game GameName
	err = json.Unmarshal(jsondoc.Lookup(data, "schema_version"), &version)
	switch {
	case version > float64(k.version):
		return Problems{{Severity: Error, Fix: "install a newer Waxpack",
			Message: fmt.Sprintf("it has format version %g, which is newer than the version %d that this Waxpack reads", version, k.version)}}
	case err != nil || version < 1 || json.Unmarshal(jsondoc.Lookup(data, "game"), &game) != nil:
		return Problems{{Severity: Error, Message: fmt.Sprintf("it is not a %s, which starts with a schema_version and a game", k.name), Fix: k.fix}}
	case game.Check() != nil:
		return Problems{{Severity: Error, Message: game.Check().Error()}}
	}
	return decode(data, game)
}

func readDocument(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(max(info.Size(), 0), maxDocumentBytes)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, maxDocumentBytes+1))
	if data.Len() > maxDocumentBytes {
		return nil, fmt.Errorf("it is over the limit of %d MB", maxDocumentBytes>>20)
	}
	return data.Bytes(), err
}

func writeDocument(w io.Writer, parts ...any) error {
	data, err := jsondoc.Encode(parts...)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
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
