package hmb

import (
	"fmt"
	"strconv"
	"strings"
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
	var runs []string
	for from := 2; from <= 12; from++ {
		if !t.Has(from) || t.Has(from-1) {
			continue
		}
		run, to := strconv.Itoa(from), from
		for t.Has(to + 1) {
			to++
		}
		if to > from {
			run += "-" + strconv.Itoa(to)
		}
		runs = append(runs, run)
	}
	if runs == nil {
		return None
	}
	return strings.Join(runs, ",")
}

// MarshalText writes the sums.
func (t Totals) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the sums.
func (t *Totals) UnmarshalText(text []byte) error {
	if *t = 0; string(text) == None {
		return nil
	}
	for run := range strings.SplitSeq(string(text), ",") {
		first, last, isRange := strings.Cut(run, "-")
		if !isRange {
			last = first
		}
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
