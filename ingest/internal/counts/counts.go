// Package counts reaches a line's counts by their column names, so that
// readers can treat all of them alike.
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

// Add adds more to line. A sum is known only when both parts are.
func Add[L Line](line, more *L) {
	added := map[string]bb.Count{}
	for name, count := range All(more) {
		added[name] = *count
	}
	for name, count := range All(line) {
		*count = count.Plus(added[name])
	}
}
