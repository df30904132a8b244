package baseball

import (
	"fmt"
	"math"
	"strconv"
)

// Fixed is a number in millionths. Targets and odds use it so that the same
// input gives the same cards on every processor. In JSON it is a decimal.
type Fixed int64

// One is the number 1.
const One Fixed = 1_000_000

// maxFixed keeps the product of two numbers read from a file within range.
const maxFixed = 1e6

// Fix rounds x to the nearest millionth.
func Fix(x float64) Fixed { return Fixed(math.Round(x * float64(One))) }

// Ratio returns a/b, or 0 when b is 0.
func Ratio(a, b int64) Fixed {
	if b == 0 {
		return 0
	}
	return Fixed(a * int64(One) / b)
}

// Float returns the number as a float.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Times returns f*g.
func (f Fixed) Times(g Fixed) Fixed { return f * g / One }

// Over returns f/g, or 0 when g is 0.
func (f Fixed) Over(g Fixed) Fixed { return Ratio(int64(f), int64(g)) }

// Round returns the nearest whole number, with halves going up.
func (f Fixed) Round() int {
	f += One / 2
	if f < 0 {
		f -= One - 1
	}
	return int(f / One)
}

func (f Fixed) String() string { return strconv.FormatFloat(f.Float(), 'f', -1, 64) }

// MarshalJSON writes a decimal.
func (f Fixed) MarshalJSON() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalJSON reads a decimal.
func (f *Fixed) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.Abs(x) > maxFixed {
		return fmt.Errorf("%s is not a number within a million of zero", text)
	}
	*f = Fix(x)
	return nil
}
