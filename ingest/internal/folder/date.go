package folder

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/waxpack/waxpack/internal/celltext"
)

// dateStyle is what a table shows about how a spreadsheet rewrote its dates.
type dateStyle struct {
	// dayFirst and monthFirst say that some date can be read only that way.
	dayFirst, monthFirst bool
	// year is the season's, which gives a two-digit year its century.
	year int
}

var (
	timeOfDay = regexp.MustCompile(`[ T]\d{1,2}:\d\d(:\d\d(\.0+)?)?( ?[AP]M|Z)?$`)
	yearLast  = regexp.MustCompile(`^(\d{1,2})[-/.](\d{1,2})[-/.](\d\d|\d{4})$`)
	// plainLayouts cannot be taken for one another.
	plainLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2-Jan-2006", "2-Jan-06", "2 Jan 2006", "2 January 2006",
		"Jan 2, 2006", "January 2, 2006", "Monday, January 2, 2006",
	}
)

const monthsInYear = 12

// splitYearLast cuts a date such as 4/9/96, whose day and month may be either way round.
func splitYearLast(text string) (a, b int, year string, ok bool) {
	parts := yearLast.FindStringSubmatch(timeOfDay.ReplaceAllString(text, ""))
	if parts == nil {
		return 0, 0, "", false
	}
	a, _ = strconv.Atoi(parts[1])
	b, _ = strconv.Atoi(parts[2])
	return a, b, parts[3], true
}

func (sh *sheet) dateStyle(columns []placedColumn, year int) dateStyle {
	style := dateStyle{year: year}
	for _, c := range columns {
		if c.typ != dateType {
			continue
		}
		for _, r := range sh.rows {
			a, b, _, _ := splitYearLast(strings.TrimSpace(r.Cell(c.index)))
			style.dayFirst = style.dayFirst || a > monthsInYear
			style.monthFirst = style.monthFirst || b > monthsInYear
		}
	}
	return style
}

// read returns a date as year-month-day.
func (s dateStyle) read(cell string) (string, error) {
	if cell == "" {
		return "", nil
	}
	const fix = "write it as year-month-day, such as 1996-04-09"
	// A cell that lost its date format shows the days since the end of 1899.
	if days, whole := celltext.Whole(cell); whole {
		if date := time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC); date.Year() == s.year {
			return date.Format(time.DateOnly), nil
		}
	}
	text, layouts := timeOfDay.ReplaceAllString(cell, ""), plainLayouts
	if month, day, year, ok := splitYearLast(cell); ok {
		if s.dayFirst == s.monthFirst && month != day {
			return "", fmt.Errorf("the table's dates do not show whether %q has the day or the month first; %s", cell, fix)
		}
		if s.dayFirst {
			month, day = day, month
		}
		text, layouts = fmt.Sprintf("%d/%d/%s", month, day, year), []string{"1/2/2006", "1/2/06"}
	}
	for _, layout := range layouts {
		date, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		if !strings.Contains(layout, "2006") {
			if s.year == 0 || date.Year()%100 != s.year%100 {
				return "", fmt.Errorf("%q does not give its century; %s", cell, fix)
			}
			date = date.AddDate(s.year-date.Year(), 0, 0)
		}
		return date.Format(time.DateOnly), nil
	}
	return "", fmt.Errorf("%q is not a date; %s", cell, fix)
}
