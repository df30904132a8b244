package boxseat

import (
	"fmt"
	"regexp"
	"strconv"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Weather is a park's sheet for one month, by day or by night.
type Weather struct {
	Month       int                `json:"month" jsonschema:"minimum=1,maximum=12"`
	Night       bool               `json:"night"`
	Temperature RollChart[Reading] `json:"temperature"`
	Direction   RollChart[Wind]    `json:"direction"`
	Velocity    RollChart[Reading] `json:"velocity"`
}

// Reading is a base temperature or wind velocity: "75", "75+", "10-" or "72 RC".
type Reading struct {
	Base int16
	// Lean is 1 when the red die may only add, and -1 when it may only subtract.
	Lean int8
	// Indoors means a closed roof: no red die and no wind.
	Indoors bool
}

// Adjust applies the red die.
func (r Reading) Adjust(red int) int {
	change := [10]int{-4, -3, -2, -1, 0, 0, 1, 2, 3, 4}[red]
	switch {
	case r.Indoors:
		change = 0
	case int(r.Lean)*change < 0:
		change = -change
	}
	return int(r.Base) + change
}

func (r Reading) String() string {
	if r.Indoors {
		return fmt.Sprintf("%d RC", r.Base)
	}
	return strconv.Itoa(int(r.Base)) + [...]string{"-", "", "+"}[r.Lean+1]
}

var readingPattern = regexp.MustCompile(`^(\d{1,3})(\+|-|RC|DOME)?$`)

// UnmarshalText reads a base value.
func (r *Reading) UnmarshalText(text []byte) error {
	parts := readingPattern.FindStringSubmatch(tidy(text))
	if parts == nil {
		return fmt.Errorf("%q is not a weather reading; write one such as 75, 75+, 10- or 72 RC", text)
	}
	base, _ := strconv.Atoi(parts[1])
	*r = Reading{Base: int16(base), Lean: map[string]int8{"+": 1, "-": -1}[parts[2]], Indoors: len(parts[2]) > 1}
	return nil
}

// Effect returns what the wind adds to a deep fly to one field: a point for
// each 5 miles an hour, up to 5.
func (w Wind) Effect(field bb.Position, velocity int) int8 {
	points := int8(min(max(velocity, 0)/5, 5))
	switch w {
	case OutToLeft + Wind(field-bb.LF):
		return points
	case InFromLeft + Wind(field-bb.LF):
		return -points
	}
	return 0
}
