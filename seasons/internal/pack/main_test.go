package main

import (
	"reflect"
	"strconv"
	"testing"

	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/seasons"
)

func TestEmbeddedSeasonsEqualAFreshTally(t *testing.T) {
	for _, year := range seasons.Years() {
		name := strconv.Itoa(year)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fresh, err := tally(sharedtest.Data(t, "retrosheet", name+"eve.zip"), t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			embedded, err := seasons.Load(year)
			if err != nil {
				t.Fatal(err)
			}
			for field, value := range reflect.ValueOf(*fresh).Fields() {
				if !reflect.DeepEqual(value.Interface(), reflect.ValueOf(*embedded).FieldByIndex(field.Index).Interface()) {
					t.Errorf("%s is stale; run 'go generate ./seasons'", field.Name)
				}
			}
		})
	}
}
