package picks

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/schemas"
)

// weighted is something of one season, and how much it counts.
type weighted[T any] struct {
	item   T
	weight int
}

func total[T any](items []weighted[T]) (sum int) {
	for _, w := range items {
		sum += w.weight
	}
	return sum
}

// mean returns the weighted mean of a part of each item, number by number, so
// that a new measure of a player needs no code here. What is not a number, such
// as a name, a hand or a list, comes from the item that counts most.
func mean[T, Part any](items []weighted[T], of func(T) Part) (result Part) {
	var parts []weighted[reflect.Value]
	for _, w := range items {
		parts = append(parts, weighted[reflect.Value]{reflect.ValueOf(of(w.item)), w.weight})
	}
	slices.SortStableFunc(parts, func(a, b weighted[reflect.Value]) int { return b.weight - a.weight })
	setMean(reflect.ValueOf(&result).Elem(), parts)
	return result
}

func setMean(to reflect.Value, parts []weighted[reflect.Value]) {
	inner := func(part func(reflect.Value) reflect.Value) (inner []weighted[reflect.Value]) {
		for _, w := range parts {
			if value := part(w.item); value.IsValid() {
				inner = append(inner, weighted[reflect.Value]{value, w.weight})
			}
		}
		return inner
	}
	measure, isMeasure := reflect.TypeAssert[*schemas.Measure](to.Addr())
	if isMeasure {
		parts = withRecord(parts)
	}
	to.Set(parts[0].item)
	switch to.Kind() {
	case reflect.Int, reflect.Int64:
		var sum int64
		for _, w := range parts {
			sum += w.item.Int() * int64(w.weight)
		}
		to.SetInt((sum + int64(total(parts))/2) / int64(total(parts)))
	case reflect.Array:
		for i := range to.Len() {
			setMean(to.Index(i), inner(func(v reflect.Value) reflect.Value { return v.Index(i) }))
		}
	case reflect.Struct:
		for i := range to.NumField() {
			if to.Field(i).CanSet() {
				setMean(to.Field(i), inner(func(v reflect.Value) reflect.Value { return v.Field(i) }))
			}
		}
	case reflect.Pointer:
		if known := inner(reflect.Value.Elem); known != nil {
			to.Set(reflect.New(to.Type().Elem()))
			setMean(to.Elem(), known)
		}
	}
	if isMeasure && measure.Basis != "" && len(parts) > 1 {
		measure.Basis = fmt.Sprintf("the mean of %d seasons; in the busiest, %s", len(parts), measure.Basis)
	}
}

// withRecord leaves out the seasons that say nothing of a skill, unless all do.
func withRecord(measures []weighted[reflect.Value]) []weighted[reflect.Value] {
	recorded := slices.DeleteFunc(slices.Clone(measures), func(w weighted[reflect.Value]) bool {
		m, _ := reflect.TypeAssert[schemas.Measure](w.item)
		return m.Estimated && m.Value == 0
	})
	if len(recorded) == 0 {
		return measures
	}
	return recorded
}
