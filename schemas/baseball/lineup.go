package baseball

import (
	"fmt"
	"slices"
	"strings"
)

// Spot is one place in a batting order.
type Spot struct {
	Player   PlayerID
	Position Position
}

// Lineup is a batting order. As text it is "boggw001:3B, giraj001:C, ...".
type Lineup []Spot

// An id may hold any character, so the separator is escaped inside one.
var (
	escapeID   = strings.NewReplacer("%", "%25", ",", "%2C")
	unescapeID = strings.NewReplacer("%25", "%", "%2C", ",")
)

// MarshalText writes the batting order on one line.
func (l Lineup) MarshalText() ([]byte, error) {
	spots := make([]string, len(l))
	for i, spot := range l {
		spots[i] = escapeID.Replace(string(spot.Player)) + ":" + spot.Position.String()
	}
	return []byte(strings.Join(spots, ", ")), nil
}

// UnmarshalText reads a batting order.
func (l *Lineup) UnmarshalText(text []byte) error {
	*l = nil
	for entry := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' }) {
		entry = strings.TrimSpace(entry)
		colon := strings.LastIndexByte(entry, ':')
		if colon < 1 {
			return fmt.Errorf("%q is not a place in a lineup; write the player's id and position, as in jeted001:SS", entry)
		}
		spot := Spot{Player: PlayerID(unescapeID.Replace(entry[:colon]))}
		if err := spot.Position.UnmarshalText([]byte(entry[colon+1:])); err != nil {
			return err
		}
		*l = append(*l, spot)
	}
	return nil
}

// CheckWith says why the lineup cannot take the field behind the pitcher. The
// message completes a sentence that starts "the lineup".
func (l Lineup) CheckWith(pitcher PlayerID) error {
	if len(l) != 9 {
		return fmt.Errorf("has %d batters and needs 9", len(l))
	}
	var filled [OF + 1]bool
	for i, spot := range l {
		switch {
		case spot.Position == NoPosition || spot.Position >= OF || filled[spot.Position]:
			return fmt.Errorf("has %s at %q, which is taken or is not a place on the field", spot.Player, spot.Position)
		case slices.ContainsFunc(l[:i], func(s Spot) bool { return s.Player == spot.Player }):
			return fmt.Errorf("has %s twice", spot.Player)
		case spot.Position == P && spot.Player != pitcher:
			return fmt.Errorf("has %s at P, but %s starts", spot.Player, pitcher)
		case spot.Player == pitcher && spot.Position != P && spot.Position != DH:
			return fmt.Errorf("has its pitcher, %s, at %s", pitcher, spot.Position)
		}
		filled[spot.Position] = true
	}
	if missing := slices.Index(filled[C:DH], false); missing >= 0 {
		return fmt.Errorf("has nobody at %s", C+Position(missing))
	}
	return nil
}
