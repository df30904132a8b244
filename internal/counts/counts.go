// Package counts adds up the rows of a season's tables.
package counts

import (
	"reflect"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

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
