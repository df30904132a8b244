package jsondoc

import (
	"reflect"
	"slices"
	"strings"
)

// checker is a value with rules that a tag cannot state.
type checker interface{ Check() error }

// Check holds the struct that root points to against the limits in its
// jsonschema tags, and calls every Check method that returns an error.
// It needs no JSON, so it also serves sets that were made or changed in memory.
func Check(root any) []Fault {
	var fs faults
	fs.check(reflect.ValueOf(root), limitsOf(""))
	return fs
}

func (fs *faults) check(v reflect.Value, l *limits) {
	start := len(*fs)
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			fs.check(v.Elem(), l)
		}
		return
	case reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			from := len(*fs)
			fs.check(v.FieldByIndex(f.index), f.limits)
			fs.under(from, f.name)
		}
	case reflect.Slice, reflect.Array:
		if n := int64(v.Len()); n < l.minItems {
			fs.add("it has %d entries and needs at least %d", n, l.minItems)
		} else if n > l.maxItems {
			fs.add("it has %d entries and may have at most %d", n, l.maxItems)
		}
		for i := range v.Len() {
			from := len(*fs)
			fs.check(v.Index(i), l)
			fs.underEntry(from, v, i)
		}
	case reflect.String:
		if l.enum != nil && !slices.Contains(l.enum, v.String()) {
			fs.add("%q is not allowed; write one of: %s", v.String(), strings.Join(l.enum, ", "))
		}
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if v.Int() < l.minimum {
			fs.add("%d is too low; the least is %d", v.Int(), l.minimum)
		} else if v.Int() > l.maximum {
			fs.add("%d is too high; the most is %d", v.Int(), l.maximum)
		}
	}
	// A value's own rules may assume that its parts are sound.
	if c, ok := v.Addr().Interface().(checker); ok && len(*fs) == start {
		if err := c.Check(); err != nil {
			fs.add("%v", err)
		}
	}
}
