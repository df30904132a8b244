package dynasty

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// UseKind is the kind of limit on a player's use.
type UseKind uint8

// The kinds of limit.
const (
	FullTime UseKind = iota
	CallUp
	Utility
	SpotStarter
)

// Use limits a player's season. It prints as "full", "20%", "55 vs LH, 114 vs RH" or "12 GS".
type Use struct {
	Kind UseKind
	// Limit is a call-up's percentage of the season, or a spot starter's starts.
	Limit int16
	// AtBats is a utility player's, by the pitcher's arm.
	AtBats [2]int16
}

func (u Use) String() string {
	switch u.Kind {
	case CallUp:
		return fmt.Sprintf("%d%%", u.Limit)
	case Utility:
		return fmt.Sprintf("%d vs LH, %d vs RH", u.AtBats[0], u.AtBats[1])
	case SpotStarter:
		return fmt.Sprintf("%d GS", u.Limit)
	}
	return "full"
}

func (u Use) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

var usePattern = regexp.MustCompile(`^(?:full|(100|\d\d?)%|(\d{1,3})gs|(\d{1,4})vslh,(\d{1,4})vsrh)$`)

func (u *Use) UnmarshalText(text []byte) error {
	parts := usePattern.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(string(text)), "")))
	switch {
	case parts == nil:
		return fmt.Errorf("%q is not a use limit; write full, or one such as 20%%, 12 GS or 55 vs LH, 114 vs RH", text)
	case parts[1] != "":
		*u = Use{Kind: CallUp, Limit: digits(parts[1])}
	case parts[2] != "":
		*u = Use{Kind: SpotStarter, Limit: digits(parts[2])}
	case parts[3] != "":
		*u = Use{Kind: Utility, AtBats: [2]int16{digits(parts[3]), digits(parts[4])}}
	default:
		*u = Use{}
	}
	return nil
}

// digits reads what a pattern has already matched as at most four digits.
func digits(text string) int16 {
	n, _ := strconv.Atoi(text)
	return int16(n)
}
