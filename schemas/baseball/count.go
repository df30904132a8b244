package baseball

import (
	"bytes"
	"fmt"
	"strconv"
)

// MaxCount is the largest count that text may hold. It is far above any
// season and keeps sums of counts clear of overflow.
const MaxCount = 10_000_000

// Count is a statistic that may not have been recorded. The zero value is
// unknown, which is not the same as Known(0).
type Count struct {
	n     int32
	known bool
}

// Known returns the count n.
func Known(n int) Count { return Count{int32(n), true} }

// IsKnown reports whether the count was recorded.
func (c Count) IsKnown() bool { return c.known }

// Int returns the count, or 0 when it is unknown.
func (c Count) Int() int { return int(c.n) }

// Float returns the count, or 0 when it is unknown.
func (c Count) Float() float64 { return float64(c.n) }

// Plus adds two counts. The sum is known only when both are.
func (c Count) Plus(d Count) Count {
	if !c.known || !d.known {
		return Count{}
	}
	return Count{c.n + d.n, true}
}

// String returns the digits, or nothing when the count is unknown.
func (c Count) String() string {
	if !c.known {
		return ""
	}
	return strconv.Itoa(int(c.n))
}

// MarshalText writes the digits, or an empty cell.
func (c Count) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a whole number. An empty cell is unknown.
func (c *Count) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*c = Count{}
		return nil
	}
	n, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil || n > MaxCount {
		return fmt.Errorf("%q is not a count; write a whole number from 0 to %d, or leave it empty if it is unknown", text, MaxCount)
	}
	*c = Known(int(n))
	return nil
}

// MarshalJSON writes a number, or null.
func (c Count) MarshalJSON() ([]byte, error) {
	if !c.known {
		return []byte("null"), nil
	}
	return c.MarshalText()
}

// UnmarshalJSON reads a number, or null.
func (c *Count) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		text = nil
	}
	return c.UnmarshalText(bytes.TrimSuffix(text, []byte(".0")))
}
