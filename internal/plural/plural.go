// Package plural words counts.
package plural

import (
	"fmt"
	"regexp"
	"strings"
)

// Of is "1 card" or "2 cards".
func Of(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", n, thing)
}

// oneOfMany finds a count of one and the first plural after it, as in "1 home runs".
var oneOfMany = regexp.MustCompile(`((?:^| )1 (?:[a-z-]+ )??[a-z-]+?)(?:(ch)es|s)\b`)

// Sprintf takes a format that names each count in the plural, and makes those that are 1 singular.
func Sprintf(format string, counts ...any) string {
	text := fmt.Sprintf(format, counts...)
	if !strings.HasPrefix(text, "1 ") && !strings.Contains(text, " 1 ") {
		return text
	}
	return oneOfMany.ReplaceAllString(text, "$1$2")
}
