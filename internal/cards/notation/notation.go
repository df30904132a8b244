// Package notation reads the words that the games print on their cards.
package notation

import (
	"fmt"
	"strings"
)

// Names lists the printed forms of a small type's values, in order.
type Names []string

// Parse finds a value by its printed form, in any case. What completes "is not".
func Parse[T ~uint8](into *T, all Names, what string, text []byte) error {
	for i, name := range all {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not %s; write one of: %s", text, what, strings.Trim(strings.Join(all, ", "), ", "))
}
