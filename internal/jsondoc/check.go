package jsondoc

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// checker is a value with rules that a tag cannot state.
type checker interface{ Check() error }

// Check holds the struct that root points to against the limits in its
// jsonschema tags, and calls every Check method that returns an error.
func Check(root any) []Fault {
	var fs faults
	fs.check(reflect.ValueOf(root), shapeOf(reflect.TypeOf(root)), nil)
	return fs
}

var noLimits limits

func (fs *faults) check(v reflect.Value, s *shape, given *limits) {
	start, l := len(*fs), cmp.Or(given, &noLimits)
	switch s.kind {
	case reflect.Pointer:
		if !v.IsNil() {
			fs.check(v.Elem(), s.elem, given)
		}
		return
	case reflect.Struct:
		for i := range s.fields {
			if f, from := &s.fields[i], len(*fs); f.ruled() {
				fs.check(v.FieldByIndex(f.index), f.shape, f.limits)
				fs.under(from, f.name)
			}
		}
	case reflect.Slice, reflect.Array:
		if n := int64(v.Len()); l.minItems != nil && n < *l.minItems {
			fs.add("it has %d entries and needs at least %d", n, *l.minItems)
		} else if l.maxItems != nil && n > *l.maxItems {
			fs.add("it has %d entries and may have at most %d", n, *l.maxItems)
		}
		for i := 0; i < v.Len() && (given != nil || s.elem.ruled); i++ {
			from := len(*fs)
			fs.check(v.Index(i), s.elem, given)
			fs.underEntry(from, v, i)
		}
	case reflect.String:
		if l.enum != nil && !slices.Contains(l.enum, v.String()) {
			fs.add("%q is not allowed; write one of: %s", v.String(), strings.Join(l.enum, ", "))
		}
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if l.minimum != nil && v.Int() < *l.minimum {
			fs.add("%d is too low; the least is %d", v.Int(), *l.minimum)
		} else if l.maximum != nil && v.Int() > *l.maximum {
			fs.add("%d is too high; the most is %d", v.Int(), *l.maximum)
		}
	}
	// A value's own rules may assume that its parts are sound.
	if !s.checks || len(*fs) > start || !v.CanAddr() || !v.CanInterface() {
		return
	}
	if err := v.Addr().Interface().(checker).Check(); err != nil {
		fs.add("%v", err)
	}
}
