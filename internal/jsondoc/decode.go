package jsondoc

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

// Decode fills the structs that parts point to from the keys of one object,
// which Clean has passed. Unlike encoding/json it refuses unknown, repeated
// and missing keys and lists of the wrong length, and it reports them all.
func Decode(data []byte, parts ...any) []Fault {
	var fs faults
	targets := make([]reflect.Value, len(parts))
	for i, part := range parts {
		targets[i] = reflect.ValueOf(part).Elem()
	}
	fs.object(bytes.TrimSpace(data), targets...)
	return fs
}

func (fs *faults) value(raw []byte, v reflect.Value) {
	if v.Kind() == reflect.Pointer {
		if string(raw) == "null" {
			return
		}
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch target := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		if err := target.UnmarshalJSON(raw); err != nil {
			fs.add("%v", err)
		}
		return
	case encoding.TextUnmarshaler:
		if text, ok := fs.text(raw); ok {
			if err := target.UnmarshalText([]byte(text)); err != nil {
				fs.add("%v", err)
			}
		}
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		fs.object(raw, v)
	case reflect.Slice, reflect.Array:
		fs.list(raw, v)
	case reflect.String:
		text, _ := fs.text(raw)
		v.SetString(text)
	case reflect.Bool:
		if v.SetBool(string(raw) == "true"); !v.Bool() && string(raw) != "false" {
			fs.add("%s should be true or false", brief(raw))
		}
	default:
		// Some tools write every number with a point.
		n, err := strconv.ParseInt(strings.TrimSuffix(string(raw), ".0"), 10, 64)
		if err != nil || v.OverflowInt(n) {
			fs.add("%s should be a small whole number, without quotes", brief(raw))
			return
		}
		v.SetInt(n)
	}
}

func (fs *faults) text(raw []byte) (text string, ok bool) {
	if raw[0] != '"' {
		fs.add("%s should be text in quotes", brief(raw))
		return "", false
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return string(raw[1 : len(raw)-1]), true
	}
	return text, json.Unmarshal(raw, &text) == nil
}

func (fs *faults) object(raw []byte, targets ...reflect.Value) {
	if raw[0] != '{' {
		fs.add("%s should be an object in { }", brief(raw))
		return
	}
	var seen []string
	for _, member := range membersOf(raw) {
		end := endOfString(member, 0)
		key, _ := fs.text(member[:end+1])
		from := len(*fs)
		if slices.Contains(seen, key) {
			fs.add("it is given twice; remove one")
		} else if target, ok := find(targets, key); ok {
			seen = append(seen, key)
			fs.value(bytes.TrimLeft(member[end+1:], ": \t\r\n"), target)
		} else {
			fs.add("there is no such field; check its spelling")
		}
		fs.under(from, key)
	}
	for _, target := range targets {
		for _, f := range fieldsOf(target.Type()) {
			if !f.optional && !slices.Contains(seen, f.name) {
				fs.add("%q is missing; put it back", f.name)
			}
		}
	}
}

func find(targets []reflect.Value, key string) (reflect.Value, bool) {
	for _, target := range targets {
		for _, f := range fieldsOf(target.Type()) {
			if f.name == key {
				return target.FieldByIndex(f.index), true
			}
		}
	}
	return reflect.Value{}, false
}

func (fs *faults) list(raw []byte, v reflect.Value) {
	if raw[0] != '[' {
		if string(raw) != "null" || v.Kind() == reflect.Array {
			fs.add("%s should be a list in [ ]", brief(raw))
		}
		return
	}
	members := membersOf(raw)
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(members), len(members)))
	} else if len(members) != v.Len() {
		fs.add("it has %d entries and needs %d", len(members), v.Len())
		return
	}
	for i, member := range members {
		from := len(*fs)
		fs.value(member, v.Index(i))
		fs.underEntry(from, v, i)
	}
}

func membersOf(container []byte) [][]byte {
	_, members, _ := split(container)
	for i := range members {
		members[i] = bytes.TrimSpace(members[i])
	}
	if len(members) == 1 && len(members[0]) == 0 {
		return nil
	}
	return members
}

func brief(raw []byte) string {
	const most = 30
	if len(raw) > most {
		return string(bytes.Join(bytes.Fields(bytes.ToValidUTF8(raw[:most], nil)), []byte(" "))) + "..."
	}
	return string(raw)
}
