// Package rolls names the dice that a game calls for, and reads them as a person types them.
package rolls

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Kind is one die, several that are read as one number, or a numbered deck.
type Kind struct {
	// Name is the rulebook's, such as "red die".
	Name      string
	Low, High int
	// SixSided says that each digit is a six-sided die.
	SixSided bool
	// Unnumbered, if set, is what 0 stands for.
	Unnumbered string
}

// FlipCard names a card that is turned from a deck.
const FlipCard = "flip card"

// Die is a Kind as it fell.
type Die struct {
	Kind
	Face int
}

// Showing returns a die of this kind.
func (k Kind) Showing(face int) Die { return Die{k, face} }

// Has reports whether it can show a face.
func (k Kind) Has(face int) bool {
	return face >= k.Low && face <= k.High && !(k.SixSided && strings.ContainsAny(strconv.Itoa(face), "0789"))
}

// Digits is how many its highest face has.
func (k Kind) Digits() int { return len(strconv.Itoa(k.High)) }

// Describe says what it can show.
func (k Kind) Describe() string {
	switch {
	case k.Unnumbered != "":
		return fmt.Sprintf("the %s, from 1 to %d, or 0 for %s", k.Name, k.High, k.Unnumbered)
	case k.Low == 0:
		return fmt.Sprintf("the %s, from %0*d to %d", k.Name, k.Digits(), 0, k.High)
	}
	return fmt.Sprintf("the %s, from %d to %d", k.Name, k.Low, k.High)
}

func (d Die) String() string {
	if d.Face == 0 && d.Unnumbered != "" {
		return d.Unnumbered
	}
	return fmt.Sprintf("%s %d", d.Name, d.Face)
}

// Describe says what to type for some dice.
func Describe(dice []Die) string {
	parts := make([]string, len(dice))
	for i, die := range dice {
		parts[i] = die.Describe()
	}
	return strings.Join(parts, ", and then ")
}

// Read returns a face for each die. The digits may be run together, or set apart by spaces, commas or hyphens.
func Read(text string, dice []Die) (faces []int, err error) {
	wrong := fmt.Errorf("%q is not this roll; type %s", text, Describe(dice))
	text = strings.TrimSpace(text)
	rest := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '-' }), "")
	if strings.Trim(rest, "0123456789") != "" || strings.HasPrefix(text, "-") {
		return nil, wrong
	}
	for i, die := range dice {
		// Only the last number may drop its leading zeros, or the digits could be split two ways.
		digits := die.Digits()
		if len(rest) == 0 || len(rest) < digits && i < len(dice)-1 {
			return nil, wrong
		}
		digits = min(digits, len(rest))
		face, err := strconv.Atoi(rest[:digits])
		if err != nil || !die.Has(face) {
			return nil, wrong
		}
		faces, rest = append(faces, face), rest[digits:]
	}
	if rest != "" {
		return nil, wrong
	}
	return faces, nil
}
