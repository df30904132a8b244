package baseball

import (
	"fmt"
	"time"
)

// Date is a calendar day, written 1996-04-09. The zero value is unknown.
type Date int32

// Day 1 is 1 January of the year 1, which leaves 0 free to mean unknown.
const (
	unixEpoch     = 719163
	secondsPerDay = 24 * 60 * 60
)

// DateOf returns the given day. Dates subtract to give days.
func DateOf(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay + unixEpoch)
}

func (d Date) time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsPerDay, 0).UTC() }

// Format writes it in a layout of package time.
func (d Date) Format(layout string) string { return d.time().Format(layout) }

// Month returns the date's month.
func (d Date) Month() time.Month { return d.time().Month() }

func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.time().Format(time.DateOnly)
}

// MarshalText writes the date, or nothing when it is unknown.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date. Nothing means unknown.
func (d *Date) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = 0
		return nil
	}
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a date; write it as year-month-day, such as 1996-04-09", text)
	}
	*d = DateOf(t.Date())
	return nil
}
