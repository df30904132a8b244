package spreadsheet

import (
	"maps"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/internal/asread"
)

func TestEveryFieldCanBeChosen(t *testing.T) {
	var offered []field
	for _, group := range asread.Groups {
		for _, term := range group.Terms {
			offered = append(offered, field(term.Meaning))
		}
	}
	slices.Sort(offered)
	if known := slices.Sorted(maps.Keys(forms)); !slices.Equal(offered, known) {
		t.Errorf("asread offers %q, and the reader knows %q", offered, known)
	}
}
