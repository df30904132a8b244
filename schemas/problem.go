package schemas

import (
	"fmt"
	"strings"
)

// Severity says whether a problem stops the work.
type Severity string

// The severities. A note only tells how the input was read.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Problem is one thing to tell a user about his input.
type Problem struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file,omitempty"`
	Sheet    string   `json:"sheet,omitempty"`
	// Row counts from 1, as an editor or a spreadsheet shows it.
	Row     int    `json:"row,omitempty"`
	Column  string `json:"column,omitempty"`
	Message string `json:"message"`
	// Fix says what to do about it.
	Fix string `json:"fix,omitempty"`
	// FromTables marks what was found in the season's own tables, not in the
	// files behind them. Reading a season folder looks for it afresh.
	FromTables bool `json:"from_tables,omitempty"`
}

// Error gives the place, the message and the fix on one line.
func (p Problem) Error() string {
	var place []string
	if p.File != "" {
		place = append(place, p.File)
	}
	if p.Sheet != "" {
		place = append(place, fmt.Sprintf("sheet %q", p.Sheet))
	}
	if p.Row > 0 {
		place = append(place, fmt.Sprintf("row %d", p.Row))
	}
	if p.Column != "" {
		place = append(place, "column "+p.Column)
	}
	text := p.Message
	if len(place) > 0 {
		text = strings.Join(place, ", ") + ": " + text
	}
	if p.Fix != "" {
		text += "; " + p.Fix
	}
	return text
}

// Problems is everything that a reader found, in the order it was found.
type Problems []Problem

// problemsShown keeps a file that is wrong on every row from filling the screen.
const problemsShown = 20

// Err returns the errors among the problems, or nil when there are none.
func (ps Problems) Err() error {
	var errs Problems
	for _, p := range ps {
		if p.Severity == Error {
			errs = append(errs, p)
		}
	}
	if errs == nil {
		return nil
	}
	return errs
}

// Error lists the first problems, one to a line.
func (ps Problems) Error() string {
	var lines []string
	for _, p := range ps[:min(len(ps), problemsShown)] {
		lines = append(lines, p.Error())
	}
	if len(ps) > problemsShown {
		lines = append(lines, fmt.Sprintf("and %d more", len(ps)-problemsShown))
	}
	return strings.Join(lines, "\n")
}
