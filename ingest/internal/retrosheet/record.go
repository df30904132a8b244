package retrosheet

import (
	"iter"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/celltext"
)

// record is one line of an event file.
type record struct {
	line int
	text string
}

// records yields the lines that are not blank, whatever ends them, without the
// empty cells that a spreadsheet adds.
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
			raw = strings.TrimRight(strings.TrimSpace(raw), table.Separators+"\" \r\x1a")
			if raw != "" && !yield(record{line, raw}) {
				return
			}
		}
	}
}

// cut returns the record's type in small letters, its separator and the rest.
// The separator is a comma unless a spreadsheet saved the file.
func (r record) cut() (recordType string, separator byte, rest string) {
	for i := range len(r.text) {
		if c := r.text[i]; c == ',' || c == ';' || c == '\t' || c == '|' {
			return strings.ToLower(unquoted(r.text[:i])), c, r.text[i+1:]
		}
	}
	return strings.ToLower(r.text), ',', ""
}

// fields are a record's type and what follows. Those that it lacks are empty.
type fields [7]string

// split cuts a record into fields. Quotation marks are not trusted, since
// Retrosheet does not escape those within a name. Only a player's name and a
// play can hold the separator, and each takes what the other fields leave.
func (r record) split() (f fields) {
	recordType, separator, rest := r.cut()
	f[0] = recordType
	last := len(f) - 1
	if recordType == "start" || recordType == "sub" {
		for last = 5; last > 2; last-- {
			at := strings.LastIndexByte(rest, separator)
			f[last], rest = unquoted(rest[at+1:]), rest[:max(at, 0)]
		}
	}
	for i := 1; i < last; i++ {
		// Fields are so short that a plain loop beats strings.Cut.
		end := 0
		for end < len(rest) && rest[end] != separator {
			end++
		}
		f[i], rest = unquoted(rest[:end]), rest[min(end+1, len(rest)):]
	}
	f[last] = unquoted(rest)
	return f
}

func unquoted(field string) string {
	if field = strings.TrimSpace(field); field != "" && field[0] == '"' {
		return strings.TrimSpace(strings.TrimSuffix(field[1:], `"`))
	}
	return field
}

// number reads a whole number within bounds.
func number(text string, lowest, highest int) (int, bool) {
	n, ok := celltext.Whole(text)
	return n, ok && n >= lowest && n <= highest
}

// quote shows a piece of input in a message, cut short if it is long.
func quote(text string) string {
	const shown = 60
	if len(text) > shown {
		text = text[:shown] + "..."
	}
	return strconv.Quote(text)
}
