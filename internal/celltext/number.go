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
	thirds        = regexp.MustCompile(`^(\d*?)[ +-]*([012])/3$`)

	plainSigns = strings.NewReplacer("−", "-", "⁄", "/", "⅓", " 1/3", "⅔", " 2/3")
	noSpacing  = strings.NewReplacer(" ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "")
)

// Bare removes what keeps a number as text in a spreadsheet, as in '12 or
// ="12", and gives wide digits, thirds and the minus sign their plain forms.
func Bare(cell string) string {
	return strings.Trim(strings.TrimSpace(plainSigns.Replace(width.Fold.String(cell))), `'="`)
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

// Innings reads 6.1, 6.33 or 6 1/3 as outs. The scorer's .1 and .2 never clash
// with the decimal .3 and .7, so each cell can be read alone.
func Innings(cell string) (outs int, ok bool) {
	cell = thirds.ReplaceAllString(Bare(cell), "$1.$2")
	value, ok := Decimal(strings.Replace(cell, " .", ".", 1))
	if !ok || value < 0 || value > math.MaxInt32/3 {
		return 0, false
	}
	whole, part := math.Modf(value + 1e-4)
	switch hundredths := int(part * 100); hundredths {
	case 0:
		return 3 * int(whole), true
	case 10, 30, 33, 34:
		return 3*int(whole) + 1, true
	case 20, 60, 66, 67, 70:
		return 3*int(whole) + 2, true
	}
	return 0, false
}
