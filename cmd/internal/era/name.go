package era

import (
	"fmt"
	"strconv"
	"strings"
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

// Year is 0 for a name that is not one.
func (n Name) Year() int {
	if year, err := strconv.Atoi(string(n)); err == nil && year >= 1000 && year <= 9999 {
		return year
	}
	return 0
}
