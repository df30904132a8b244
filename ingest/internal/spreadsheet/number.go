package spreadsheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/celltext"
)

// largestCount is above any career, and keeps sums within a bb.Count.
const largestCount = 100_000

var (
	thousands = regexp.MustCompile(`^([1-9]\d{0,2})[,. '’](\d{3})([.,]\d{1,2})?$`)
	// excelDate matches 8-May, Jul-89, 06. Jan, 2/3/2024 and 2024-05-08.
	excelDate = regexp.MustCompile(`(?i)^(?:(\d\d?)[-. /]+(` + months + `)[a-z]*(?:[-. /]+\d+)?|(` + months + `)[a-z]*[-. /]+(\d\d?)|(\d\d?)[/.](\d\d?)[/.]\d{4}|(\d{4})-(\d\d)-(\d\d))(?:[ T]00:00.*)?$`)
)

const months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"

// looksNumeric is a quick test that is true of numbers in any notation.
func looksNumeric(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && strings.Trim(cell, "0123456789.,-+%/ ") == ""
}

// isBlank is true of the ways in which people and programs write nothing.
func isBlank(cell string) bool { return strings.Trim(cell, "-–—. ") == "" }

// isUnknown is true of a cell that says that the figure is missing.
func isUnknown(cell string) bool {
	switch strings.ToLower(cell) {
	case "na", "n/a", "nan", "null", "none", "?", "unknown", "#n/a":
		return true
	}
	return false
}

// plainNumber removes what keeps a number as text and
// the star that marks a league leader.
func plainNumber(cell string) string {
	if looksNumeric(cell) {
		return cell
	}
	return strings.Trim(celltext.Bare(cell), "* ")
}

// isFraction is true of a number that is not whole. 1,457 and 12.345 may be
// thousands, but no count reaches 25,000.
func isFraction(cell string) bool {
	if !strings.ContainsAny(cell, ".,") {
		return false
	}
	value, ok := celltext.Decimal(cell)
	return ok && math.Abs(value-math.Round(value)) > 1e-6 && (value >= 25 || !thousands.MatchString(cell))
}

// parseCount reads a whole number. 1.000 is a thousand, unless the column is
// known to have decimals.
func parseCount(cell string, decimal bool) (int, error) {
	number := plainNumber(cell)
	if n, err := strconv.Atoi(number); err == nil && n >= 0 && n <= largestCount {
		return n, nil
	}
	if parts := thousands.FindStringSubmatch(number); parts != nil && !decimal {
		number = parts[1] + parts[2] + parts[3]
	}
	value, ok := celltext.Decimal(number)
	switch {
	case !ok:
		return 0, fmt.Errorf("%q is not a number", cell)
	case value < 0:
		return 0, fmt.Errorf("%s is negative, which a count cannot be", cell)
	case value > largestCount:
		return 0, fmt.Errorf("%s is too large for a season", cell)
	case math.Abs(value-math.Round(value)) > 1e-6:
		return 0, fmt.Errorf("%s is not a whole number", cell)
	}
	return int(math.Round(value)), nil
}

// parseInnings returns outs.
func parseInnings(cell string) (int, error) {
	// In Japan, 5+ is five innings and a batter who was not retired.
	number := strings.TrimSuffix(plainNumber(cell), "+")
	if number == "" {
		return 0, nil
	}
	if parts := thousands.FindStringSubmatch(number); parts != nil && parts[3] != "" {
		number = parts[1] + parts[2] + parts[3]
	}
	if outs, ok := celltext.Innings(number); ok && outs <= 3*largestCount {
		return outs, nil
	}
	if value, ok := celltext.Decimal(number); ok && value >= 0 && value <= largestCount {
		return 0, fmt.Errorf("%s innings is not a whole number of outs", cell)
	}
	return 0, fmt.Errorf("%q is not a number of innings", cell)
}

// parseThirds reads the column that follows whole innings.
func parseThirds(cell string) (int, error) {
	if isBlank(cell) {
		return 0, nil
	}
	outs, err := parseInnings(cell)
	switch {
	case err == nil && outs < 3:
		return outs, nil
	case err == nil && (outs == 3 || outs == 6):
		return outs / 3, nil
	}
	return 0, fmt.Errorf("%q is not a part of an inning", cell)
}

// parsePair reads two counts such as 12-15.
func parsePair(cell string) (first, second int, err error) {
	a, b, found := strings.Cut(strings.NewReplacer("–", "-", "/", "-", " ", "").Replace(cell), "-")
	if !found {
		return 0, 0, fmt.Errorf("%q is not two numbers with a dash between", cell)
	}
	first, errFirst := parseCount(a, false)
	second, errSecond := parseCount(b, false)
	return first, second, errors.Join(errFirst, errSecond)
}

// parseRate reports false for what is not a rate, such as inf or #DIV/0!.
// Those are what a player with no at-bats or no outs really has.
func parseRate(cell string) (float64, bool) {
	number, percent := strings.CutSuffix(plainNumber(cell), "%")
	value, ok := celltext.Decimal(strings.TrimSpace(number))
	if percent {
		value /= 100
	}
	return value, ok && value >= 0 && value <= largestCount
}
