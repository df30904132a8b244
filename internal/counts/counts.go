// Package counts reaches the counts in the rows of a season's tables, to add
// rows up or to treat their columns alike.
package counts

import (
	"iter"
	"reflect"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Line is a row of one of a season's main tables.
type Line interface {
	schemas.BattingLine | schemas.PitchingLine | schemas.FieldingLine
}

// All yields each count of a line with its name in the season folder.
func All[L Line](line *L) iter.Seq2[string, *bb.Count] {
	return func(yield func(string, *bb.Count) bool) { walk(reflect.ValueOf(line).Elem(), yield) }
}

func walk(line reflect.Value, yield func(string, *bb.Count) bool) bool {
	for i := range line.NumField() {
		field := line.Field(i)
		if count, ok := reflect.TypeAssert[*bb.Count](field.Addr()); ok {
			if !yield(line.Type().Field(i).Tag.Get("csv"), count) {
				return false
			}
		} else if field.Kind() == reflect.Struct && !walk(field, yield) {
			return false
		}
	}
	return true
}

// Add returns sum with row's counts added. A nil sum starts as a copy of row.
// A count that either lacks is unknown in the result.
func Add[Row any](sum, row *Row) *Row {
	if sum == nil {
		return new(*row)
	}
	add(reflect.ValueOf(sum).Elem(), reflect.ValueOf(row).Elem())
	return sum
}

func add(sum, row reflect.Value) {
	for i := range sum.NumField() {
		field := sum.Field(i)
		if count, ok := field.Addr().Interface().(*bb.Count); ok {
			*count = count.Plus(*row.Field(i).Addr().Interface().(*bb.Count))
		} else if field.Kind() == reflect.Struct {
			add(field, row.Field(i))
		}
	}
}
