package jsondoc

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// field is one JSON key of a struct.
type field struct {
	name     string
	index    []int
	optional bool
	limits   *limits
}

// limits are the rules in a field's jsonschema tag, from which the JSON Schema
// files are also made. In a list they apply to every entry.
type limits struct {
	minimum, maximum, minItems, maxItems int64
	enum                                 []string
}

var fieldCache sync.Map // reflect.Type to []field

func fieldsOf(t reflect.Type) (fields []field) {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	for _, f := range reflect.VisibleFields(t) {
		if name, options, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			fields = append(fields, field{name, f.Index, strings.Contains(options, "omit"), limitsOf(f.Tag)})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func limitsOf(tag reflect.StructTag) *limits {
	l := &limits{minimum: math.MinInt64, maximum: math.MaxInt64, maxItems: math.MaxInt64}
	bounds := map[string]*int64{"minimum": &l.minimum, "maximum": &l.maximum, "minItems": &l.minItems, "maxItems": &l.maxItems}
	for setting := range strings.SplitSeq(tag.Get("jsonschema"), ",") {
		key, value, _ := strings.Cut(setting, "=")
		if n, err := strconv.ParseInt(value, 10, 64); err == nil && bounds[key] != nil {
			*bounds[key] = n
		} else if key == "enum" {
			l.enum = append(l.enum, value)
		}
	}
	return l
}
