package jsondoc

import (
	"bytes"
	"cmp"
	"encoding"
	"errors"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Decode fills the structs that parts point to from the keys of one object,
// which Parse has passed. The library parses the text and converts each value.
// Objects and lists are walked here because the library stops at the first
// fault and does not notice a missing key. A JSON Schema validator would do
// both, but it makes a season's set four times as slow to load.
func Decode(data []byte, parts ...any) []Fault {
	var fields []field
	var targets []reflect.Value
	for _, part := range parts {
		v := reflect.ValueOf(part).Elem()
		for _, f := range fieldsOf(v.Type()) {
			fields, targets = append(fields, f), append(targets, v.FieldByIndex(f.index))
		}
	}
	d := decoder{in: jsontext.NewDecoder(bytes.NewBuffer(data), tolerant)}
	d.object(fields, func(i int) reflect.Value { return targets[i] })
	return d.faults
}

// decoder reads text whose syntax is sound, so its reads cannot fail.
type decoder struct {
	in *jsontext.Decoder
	faults
}

func (d *decoder) value(v reflect.Value) {
	kind, next, into := v.Kind(), d.in.PeekKind(), v.Addr().Interface()
	_, readsJSON := into.(json.Unmarshaler)
	if _, readsText := into.(encoding.TextUnmarshaler); readsText {
		kind = reflect.String
	}
	switch {
	case next == 'n' && (kind == reflect.Pointer || kind == reflect.Slice):
		d.in.SkipValue()
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(v.Elem())
	case next == '{' && kind == reflect.Struct:
		fields := fieldsOf(v.Type())
		d.object(fields, func(i int) reflect.Value { return v.FieldByIndex(fields[i].index) })
	case next == '[' && (kind == reflect.Slice || kind == reflect.Array):
		d.list(v)
	default:
		raw, _ := d.in.ReadValue()
		// Some tools write every number with a point.
		err := json.Unmarshal(bytes.TrimSuffix(raw, []byte(".0")), into, tolerant)
		// A type that reads itself, as the card notation does, words its own errors.
		if fault, ok := errors.AsType[*json.SemanticError](err); ok && (readsJSON || next == '"' && kind == reflect.String) {
			d.add("%v", fault.Err)
		} else if err != nil || next == 'n' && !readsJSON {
			d.add("%s should be %s", brief(raw), cmp.Or(expected[kind], "a small whole number, without quotes"))
		}
	}
}

var expected = map[reflect.Kind]string{
	reflect.Struct: "an object in { }", reflect.Slice: "a list in [ ]", reflect.Array: "a list in [ ]",
	reflect.String: "text in quotes", reflect.Bool: "true or false",
}

func (d *decoder) object(fields []field, target func(i int) reflect.Value) {
	seen := make([]bool, len(fields))
	for d.in.ReadToken(); d.in.PeekKind() == '"'; {
		token, _ := d.in.ReadToken()
		key, from := token.String(), len(d.faults)
		switch i := slices.IndexFunc(fields, func(f field) bool { return f.name == key }); {
		case i < 0:
			d.in.SkipValue()
			d.add("there is no such field; check its spelling")
		case seen[i]:
			d.in.SkipValue()
			d.add("it is given twice; remove one")
		default:
			seen[i] = true
			d.value(target(i))
		}
		d.under(from, key)
	}
	d.in.ReadToken()
	for i, f := range fields {
		if !seen[i] && !f.optional {
			d.add("%q is missing; put it back", f.name)
		}
	}
}

func (d *decoder) list(v reflect.Value) {
	start, n := len(d.faults), 0
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	}
	for d.in.ReadToken(); d.in.PeekKind() != ']'; n++ {
		if v.Kind() == reflect.Slice {
			v.Grow(1)
			v.SetLen(n + 1)
		} else if n >= v.Len() {
			d.in.SkipValue()
			continue
		}
		from := len(d.faults)
		d.value(v.Index(n))
		d.underEntry(from, v, n)
	}
	d.in.ReadToken()
	if n != v.Len() {
		// The entries have shifted, so their own faults would name the wrong places.
		d.faults = d.faults[:start]
		d.add("it has %d entries and needs %d", n, v.Len())
	}
}

func brief(raw []byte) string {
	const most = 30
	if len(raw) > most {
		return string(bytes.Join(bytes.Fields(bytes.ToValidUTF8(raw[:most], nil)), []byte(" "))) + "..."
	}
	return string(raw)
}
