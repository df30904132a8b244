package boxseat

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/cards/notation"
)

// Rolls is the number of ways that the white and black dice can fall.
const Rolls = 36

// Roll is the white and black dice read together, counted from 0 for 11 to 35 for 66.
type Roll uint8

// RollOf returns the roll of a white and a black die.
func RollOf(white, black int) Roll { return Roll((white-1)*6 + black - 1) }

// Black returns the black die.
func (r Roll) Black() int { return int(r%6) + 1 }

func (r Roll) String() string { return fmt.Sprintf("%d%d", r/6+1, r.Black()) }

func parseRoll(text string) (Roll, error) {
	if len(text) != 2 || strings.Trim(text, "123456") != "" {
		return 0, fmt.Errorf("%q is not a roll; write the white die and then the black, from 11 to 66", text)
	}
	return RollOf(int(text[0]-'0'), int(text[1]-'0')), nil
}

// Span is how many rolls succeed, counting up from 11. It prints as "11-34",
// or as "--" when none does.
type Span uint8

// Holds reports whether the roll succeeds.
func (s Span) Holds(r Roll) bool { return uint8(r) < uint8(s) }

func (s Span) String() string {
	if s == 0 {
		return nobody
	}
	return "11-" + Roll(s-1).String()
}

// MarshalText prints the span.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a span.
func (s *Span) UnmarshalText(raw []byte) error {
	text := tidy(raw)
	if text == nobody {
		*s = 0
		return nil
	}
	last, ok := strings.CutPrefix(text, "11-")
	roll, err := parseRoll(last)
	if !ok || err != nil {
		return fmt.Errorf("%q is not a span of rolls; write one that starts at 11, such as 11-34, or -- for none", raw)
	}
	*s = Span(roll + 1)
	return nil
}

// RollChart gives an entry for every roll. It prints as "11-24 a, 25-66 b".
type RollChart[T comparable] [Rolls]T

// RollLine is a run of rolls with the same entry.
type RollLine[T comparable] = notation.Line[Roll, T]

// Lines returns the chart as it is printed.
func (c RollChart[T]) Lines() []RollLine[T] { return notation.Lines[Roll](c[:]) }

func (c RollChart[T]) MarshalText() ([]byte, error) { return notation.Format[Roll](c[:], ", "), nil }

// UnmarshalText reads a chart, which must cover each roll once and in order.
func (c *RollChart[T]) UnmarshalText(text []byte) error {
	return notation.ParseChart(c[:], text, ",", parseRoll)
}
