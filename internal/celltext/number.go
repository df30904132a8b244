package celltext

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	decimal = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,3})?$`)
	// spacedThousands matches 1 457 and 1'457.
	spacedThousands = regexp.MustCompile(`^[1-9]\d{0,2}([ '’\x{a0}\x{202f}]\d{3})+([.,]\d+)?$`)
	// oneOrThousand matches 1.000 and 12,000, whose meaning depends on the country.
	oneOrThousand = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]000$`)

	noSpacing = strings.NewReplacer(" ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "")
)

// Bare removes what keeps a number as text in a spreadsheet, as in '12 or
// ="12", and gives wide digits and the minus sign their plain forms.
func Bare(cell string) string {
	return strings.Trim(strings.TrimSpace(strings.ReplaceAll(width.Fold.String(cell), "−", "-")), `'="`)
}

// Decimal reads a number however a spreadsheet shows it: 2.5, 2,5, 2.50E+00 or
// 1 457. A comma or a point is always the decimal mark.
func Decimal(cell string) (value float64, ok bool) {
	if cell = Bare(cell); spacedThousands.MatchString(cell) {
		cell = noSpacing.Replace(cell)
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || !decimal.MatchString(cell) {
		return 0, false
	}
	return value, true
}

// Whole reads a [Decimal] that is a whole number, such as 10, -3, 010, 10.0 or
// 1.0E+01. It refuses 1,000 and 1.000, which may be one or a thousand.
func Whole(cell string) (n int, ok bool) {
	if n, err := strconv.ParseInt(cell, 10, 32); err == nil {
		return int(n), true
	}
	value, ok := Decimal(cell)
	if !ok || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 || oneOrThousand.MatchString(Bare(cell)) {
		return 0, false
	}
	return int(value), true
}
