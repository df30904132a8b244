package jsondoc

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// tolerant leaves repeated keys for Decode to report with their place, and
// reads half of a surrogate pair as U+FFFD.
var tolerant = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Document is JSON text whose syntax is sound.
type Document struct {
	Text []byte
	// Version and Game are zero if they are absent or of the wrong type.
	Version float64
	Game    string
}

// Parse drops the byte-order mark that some editors add, and says what is
// wrong, and on which line, when the text is not JSON.
func Parse(data []byte) (doc Document, line int, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return doc, 0, errors.New("it is not UTF-8 text; if it was edited, save it as UTF-8")
	}
	// Raw values take any type, so the library reads on to the end of the object.
	var head struct {
		Version jsontext.Value `json:"schema_version"`
		Game    jsontext.Value `json:"game"`
	}
	syntax, bad := errors.AsType[*jsontext.SyntacticError](json.Unmarshal(data, &head, tolerant))
	if !bad {
		doc.Text = data
		_, _ = json.Unmarshal(head.Version, &doc.Version), json.Unmarshal(head.Game, &doc.Game)
		return doc, 0, nil
	}
	before, near := data[:syntax.ByteOffset], ""
	if names := nameKey.FindAllSubmatch(before[max(0, len(before)-cardBytes):], -1); names != nil {
		near = fmt.Sprintf(", in or after the entry for %s", names[len(names)-1][1])
	}
	return doc, bytes.Count(before, []byte("\n")) + 1, fmt.Errorf("it is not valid JSON%s: %w; check the quotes, commas and brackets there", near, syntax.Err)
}

var nameKey = regexp.MustCompile(`"name":\s*"([^"]+)"`)

// cardBytes is a little more than the length of a card.
const cardBytes = 4000
