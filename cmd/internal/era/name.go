package era

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/schemas"
)

// Name is an era as a user gives it: a year, [Neutral] or [None].
type Name string

// The eras that are not years. None keeps the raw rates.
const (
	Neutral Name = "neutral"
	None    Name = "none"
)

// Parse reads a name in any case.
func Parse(text string) (Name, error) {
	name := Name(strings.ToLower(strings.TrimSpace(text)))
	if name != Neutral && name != None && name.Year() == 0 {
		return "", fmt.Errorf("%q is not an era; write a year such as 1996, neutral or none", text)
	}
	return name, nil
}

// SetName names a set in a file's name or a key, given its year's part, as in picks or 1927-in-1996.
func SetName(year string, t *schemas.Translation) string {
	switch {
	case t == nil:
		return year
	case t.Picked:
		return "picks"
	}
	return year + "-in-" + t.Era
}

// Year is 0 for a name that is not one.
func (n Name) Year() int {
	if year, err := strconv.Atoi(string(n)); err == nil && year >= 1000 && year <= 9999 {
		return year
	}
	return 0
}
