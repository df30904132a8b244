package boxseat

import (
	"encoding"
	"fmt"
	"strings"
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

type chartEntry interface {
	comparable
	fmt.Stringer
}

// RollChart gives an entry for every roll. It prints as "11-24 a, 25-66 b".
type RollChart[T chartEntry] [Rolls]T

// RollLine is a run of rolls with the same entry.
type RollLine[T chartEntry] struct {
	From, To Roll
	Entry    T
}

// Lines returns the chart as it is printed.
func (c RollChart[T]) Lines() []RollLine[T] {
	var lines []RollLine[T]
	for i, entry := range c {
		if i == 0 || entry != c[i-1] {
			lines = append(lines, RollLine[T]{From: Roll(i), Entry: entry})
		}
		lines[len(lines)-1].To = Roll(i)
	}
	return lines
}

// MarshalText prints the chart on one line.
func (c RollChart[T]) MarshalText() ([]byte, error) {
	var lines []string
	for _, line := range c.Lines() {
		rolls := line.From.String()
		if line.To > line.From {
			rolls += "-" + line.To.String()
		}
		lines = append(lines, rolls+" "+line.Entry.String())
	}
	return []byte(strings.Join(lines, ", ")), nil
}

// UnmarshalText reads a chart, which must cover each roll once and in order.
func (c *RollChart[T]) UnmarshalText(text []byte) error {
	next := Roll(0)
	for line := range strings.SplitSeq(string(text), ",") {
		rolls, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		first, last, ranged := strings.Cut(rolls, "-")
		if !ranged {
			last = first
		}
		from, err := parseRoll(first)
		if err != nil {
			return err
		}
		to, err := parseRoll(last)
		if err != nil {
			return err
		}
		if from != next || to < from {
			return fmt.Errorf("the rolls %s are out of order; list each roll from 11 to 66 once", rolls)
		}
		var entry T
		if err := any(&entry).(encoding.TextUnmarshaler).UnmarshalText([]byte(strings.TrimSpace(name))); err != nil {
			return err
		}
		for ; next <= to; next++ {
			c[next] = entry
		}
	}
	if next < Rolls {
		return fmt.Errorf("the rolls from %s on have no entry; list each roll from 11 to 66 once", next)
	}
	return nil
}
