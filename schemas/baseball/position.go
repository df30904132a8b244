package baseball

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
)

// Position is a fielding position, numbered as a scorer does.
type Position uint8

// The positions. OF is for sources that do not say which field.
const (
	NoPosition Position = iota
	P
	C
	FirstBase
	SecondBase
	ThirdBase
	SS
	LF
	CF
	RF
	DH
	OF
)

var positionNames = [...]string{"", "P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "OF"}

// Outfield reports whether the position is in the outfield.
func (p Position) Outfield() bool { return p >= LF && p <= RF || p == OF }

func (p Position) String() string {
	if int(p) >= len(positionNames) {
		return fmt.Sprintf("Position(%d)", uint8(p))
	}
	return positionNames[p]
}

// MarshalText writes the position's abbreviation.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads an abbreviation such as SS.
func (p *Position) UnmarshalText(text []byte) error {
	i := slices.Index(positionNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a position; write one of %s", text, strings.Join(positionNames[1:], " "))
	}
	*p = Position(i)
	return nil
}

// Positions lists positions, the most played first. As text it is "SS/2B".
type Positions []Position

// MarshalText joins the positions with slashes.
func (ps Positions) MarshalText() ([]byte, error) {
	return []byte(lists.Join(ps, "/")), nil
}

// UnmarshalText reads positions joined with slashes.
func (ps *Positions) UnmarshalText(text []byte) error {
	*ps = nil
	for name := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '/' }) {
		var p Position
		if err := p.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		*ps = append(*ps, p)
	}
	return nil
}
