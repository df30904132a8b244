package jsondoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"
)

// Clean drops the byte-order mark that some editors add, and says what is
// wrong, and on which line, when the text is not JSON.
func Clean(data []byte) (clean []byte, line int, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return nil, 0, errors.New("it is not UTF-8 text; if it was edited, save it as UTF-8")
	}
	if json.Valid(data) {
		return data, 0, nil
	}
	err = json.Unmarshal(data, new(struct{}))
	before := data
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before = data[:min(int(syntax.Offset), len(data))]
	}
	near := ""
	if names := nameKey.FindAllSubmatch(before[max(0, len(before)-nameReach):], -1); names != nil {
		near = fmt.Sprintf(", in or after the entry for %s", names[len(names)-1][1])
	}
	return nil, bytes.Count(before, []byte("\n")) + 1, fmt.Errorf("it is not valid JSON%s: %w; check the quotes, commas and brackets there", near, err)
}

var nameKey = regexp.MustCompile(`"name":\s*"([^"]+)"`)

// nameReach is a little more than the length of a card, in bytes.
const nameReach = 4000

// Lookup returns the value of a key in the object that Clean has passed, or
// nil. It reads no further than the key.
func Lookup(data []byte, key string) []byte {
	c := cursor{data: data}
	if c.peek() != '{' {
		return nil
	}
	for c.more() {
		if name, value := c.key(), c.skip(); string(name) == key {
			return value
		}
	}
	return nil
}
