package rolls_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/rolls"
)

func TestRead(t *testing.T) {
	pair := []rolls.Die{{Kind: rolls.Kind{Name: "roll", Low: 11, High: 66, SixSided: true}}, {Kind: rolls.Kind{Name: "red die", High: 9}}}
	three := []rolls.Die{{Kind: rolls.Kind{Name: "roll", High: 999}}}
	for _, c := range []struct {
		dice  []rolls.Die
		typed []string
		want  []int
	}{
		{pair, []string{"347", "34 7", " 3 4 7 ", "34,7", "3-4-7"}, []int{34, 7}},
		{three, []string{"045", "45", "0 4 5"}, []int{45}},
		{pair, []string{"", "34", "377", "307", "704", "3410", "34 x", "3+47", "٣٤٧"}, nil},
		{three, []string{"1000", "-45", "4.5", "1e2", "0x1", strings.Repeat("9", 40)}, nil},
	} {
		for _, text := range c.typed {
			got, err := rolls.Read(text, c.dice)
			if !slices.Equal(got, c.want) || (err == nil) != (c.want != nil) {
				t.Errorf("%q reads as %v, %v; want %v", text, got, err, c.want)
			}
			if err != nil && !strings.Contains(err.Error(), "type the roll, from ") {
				t.Errorf("%q is refused without saying what to type: %v", text, err)
			}
		}
	}
}
