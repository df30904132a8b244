// Package celltext reads the numbers that a spreadsheet writes, and keeps text
// in a CSV cell from being run as a formula, or turned into a number or a date,
// by the spreadsheet that opens it.
package celltext

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

const mark = "'"

var (
	// A spreadsheet gives back a whole number unchanged up to 11 digits.
	plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
	converted   = regexp.MustCompile(`(?i)^(` +
		`[$(.]?\d[\d\s.,/:%)+-]*(e[+-]?\d+|[ap]m)?` +
		`|(\d{1,2}[ -]?)?(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)[ -]?\d{1,4}` +
		`|\d{1,2}[ -]?(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)` +
		`|true|false)$`)
)

// Guard puts an apostrophe before text that a spreadsheet would change, such
// as =1+1 or 007. Other text is returned as it is.
func Guard(text string) string {
	if atRisk(text) {
		return mark + text
	}
	return text
}

// Unguard undoes [Guard]. It leaves an apostrophe that Guard would not have added.
func Unguard(cell string) string {
	if text, marked := strings.CutPrefix(cell, mark); marked && atRisk(text) {
		return text
	}
	return cell
}

// Writer is a CSV writer that guards the cells of its text columns.
type Writer struct {
	*csv.Writer
	isText func(column int) bool
	// guarded remembers each text's cell, since ids come up thousands of times.
	guarded map[string]string
}

// NewWriter is told which columns hold text.
func NewWriter(w io.Writer, isText func(column int) bool) Writer {
	return Writer{csv.NewWriter(w), isText, map[string]string{}}
}

// Write guards a row's cells in place, and writes them.
func (w Writer) Write(row []string) error {
	for i, text := range row {
		if w.isText(i) {
			if w.guarded[text] == "" {
				w.guarded[text] = Guard(text)
			}
			row[i] = w.guarded[text]
		}
	}
	return w.Writer.Write(row)
}

// atRisk looks past apostrophes, so that text which only looks guarded is
// guarded again and comes back whole.
func atRisk(text string) bool {
	text = strings.TrimLeft(text, mark)
	switch {
	case text == "":
		return false
	case strings.ContainsAny(text[:1], "=+-@"), text != strings.TrimSpace(text):
		return true
	}
	return converted.MatchString(text) && !plainNumber.MatchString(text)
}
