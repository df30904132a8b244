// Package plural puts a count before a noun, in the singular if the count is 1.
package plural

import (
	"fmt"
	"strings"
)

// Of is "1 card" or "2 cards". A fraction is rounded.
func Of[N int | float64](n N, thing string) string {
	count := fmt.Sprintf("%.0f", float64(n))
	if count != "1" {
		thing += "s"
	}
	return count + " " + thing
}

// Phrase is for the names that [Of] cannot make plural, such as "balls in play"
// and "wild pitches". It takes the plural, whose first word in -s is the noun.
func Phrase[N int | float64](n N, things string) string {
	count := fmt.Sprintf("%.0f", float64(n))
	if noun, rest, found := strings.Cut(things+" ", "s "); found && count == "1" {
		if strings.HasSuffix(noun, "che") {
			noun = strings.TrimSuffix(noun, "e")
		}
		things = strings.TrimSpace(noun + " " + rest)
	}
	return count + " " + things
}
