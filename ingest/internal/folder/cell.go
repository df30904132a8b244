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

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	countType     = reflect.TypeFor[bb.Count]()
	dateType      = reflect.TypeFor[bb.Date]()
	handType      = reflect.TypeFor[bb.Hand]()
	lineupType    = reflect.TypeFor[bb.Lineup]()
	playKindType  = reflect.TypeFor[schemas.PlayKind]()
	pointsType    = reflect.TypeFor[schemas.Points]()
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
	ids         listedIDs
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
		count, err := r.count(text)
		return count.String(), err
	case dateType:
		return r.dates.read(text)
	case handType, positionType, positionsType:
		text = strings.ToUpper(text)
		return text, reflect.New(c.typ).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
	case pointsType:
		return r.readPoints(text)
	case lineupType:
		return r.readLineup(text)
	case roleType:
		if text = strings.ToLower(text); text != string(bb.Batter) && text != string(bb.Pitcher) {
			return "", fmt.Errorf("%q is not a role; write batter or pitcher", text)
		}
	case playKindType:
		text = strings.ToLower(text)
	case splitType:
		if lower := strings.ToLower(text); slices.Contains(splits, bb.Split(lower)) {
			text = lower
		}
	}
	switch c.typ.Kind() {
	case reflect.String:
		return r.ids.spelling(c.typ, text), nil
	case reflect.Int:
		return r.readNumber(c.name, text)
	case reflect.Float64:
		value, ok := celltext.Decimal(text)
		if !ok {
			return "", fmt.Errorf("%q does not belong here; write a number", text)
		}
		return strconv.FormatFloat(value, 'f', -1, 64), nil
	case reflect.Bool:
		return readTruth(text)
	}
	return text, nil
}

var commaGroups = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

func (r cellReader) count(text string) (bb.Count, error) {
	if r.commaGroups && strings.Contains(text, ",") && commaGroups.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	return table.Count(text)
}

func (r cellReader) readNumber(name, text string) (string, error) {
	limits, bounded := bounds[name]
	if !bounded {
		limits = [2]int{0, bb.MaxCount}
	}
	n, _ := r.count(text)
	if !n.IsKnown() || n.Int() < limits[0] || n.Int() > limits[1] {
		return "", fmt.Errorf("%q does not belong here; write a whole number from %d to %d", text, limits[0], limits[1])
	}
	// gocsv would read a leading zero as octal.
	return n.String(), nil
}

func (r cellReader) readPoints(text string) (string, error) {
	size, negative := strings.CutPrefix(strings.Replace(text, "\u2212", "-", 1), "-")
	n, _ := r.count(size)
	if !n.IsKnown() || n.Int() > int(schemas.MostPoints) {
		return "", fmt.Errorf("%q does not belong here; write a whole number from -%d to %[2]d", text, schemas.MostPoints)
	}
	if negative {
		return strconv.Itoa(-n.Int()), nil
	}
	return n.String(), nil
}

func readTruth(text string) (string, error) {
	word := strings.ToLower(text)
	if yes := slices.Contains(truths, word); yes || slices.Contains(falsehoods, word) {
		return strconv.FormatBool(yes), nil
	}
	return "", fmt.Errorf("%q does not belong here; write true or false", text)
}

// lineupPosition matches the end of one spot in a lineup.
var lineupPosition = regexp.MustCompile(`:\w+\s*(,|$)`)

func (r cellReader) readLineup(text string) (string, error) {
	var lineup bb.Lineup
	if err := lineup.UnmarshalText([]byte(lineupPosition.ReplaceAllStringFunc(text, strings.ToUpper))); err != nil {
		return "", err
	}
	if len(lineup) != 0 && len(lineup) != lineupSpots {
		return "", fmt.Errorf("this lineup has %d players; list %d", len(lineup), lineupSpots)
	}
	for i, spot := range lineup {
		lineup[i].Player = bb.PlayerID(r.ids.spelling(reflect.TypeOf(spot.Player), string(spot.Player)))
	}
	written, err := lineup.MarshalText()
	return string(written), err
}
