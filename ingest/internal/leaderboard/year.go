package leaderboard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// keepYear drops the rows of other seasons, and reports whether a column gave their years.
func (t *board) keepYear(year int) (dated bool) {
	seen, last := map[int]bool{}, slices.Index(t.columnNames(), "endyear")
	for _, row := range t.Rows {
		if end, known, _ := row.Figure(last); known && row.Year != 0 && int(end) != row.Year {
			t.report(schemas.Error, fmt.Sprintf("its figures are added up from %d to %.0f", row.Year, end), "export one season, or split the table by year")
			return false
		}
		seen[row.Year] = true
	}
	delete(seen, 0)
	listed := lists.Join(slices.Sorted(maps.Keys(seen)), ", ")
	switch {
	case year == 0 && len(seen) > 1:
		t.report(schemas.Error, "the table holds several seasons: "+listed, "choose one with --year")
	case year == 0:
	case seen[year]:
		t.Rows = slices.DeleteFunc(t.Rows, func(row spreadsheet.ListedRow) bool { return cmp.Or(row.Year, year) != year })
	case len(seen) > 0:
		t.report(schemas.Error, fmt.Sprintf("the table is for %s, and the season is %d", listed, year), fmt.Sprintf("give the table for %d", year))
	case t.Year != 0 && t.Year != year:
		t.report(schemas.Error, fmt.Sprintf("its name or title says %d, and the season is %d", t.Year, year), fmt.Sprintf("give the table for %d, or correct the name", year))
	}
	return len(seen) > 0
}

const (
	// leastAgreement is the share of rows that must have the season's club. In
	// 2022's tables about seven in ten have that of 2021 or 2023.
	leastAgreement = 0.87
	// leastSameAge allows for a site that takes ages half a year from 30 June.
	leastSameAge = 0.3
	// leastMatched is the share of rows that must be players of a season larger than the table.
	leastMatched = 0.25
	// leastRows are needed to judge by any of these shares.
	leastRows = 20
)

// checkYear judges a table with no column of years by its players, their
// clubs and ages. One whose name gives the right year is read all the same.
func (t *board) checkYear(m *matching, year int, dated bool) {
	var doubt string
	switch matched := m.matched(); {
	case dated:
	case m.clubs.checked >= leastRows && !m.clubs.reaches(leastAgreement):
		doubt = fmt.Sprintf("%d of %d players are with other clubs than in the season", m.clubs.checked-m.clubs.agreeing, m.clubs.checked)
	case m.ages.checked >= leastRows && !m.ages.reaches(leastSameAge):
		doubt = fmt.Sprintf("%d of %d players have other ages than in the season", m.ages.checked-m.ages.agreeing, m.ages.checked)
	case len(t.Rows) >= leastRows && len(m.everyone) > len(t.Rows) && float64(matched) < leastMatched*float64(len(t.Rows)):
		doubt = fmt.Sprintf("only %d of its %d rows are players of the season", matched, len(t.Rows))
	}
	switch {
	case doubt == "":
	case t.Year == 0 && year != 0:
		t.report(schemas.Error, "the table seems to be of another year, since "+doubt, fmt.Sprintf("give the table for %d; if this is it, put %[1]d in the file's name", year))
	default:
		t.report(schemas.Warning, "the table may be of another year, since "+doubt, "check which season it was exported for")
	}
}
