package testset

import (
	"reflect"
	"strconv"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Multiplied returns a season with every player, club and park in it so many
// times, each time under a new id. The clubs keep their leagues.
func Multiplied(season *schemas.Season, times int) *schemas.Season {
	large := &schemas.Season{SeasonInfo: season.SeasonInfo}
	from, to := reflect.ValueOf(season).Elem(), reflect.ValueOf(large).Elem()
	for i := range from.NumField() {
		for n := 0; n < times && from.Field(i).Kind() == reflect.Slice; n++ {
			to.Field(i).Set(reflect.AppendSlice(to.Field(i), renamed(from.Field(i), "."+strconv.Itoa(n))))
		}
	}
	return large
}

// renamed returns a copy of a value with a suffix on each id in it.
func renamed(v reflect.Value, suffix string) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	out.Set(v)
	switch v.Type() {
	case reflect.TypeFor[bb.PlayerID](), reflect.TypeFor[bb.TeamID](), reflect.TypeFor[bb.ParkID]():
		if v.Len() > 0 {
			out.SetString(v.String() + suffix)
		}
	}
	switch v.Kind() {
	case reflect.Slice:
		out.SetZero()
		for i := range v.Len() {
			out.Set(reflect.Append(out, renamed(v.Index(i), suffix)))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if out.Field(i).CanSet() {
				out.Field(i).Set(renamed(v.Field(i), suffix))
			}
		}
	}
	return out
}
