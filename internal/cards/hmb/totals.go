package hmb

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/cards/notation"
)

// Totals is a set of sums of the black and white dice, with a bit for each.
// As text it is "2-4,12" or "none".
type Totals uint16

// AllTotals is 2 to 12.
const AllTotals Totals = 1<<13 - 1<<2

func span(from, to int) Totals { return 2<<to - 1<<from }

// Has reports whether the sum is in the set.
func (t Totals) Has(sum int) bool { return t&(1<<sum) != 0 }

// Ways counts the rolls, of 36, that give one of the sums.
func (t Totals) Ways() (ways int) {
	for sum := 2; sum <= 12; sum++ {
		if t.Has(sum) {
			ways += min(sum-1, 13-sum)
		}
	}
	return ways
}

func (t Totals) String() string {
	var has [13]bool
	for sum := range has {
		has[sum] = t.Has(sum)
	}
	return cmp.Or(strings.Join(notation.RollsOf[int](has[:], true), ","), None)
}

// MarshalText writes the sums.
func (t Totals) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the sums.
func (t *Totals) UnmarshalText(text []byte) error {
	if *t = 0; string(text) == None {
		return nil
	}
	for run := range strings.SplitSeq(string(text), ",") {
		first, last := notation.CutSpan(run)
		// A part that is no number reads as 0, which is out of range.
		from, _ := strconv.Atoi(strings.TrimSpace(first))
		to, _ := strconv.Atoi(strings.TrimSpace(last))
		if from < 2 || to < from || to > 12 {
			return fmt.Errorf("%q is not a set of totals of two dice; write it as 2-4,12 or as none", text)
		}
		*t |= span(from, to)
	}
	return nil
}
