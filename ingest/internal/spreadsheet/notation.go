package spreadsheet

import (
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/schemas"
)

// findNotation looks down the columns to see how their numbers are written,
// before any is read.
func (s *scan) findNotation() {
	var fractional, shares []field
	notThirds := func(cell string) bool { _, err := parseInnings(cell); return err != nil && isFraction(cell) }
	for _, f := range s.figures {
		column := s.columns[f]
		switch {
		case forms[f] == rateForm, forms[f] == percentForm:
			s.precision[f] = s.precisionOf(f)
		case forms[f] == inningsForm:
			// One stray 10.5 is a typing error. Among real decimals, half are not thirds.
			odd := s.cellsWhere(f, notThirds)
			s.decimal[f] = odd > 1 && 5*odd > len(s.rows)
		case forms[f] == countForm && s.most(column, isFraction):
			if s.cellsWhere(f, func(cell string) bool { value, _ := parseRate(cell); return value > 1 }) == 0 {
				shares = append(shares, f)
			} else {
				fractional = append(fractional, f)
			}
		default:
			// Where every count has three decimals, 1.000 is not a thousand.
			s.decimal[f] = s.cellsWhere(f, func(cell string) bool {
				return looksNumeric(cell) && !strings.HasSuffix(cell, ".000") && !strings.HasSuffix(cell, ",000")
			}) == 0
		}
	}
	s.rounded = len(fractional) > 1 || len(fractional) == 1 && s.cellsWhere(fractional[0], isFraction) > 1
	if s.rounded {
		// A projection's innings are decimals, unless all could be thirds.
		s.decimal["ip"] = s.cellsWhere("ip", notThirds) > 0
	}
	if s.rounded || s.decimal["ip"] {
		s.report(schemas.Note, 0, "", "the counts have fractions, as a projection's do, and were rounded", "")
	}
	for _, f := range shares {
		if !s.rounded && s.cellsWhere(f, isFraction) > 1 {
			s.report(schemas.Warning, 0, f, "it holds rates, not counts of "+string(f)+", and was not used", "")
			s.figures = slices.DeleteFunc(s.figures, func(other field) bool { return other == f })
		}
	}
}

func (s *scan) cellsWhere(f field, holds func(cell string) bool) (n int) {
	for _, row := range s.rows {
		if holds(s.cell(row, f)) {
			n++
		}
	}
	return n
}

// precisionOf is the value of the last digit in a column of rates.
func (s *scan) precisionOf(f field) float64 {
	const mostDigits, wholePercent = 3, 0.01
	if forms[f] == percentForm {
		return wholePercent / 2
	}
	digits := 0
	for _, row := range s.rows {
		if cell := s.cell(row, f); strings.ContainsAny(cell, ".,") {
			digits = max(digits, len(cell)-1-strings.LastIndexAny(cell, ".,"))
		}
	}
	return math.Pow10(-min(digits, mostDigits))
}

// scalePercents tells 13.3 from 0.133 where the cells have no % sign.
func (s *scan) scalePercents() {
	for _, f := range s.figures {
		if forms[f] != percentForm || !slices.ContainsFunc(s.records, func(r *record) bool { return r.rates[f] > 1 }) ||
			slices.ContainsFunc(s.rows, func(row grid.Row) bool { return strings.HasSuffix(s.cell(row, f), "%") }) {
			continue
		}
		for _, r := range s.records {
			if _, known := r.rates[f]; known {
				r.rates[f] /= 100
			}
		}
	}
}
