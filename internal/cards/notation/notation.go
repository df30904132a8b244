// Package notation reads and prints what the games' cards and charts have in
// common: words from a fixed list, and runs of rolls.
package notation

import (
	"encoding"
	"fmt"
	"strings"
)

// Words is the printed forms of a small type's values.
type Words[T ~uint8] struct {
	what  string
	names []string
}

// NewWords takes the forms in the order of the values. What names the type in
// a message, as in "a grade".
func NewWords[T ~uint8](what string, names ...string) *Words[T] { return &Words[T]{what, names} }

// Name returns a value's printed form.
func (w *Words[T]) Name(value T) string { return w.names[value] }

// Parse finds a value by its printed form, in any case.
func (w *Words[T]) Parse(into *T, text []byte) error {
	for i, name := range w.names {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not %s; write one of: %s", text, w.what, strings.Trim(strings.Join(w.names, ", "), ", "))
}

// Parse reads any type whose pointer has an UnmarshalText method.
func Parse[T any](text string) (value T, err error) {
	err = any(&value).(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
	return value, err
}

// MustParse is for notation in the source code, where a mistake is a bug.
func MustParse[T any](text string) T {
	value, err := Parse[T](text)
	if err != nil {
		panic(err)
	}
	return value
}
