package retrosheet

import (
	"iter"
	"strconv"
	"strings"
)

// record is one line of a file.
type record struct {
	line int
	text string
}

// records yields the lines that are not blank, whatever ends them.
func records(text string) iter.Seq[record] {
	end := "\n"
	if !strings.Contains(text, end) {
		end = "\r"
	}
	return func(yield func(record) bool) {
		line := 0
		for raw := range strings.SplitSeq(text, end) {
			line++
			// Old files end with the DOS end-of-file mark.
			raw = strings.TrimSpace(strings.TrimSuffix(raw, "\x1a"))
			if strings.TrimLeft(raw, ",") != "" && !yield(record{line, raw}) {
				return
			}
		}
	}
}

// fields are a record's first fields. No record that we read has more, and
// those that it lacks are empty.
type fields [7]string

// split cuts a record at the commas outside quotes. Retrosheet does not
// escape a quote within a name, which encoding/csv would refuse.
func (r record) split() (f fields, surplus string) {
	rest := r.text
	for i := 0; i < len(f) && rest != ""; i++ {
		if rest[0] == '"' {
			f[i], rest, _ = strings.Cut(rest[1:], `",`)
			f[i] = strings.TrimSuffix(f[i], `"`)
		} else {
			// Fields are so short that a plain loop beats strings.Cut.
			end := 0
			for end < len(rest) && rest[end] != ',' {
				end++
			}
			f[i], rest = rest[:end], rest[min(end+1, len(rest)):]
		}
		f[i] = strings.TrimSpace(f[i])
	}
	return f, strings.Trim(rest, ", ")
}

// number reads a whole number within bounds.
func number(text string, lowest, highest int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= lowest && n <= highest
}

// quote shows a piece of input in a message, cut short if it is long.
func quote(text string) string {
	const shown = 60
	if len(text) > shown {
		text = text[:shown] + "..."
	}
	return strconv.Quote(text)
}
