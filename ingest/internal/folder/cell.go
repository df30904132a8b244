package folder

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/celltext"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	countType     = reflect.TypeFor[bb.Count]()
	dateType      = reflect.TypeFor[bb.Date]()
	handType      = reflect.TypeFor[bb.Hand]()
	lineupType    = reflect.TypeFor[bb.Lineup]()
	positionType  = reflect.TypeFor[bb.Position]()
	positionsType = reflect.TypeFor[bb.Positions]()
	roleType      = reflect.TypeFor[bb.Role]()
	splitType     = reflect.TypeFor[bb.Split]()
)

const lineupSpots = 9

// bounds limits the plain numbers that are not counts.
var bounds = map[string][2]int{"month": {1, 12}, "slot": {0, lineupSpots}, "outs": {0, 2}, "innings": {1, longestGame}}

var (
	splits = []bb.Split{
		bb.SplitAll, bb.SplitVsLeft, bb.SplitVsRight, bb.SplitRunnersOn, bb.SplitScoringPosition,
		bb.SplitBench, bb.SplitEarly, bb.SplitLate, bb.SplitRelief,
	}
	// A spreadsheet saves true and false in its user's language.
	truths     = strings.Fields("true yes y 1 wahr vrai verdadero vero verdadeiro waar")
	falsehoods = strings.Fields("false no n 0 falsch faux falso onwaar")
)

// cellReader brings one file's cells back to the form in which they were written.
type cellReader struct {
	// commaGroups says that a comma in a number cannot be a decimal mark.
	commaGroups bool
	dates       dateStyle
}

func (r cellReader) read(c placedColumn, cell string) (string, error) {
	text := strings.TrimSpace(cell)
	if c.isText() {
		// Only guarded text keeps the spaces around it.
		if text = celltext.Unguard(cell); text == cell {
			text = celltext.Unguard(strings.TrimSpace(cell))
		}
	}
	if kind := c.typ.Kind(); text == "" && (c.key || kind == reflect.Int || kind == reflect.Bool) {
		return "", errors.New("this cell is empty; fill it in, or remove the row")
	}
	switch c.typ {
	case countType:
		text = r.plainDigits(text)
		return text, new(bb.Count).UnmarshalText([]byte(text))
	case dateType:
		return r.dates.read(text)
	case handType, positionType, positionsType:
		text = strings.ToUpper(text)
		return text, reflect.New(c.typ).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
	case lineupType:
		return text, checkLineup(text)
	case roleType:
		if text = strings.ToLower(text); text != string(bb.Batter) && text != string(bb.Pitcher) {
			return "", fmt.Errorf("%q is not a role; write batter or pitcher", text)
		}
	case splitType:
		if lower := strings.ToLower(text); slices.Contains(splits, bb.Split(lower)) {
			text = lower
		}
	}
	switch c.typ.Kind() {
	case reflect.Int:
		return r.readNumber(c.name, text)
	case reflect.Bool:
		return readTruth(text)
	}
	return text, nil
}

var commaGroups = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

// plainDigits undoes a spreadsheet's number format, where that has one meaning.
func (r cellReader) plainDigits(text string) string {
	if strings.Trim(text, "0123456789") == "" {
		return text
	}
	if r.commaGroups && commaGroups.MatchString(text) {
		return strings.ReplaceAll(text, ",", "")
	}
	if n, whole := celltext.Whole(text); whole {
		return strconv.Itoa(n)
	}
	return text
}

func (r cellReader) readNumber(name, text string) (string, error) {
	limits, bounded := bounds[name]
	if !bounded {
		limits = [2]int{0, bb.MaxCount}
	}
	n, err := strconv.Atoi(r.plainDigits(text))
	if err != nil || n < limits[0] || n > limits[1] {
		return "", fmt.Errorf("%q does not belong here; write a whole number from %d to %d", text, limits[0], limits[1])
	}
	// gocsv would read a leading zero as octal.
	return strconv.Itoa(n), nil
}

func readTruth(text string) (string, error) {
	word := strings.ToLower(text)
	if yes := slices.Contains(truths, word); yes || slices.Contains(falsehoods, word) {
		return strconv.FormatBool(yes), nil
	}
	return "", fmt.Errorf("%q does not belong here; write true or false", text)
}

func checkLineup(text string) error {
	var lineup bb.Lineup
	if err := lineup.UnmarshalText([]byte(text)); err != nil {
		return err
	}
	if len(lineup) != 0 && len(lineup) != lineupSpots {
		return fmt.Errorf("this lineup has %d players; list %d", len(lineup), lineupSpots)
	}
	return nil
}
