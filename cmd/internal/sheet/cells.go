package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/waxpack/waxpack/internal/celltext"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// mostWhole is far past any score or salary, and keeps sums from overflowing.
const mostWhole = 999_999

// Whole reads a count or a sum of dollars. An empty cell, a dash or n/a is unknown.
func (t *Table) Whole(row Row, c Column) bb.Count {
	text := t.Text(row, c)
	if strings.Trim(text, "-–—$ ") == "" || strings.EqualFold(text, "n/a") {
		return bb.Count{}
	}
	n, ok := celltext.Whole(strings.Trim(celltext.Bare(text), "$ "))
	if !ok || n < 0 || n > mostWhole {
		t.Fail(row, c, fmt.Sprintf("%q is not a whole number from 0 to %d", text, mostWhole), "write one, such as 12")
		return bb.Count{}
	}
	return bb.Known(n)
}

var (
	plainDates = []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "Jan 2, 2006", "January 2, 2006", "Jan 2 2006", "January 2 2006",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Monday, January 2, 2006", "2.1.2006", "2.1.06"}
	monthFirst = []string{"1/2/2006", "1/2/06", "1-2-2006"}
	dayFirst   = []string{"2/1/2006", "2/1/06", "2-1-2006"}
	dayNumber  = regexp.MustCompile(`^\d{5}$`)
	timeOfDay  = regexp.MustCompile(`[ T]\d{1,2}:\d\d.*$`)
)

func parseDate(text string, layouts []string) bb.Date {
	text = timeOfDay.ReplaceAllString(strings.TrimPrefix(text, "'"), "")
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return bb.DateOf(t.Date())
		}
	}
	return 0
}

// Dates reads a column of dates, one for each row, where an empty cell is
// unknown. The whole column settles whether 4/5/1996 has the month first.
func (t *Table) Dates(c Column) []bb.Date {
	return t.DatesExpecting(c, func(Row) bb.Date { return 0 })
}

// DatesExpecting also lets a row settle it, if one way of reading it gives the date that is expected there.
func (t *Table) DatesExpecting(c Column, expected func(Row) bb.Date) []bb.Date {
	var byMonth, byDay bool
	for _, row := range t.Rows {
		month, day := parseDate(t.Text(row, c), monthFirst), parseDate(t.Text(row, c), dayFirst)
		switch {
		case month == day:
		case month == 0 || day != 0 && day == expected(row):
			byDay = true
		case day == 0 || month == expected(row):
			byMonth = true
		}
	}
	dates := make([]bb.Date, len(t.Rows))
	for i, row := range t.Rows {
		const fix = "write it as year-month-day, such as 1996-04-05"
		text := t.Text(row, c)
		month, day := parseDate(text, monthFirst), parseDate(text, dayFirst)
		switch dates[i] = parseDate(text, plainDates); {
		case text == "" || dates[i] != 0:
		case dayNumber.MatchString(text):
			t.Fail(row, c, fmt.Sprintf("%q is a spreadsheet's number for a date", text), "format the column as dates, and save it again")
		case month == 0 && day == 0:
			t.Fail(row, c, fmt.Sprintf("%q is not a date", text), fix)
		case month != day && byMonth == byDay:
			t.Fail(row, c, fmt.Sprintf("%q may have the day or the month first", text), fix)
		case byDay:
			dates[i] = day
		default:
			dates[i] = month
		}
	}
	return dates
}
