// Package jsondoc reads and writes the JSON files that people edit by hand.
// It lays them out to be read in a diff, and reads them strictly, naming the
// place of every fault.
package jsondoc

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

const (
	// lineWidth is the longest list or nested object that stays on one line.
	lineWidth = 120
	// perLine makes each line of a card's column one face of the white die.
	perLine = 6
)

// Encode writes the fields of the given structs, in order, as one object.
func Encode(parts ...any) ([]byte, error) {
	var l layout
	var members []member
	for _, part := range parts {
		object, err := json.Marshal(part, tolerant, jsonv1.OmitEmptyWithLegacySemantics(true))
		if err != nil {
			return nil, err
		}
		members = append(members, l.membersOf(object)...)
	}
	l.out = append(l.out, '{')
	l.lines(members, 1, 0)
	return append(l.out, "}\n"...), nil
}

// member is a compact value and, in an object, its quoted key.
type member struct{ key, value jsontext.Value }

func (m member) nests() bool { return m.value.Kind() == '{' || m.value.Kind() == '[' }

// layout breaks compact JSON into lines. The library can only put every value
// on a line of its own, which would make a card too long to read.
type layout struct {
	in  jsontext.Decoder
	out []byte
}

func (l *layout) membersOf(container jsontext.Value) (members []member) {
	l.in.Reset(bytes.NewBuffer(container), tolerant)
	// The decoder's own slices last only until its next call.
	next := func() jsontext.Value {
		value, _ := l.in.ReadValue()
		return container[int(l.in.InputOffset())-len(value) : l.in.InputOffset()]
	}
	for l.in.ReadToken(); l.in.PeekKind() != '}' && l.in.PeekKind() != ']'; {
		var key jsontext.Value
		if container.Kind() == '{' {
			key = next()
		}
		members = append(members, member{key, next()})
	}
	return members
}

// write keeps on one line what is short, and any object of plain values.
func (l *layout) write(m member, depth int) {
	length := len(m.value)
	if m.key != nil {
		l.out = append(append(l.out, m.key...), ": "...)
		length += len(m.key) + len(":")
	}
	var members []member
	if length > lineWidth && m.nests() {
		members = l.membersOf(m.value)
	}
	nested := slices.ContainsFunc(members, member.nests)
	if members == nil || m.value.Kind() == '{' && !nested {
		l.out, _ = jsontext.AppendFormat(l.out, m.value, tolerant, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
		return
	}
	each := 1
	if !nested && length < len(members)*lineWidth/perLine {
		each = perLine
	}
	l.out = append(l.out, m.value[0])
	l.lines(members, each, depth)
	l.out = append(l.out, m.value[len(m.value)-1])
}

// lines writes a container's members, so many to a line.
func (l *layout) lines(members []member, each, depth int) {
	newLine := "\n" + strings.Repeat(" ", depth)
	for i, m := range members {
		if i > 0 {
			l.out = append(l.out, ',')
		}
		if i%each == 0 {
			l.out = append(l.out, newLine...)
		}
		l.out = append(l.out, ' ')
		l.write(m, depth+1)
	}
	l.out = append(l.out, newLine...)
}
