package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var positionNames = map[string]bb.Position{
	"p": bb.P, "sp": bb.P, "rp": bb.P, "lhp": bb.P, "rhp": bb.P, "pitcher": bb.P,
	"c": bb.C, "ca": bb.C, "catcher": bb.C, "1b": bb.FirstBase, "firstbase": bb.FirstBase,
	"2b": bb.SecondBase, "secondbase": bb.SecondBase, "3b": bb.ThirdBase, "thirdbase": bb.ThirdBase,
	"ss": bb.SS, "shortstop": bb.SS, "lf": bb.LF, "leftfield": bb.LF, "cf": bb.CF, "centerfield": bb.CF,
	"rf": bb.RF, "rightfield": bb.RF, "dh": bb.DH, "of": bb.OF, "outfield": bb.OF, "outfielder": bb.OF,
}

// parsePositions reads names, as in 2B-SS, or a scorer's numbers, as in
// *46/5DH. There D is the designated hitter and H a pinch hitter.
func parsePositions(cell string) bb.Positions {
	var positions bb.Positions
	add := func(p bb.Position) {
		if !slices.Contains(positions, p) {
			positions = append(positions, p)
		}
	}
	if whole := positionNames[strings.ReplaceAll(strings.ToLower(cell), " ", "")]; whole != bb.NoPosition {
		return bb.Positions{whole}
	}
	if cell == "10" {
		return bb.Positions{bb.DH}
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(cell), func(c rune) bool { return strings.ContainsRune("*/-,; |", c) }) {
		if p := positionNames[word]; p != bb.NoPosition {
			add(p)
			continue
		}
		if strings.Trim(word, "123456789dho") != "" {
			continue
		}
		for _, c := range word {
			if c == 'd' {
				add(bb.DH)
			} else if c >= '1' && c <= '9' {
				add(bb.Position(c - '0'))
			}
		}
	}
	return positions
}

// undoDate gives back the 5/8 that Excel turned into 8-May, or the 7/89 that
// became Jul-89. It puts the month first, as American Excel does.
func undoDate(cell string) (original string, isDate bool) {
	parts := excelDate.FindStringSubmatch(cell)
	if parts == nil {
		return cell, false
	}
	monthOf := func(name string) int { return strings.Index(months, strings.ToLower(name))/len("jan|") + 1 }
	switch {
	case parts[2] != "":
		return fmt.Sprint(monthOf(parts[2]), "/", strings.TrimPrefix(parts[1], "0")), true
	case parts[3] != "":
		return fmt.Sprint(monthOf(parts[3]), "/", strings.TrimPrefix(parts[4], "0")), true
	case parts[5] != "":
		return strings.TrimPrefix(parts[5], "0") + "/" + strings.TrimPrefix(parts[6], "0"), true
	case parts[9] == "01" && parts[7] < "2000":
		return strings.TrimPrefix(parts[8], "0") + "/" + parts[7][2:], true
	}
	return strings.TrimPrefix(parts[8], "0") + "/" + strings.TrimPrefix(parts[9], "0"), true
}
