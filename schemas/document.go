package schemas

import (
	"bytes"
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

// open reads the file at a path, and names it in each problem.
func (k fileKind) open(path string, decode decodeFunc) error {
	var problems Problems
	if file, err := os.Open(path); err != nil {
		problems = k.unreadable(err)
	} else {
		defer file.Close()
		problems = k.read(file, decode)
	}
	for i := range problems {
		problems[i].File = path
	}
	return problems.Err()
}

type decodeFunc func(data []byte, game GameName) Problems

func (k fileKind) unreadable(err error) Problems {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Problems{{Severity: Error, Message: err.Error(), Fix: k.fix}}
}

// read checks the text's size, syntax, version and game, and then decodes it.
func (k fileKind) read(r io.Reader, decode decodeFunc) Problems {
	data, err := io.ReadAll(io.LimitReader(r, maxDocumentBytes+1))
	if len(data) > maxDocumentBytes {
		err = fmt.Errorf("it is over the limit of %d MB", maxDocumentBytes>>20)
	}
	if err != nil {
		return k.unreadable(err)
	}
	// The version comes first: a newer file may differ in every other way.
	doc, line, err := jsondoc.Parse(data)
	game := GameName(doc.Game)
	switch {
	case err != nil:
		return Problems{{Severity: Error, Row: line, Message: err.Error()}}
	case k.version < CardSetVersion && doc.Version == CardSetVersion && bytes.Contains(data, []byte(`"workings"`)):
		return Problems{{Severity: Error, Message: "it is a card set, and not a " + k.name, Fix: k.fix}}
	case doc.Version > float64(k.version):
		return Problems{{Severity: Error, Fix: "install a newer Waxpack",
			Message: fmt.Sprintf("it has format version %g, which is newer than the version %d that this Waxpack reads", doc.Version, k.version)}}
	case doc.Version < 1 || game == "":
		return Problems{{Severity: Error, Message: fmt.Sprintf("it is not a %s, which starts with a schema_version and a game", k.name), Fix: k.fix}}
	case game.Check() != nil:
		return Problems{{Severity: Error, Message: game.Check().Error()}}
	}
	return decode(doc.Text, game)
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
