package jsondoc

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"sync"
)

// Decode fills the structs that parts point to from the keys of one object,
// which Clean has passed. Unlike encoding/json it refuses unknown, repeated
// and missing keys and lists of the wrong length, and it reports them all.
func Decode(data []byte, parts ...any) []Fault {
	var fields []field
	var targets []reflect.Value
	for _, part := range parts {
		v := reflect.ValueOf(part).Elem()
		for _, f := range shapeOf(v.Type()).fields {
			fields, targets = append(fields, f), append(targets, v.FieldByIndex(f.index))
		}
	}
	// A card set is a few long lists, so each key gets its own goroutine.
	root := decoder{cursor: cursor{data: data}}
	members := make([]decoder, len(fields))
	var workers sync.WaitGroup
	root.object(fields, func(i int) {
		d := &members[i]
		d.data = root.skip()
		workers.Go(func() {
			d.value(targets[i], fields[i].shape)
			d.under(0, fields[i].name)
		})
	})
	workers.Wait()
	for _, d := range members {
		root.faults = append(root.faults, d.faults...)
	}
	return root.faults
}

type decoder struct {
	cursor
	faults
	// parsed saves reading the same card row thousands of times.
	parsed map[wording]reflect.Value
}

type wording struct {
	shape *shape
	text  string
}

func (d *decoder) value(v reflect.Value, s *shape) {
	switch {
	case s.kind == reflect.Pointer:
		if d.peek() == 'n' {
			d.skip()
			return
		}
		v.Set(reflect.New(v.Type().Elem()))
		d.value(v.Elem(), s.elem)
	case s.readsJSON:
		if err := v.Addr().Interface().(json.Unmarshaler).UnmarshalJSON(d.skip()); err != nil {
			d.add("%v", err)
		}
	case s.readsText:
		d.notation(v, s)
	case s.kind == reflect.Struct:
		d.object(s.fields, func(i int) { d.value(v.FieldByIndex(s.fields[i].index), s.fields[i].shape) })
	case s.kind == reflect.Slice, s.kind == reflect.Array:
		d.list(v, s)
	case s.kind == reflect.String:
		text, _ := d.text()
		v.SetString(string(text))
	case s.kind == reflect.Bool:
		raw := d.skip()
		if v.SetBool(string(raw) == "true"); !v.Bool() && string(raw) != "false" {
			d.add("%s should be true or false", brief(raw))
		}
	default:
		// Some tools write every number with a point.
		raw := d.skip()
		n, err := strconv.ParseInt(string(bytes.TrimSuffix(raw, []byte(".0"))), 10, 64)
		if err != nil || v.OverflowInt(n) {
			d.add("%s should be a small whole number, without quotes", brief(raw))
			return
		}
		v.SetInt(n)
	}
}

func (d *decoder) text() (text []byte, ok bool) {
	raw := d.skip()
	if raw[0] != '"' {
		d.add("%s should be text in quotes", brief(raw))
		return nil, false
	}
	return unquote(raw), true
}

func (d *decoder) notation(v reflect.Value, s *shape) {
	text, ok := d.text()
	if !ok {
		return
	}
	if earlier, seen := d.parsed[wording{s, string(text)}]; seen {
		v.Set(earlier)
	} else if err := v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText(text); err != nil {
		d.add("%v", err)
	} else if s.flat {
		if d.parsed == nil {
			d.parsed = map[wording]reflect.Value{}
		}
		d.parsed[wording{s, string(text)}] = v
	}
}

// object has read pass the value of each field that is given.
func (d *decoder) object(fields []field, read func(i int)) {
	if d.peek() != '{' {
		d.add("%s should be an object in { }", brief(d.skip()))
		return
	}
	var room [64]bool
	seen := append(room[:0], make([]bool, len(fields))...)
	// Keys nearly always come in the order that they were written in.
	next := 0
	for d.more() {
		key, from, i := d.key(), len(d.faults), next
		if i >= len(fields) || fields[i].name != string(key) {
			i = slices.IndexFunc(fields, func(f field) bool { return f.name == string(key) })
		}
		switch {
		case i < 0:
			d.skip()
			d.add("there is no such field; check its spelling")
		case seen[i]:
			d.skip()
			d.add("it is given twice; remove one")
		default:
			seen[i], next = true, i+1
			read(i)
		}
		if from < len(d.faults) {
			d.under(from, string(key))
		}
	}
	for i := range fields {
		if !seen[i] && !fields[i].optional {
			d.add("%q is missing; put it back", fields[i].name)
		}
	}
}

func (d *decoder) list(v reflect.Value, s *shape) {
	if d.peek() != '[' {
		if raw := d.skip(); string(raw) != "null" || s.kind == reflect.Array {
			d.add("%s should be a list in [ ]", brief(raw))
		}
		return
	}
	// Counting first costs less than growing the list would.
	count := 0
	for ahead := d.cursor; ahead.more(); count++ {
		ahead.skip()
	}
	if s.kind == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), count, count))
	} else if count != v.Len() {
		d.skip()
		d.add("it has %d entries and needs %d", count, v.Len())
		return
	}
	for i := 0; d.more(); i++ {
		from := len(d.faults)
		d.value(v.Index(i), s.elem)
		d.underEntry(from, v, i)
	}
}

func brief(raw []byte) string {
	const most = 30
	if len(raw) > most {
		return string(bytes.Join(bytes.Fields(bytes.ToValidUTF8(raw[:most], nil)), []byte(" "))) + "..."
	}
	return string(raw)
}
