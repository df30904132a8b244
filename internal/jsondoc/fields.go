package jsondoc

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// shape is what reading and checking need to know of a type, worked out once.
type shape struct {
	kind                         reflect.Kind
	readsJSON, readsText, checks bool
	// ruled says that it or something in it has a limit or a Check method.
	ruled bool
	// flat says that a copy shares nothing with the original.
	flat   bool
	elem   *shape
	fields []field
}

// field is one JSON key of a struct, with the limits in its jsonschema tag.
type field struct {
	name     string
	index    []int
	optional bool
	shape    *shape
	// limits is nil when there are none.
	limits *limits
}

type limits struct {
	minimum, maximum, minItems, maxItems *int64
	enum                                 []string
}

var shapes sync.Map // reflect.Type to *shape

func shapeOf(t reflect.Type) *shape {
	if cached, ok := shapes.Load(t); ok {
		return cached.(*shape)
	}
	has := reflect.PointerTo(t).Implements
	s := &shape{kind: t.Kind(), flat: isFlat(t), checks: has(reflect.TypeFor[checker]()),
		readsJSON: has(reflect.TypeFor[json.Unmarshaler]()), readsText: has(reflect.TypeFor[encoding.TextUnmarshaler]())}
	s.ruled = s.checks
	switch s.kind {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		s.elem = shapeOf(t.Elem())
		s.ruled = s.ruled || s.elem.ruled
	case reflect.Struct:
		for _, f := range reflect.VisibleFields(t) {
			name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			if name == "" || name == "-" {
				continue
			}
			key := field{name, f.Index, strings.Contains(options, "omit"), shapeOf(f.Type), limitsOf(f.Tag)}
			s.fields, s.ruled = append(s.fields, key), s.ruled || key.ruled()
		}
	}
	shapes.Store(t, s)
	return s
}

func (f *field) ruled() bool { return f.limits != nil || f.shape.ruled }

func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
		return false
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for f := range t.Fields() {
			if !isFlat(f.Type) {
				return false
			}
		}
	}
	return true
}

func limitsOf(tag reflect.StructTag) *limits {
	if tag.Get("jsonschema") == "" {
		return nil
	}
	l := new(limits)
	bounds := map[string]**int64{"minimum": &l.minimum, "maximum": &l.maximum, "minItems": &l.minItems, "maxItems": &l.maxItems}
	for setting := range strings.SplitSeq(tag.Get("jsonschema"), ",") {
		key, value, _ := strings.Cut(setting, "=")
		if n, err := strconv.ParseInt(value, 10, 64); err == nil && bounds[key] != nil {
			*bounds[key] = &n
		} else if key == "enum" {
			l.enum = append(l.enum, value)
		}
	}
	return l
}
