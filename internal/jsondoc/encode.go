// Package jsondoc reads and writes the JSON files that people edit by hand.
// It lays them out to be read in a diff, and reads them strictly, naming the
// place of every fault.
package jsondoc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

const (
	// lineWidth is the longest list or nested object that stays on one line.
	lineWidth = 120
	// perLine makes each line of a card's column one face of the white die.
	perLine = 6
)

// Encode writes the fields of the given structs, in order, as one object.
func Encode(parts ...any) ([]byte, error) {
	objects, errs := make([]bytes.Buffer, len(parts)), make([]error, len(parts))
	var workers sync.WaitGroup
	for i, part := range parts {
		workers.Go(func() {
			encoder := json.NewEncoder(&objects[i])
			encoder.SetEscapeHTML(false)
			errs[i] = encoder.Encode(part)
		})
	}
	workers.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	members := make([][]byte, len(parts))
	for i := range objects {
		object := bytes.TrimSpace(objects[i].Bytes())
		members[i] = object[:len(object)-1]
		if i > 0 {
			members[i][0] = ','
		}
	}
	compact := slices.Concat(append(members, []byte("}"))...)
	return append(layOut(make([]byte, 0, len(compact)*3/2), compact, 0), '\n'), nil
}

// layOut appends one compact value, which may follow its key.
func layOut(out, value []byte, depth int) []byte {
	if len(value) <= lineWidth {
		return appendSpaced(out, value)
	}
	open, members, nested := split(value)
	if open < 0 || value[open] == '{' && !nested {
		return appendSpaced(out, value)
	}
	out = appendSpaced(out, value[:open+1])
	short := !nested && len(value) < len(members)*lineWidth/perLine
	for i, member := range members {
		if i > 0 {
			out = append(out, ',')
		}
		if short && i%perLine != 0 {
			out = append(out, ' ')
		} else {
			out = newLine(out, depth+1)
		}
		out = layOut(out, member, depth+1)
	}
	return append(newLine(out, depth), value[len(value)-1])
}

func newLine(out []byte, depth int) []byte {
	return append(append(out, '\n'), strings.Repeat(" ", depth)...)
}

// split finds a container's opening bracket, or -1, and its members.
func split(value []byte) (open int, members [][]byte, nested bool) {
	open = -1
	depth, start := 0, 0
	for i := 0; i < len(value); i++ {
		switch value[i] {
		case '"':
			i = endOfString(value, i)
		case '{', '[':
			if depth++; depth == 1 {
				open, start = i, i+1
			} else {
				nested = true
			}
		case '}', ']':
			if depth--; depth == 0 && i > start {
				members = append(members, value[start:i])
			}
		case ',':
			if depth == 1 {
				members, start = append(members, value[start:i]), i+1
			}
		}
	}
	return open, members, nested
}

func appendSpaced(out, compact []byte) []byte {
	start := 0
	for i := 0; i < len(compact); i++ {
		switch compact[i] {
		case '"':
			i = endOfString(compact, i)
		case ',', ':':
			out, start = append(append(out, compact[start:i+1]...), ' '), i+1
			// A nil list is the only null that a field can hold.
			if compact[i] == ':' && bytes.HasPrefix(compact[start:], []byte("null")) {
				out, start = append(out, "[]"...), start+len("null")
			}
		}
	}
	return append(out, compact[start:]...)
}
