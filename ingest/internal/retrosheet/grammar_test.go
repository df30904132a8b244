package retrosheet

import (
	"fmt"
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// describe gives every move in full, then the assists and errors by position.
func describe(p play) string {
	var words []string
	for from, m := range p.moves {
		switch {
		case m.out:
			words = append(words, fmt.Sprintf("%cX%c(%d)", "B123"[from], "B123H"[m.to], m.putout))
		case m.to != plate:
			words = append(words, fmt.Sprintf("%c-%c", "B123"[from], "B123H"[m.to]))
		}
	}
	for position := range p.assists {
		words = append(words, strings.Repeat(fmt.Sprintf("A%d ", position), p.assists[position]),
			strings.Repeat(fmt.Sprintf("E%d ", position), p.errors[position]))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

var plays = []struct {
	text   string
	result result
	want   string
}{
	{"8/F78", fieldedOut, "BX1(8)"},
	{"143/G1", fieldedOut, "BX1(3) A1 A4"},
	{"6!3#", fieldedOut, "BX1(3) A6"},
	{"99/SH.1-2", fieldedOut, "BX1(0) 1-2"},
	{"54(1)/FO/G5.3-H", fieldedOut, "B-1 1X2(4) 3-H A5"},
	{"64(1)3/GDP", fieldedOut, "BX1(3) 1X2(4) A4 A6"},
	{"4(1)43/GDP", fieldedOut, "BX1(3) 1X2(4) A4"},
	{"8(B)84(2)/LDP", fieldedOut, "BX1(8) 2X3(4) A8"},
	{"6(B)6(2)6(1)/LTP", fieldedOut, "BX1(6) 1X2(6) 2X3(6)"},
	{"64(1)E3", fieldedOut, "B-1 1X2(4) E3 A4 A6"},
	{"E6/G.2-3", safeOnError, "B-1 2-3 E6"},
	{"3E1", safeOnError, "B-1 E1 A3"},
	{"E1/TH/BG15.1-3;B-2", safeOnError, "B-2 1-3 E1"},
	{"FC5.3XH(52525)", fieldersChoice, "B-1 3XH(5) A2 A5"},
	{"FC6.1X2(6E4)", fieldersChoice, "B-1 1-2 E4 A6"},
	{"S", single, "B-1"},
	{"S9.BX3(E9)(95)", single, "BX3(5) A9 E9"},
	{"S7.2XH(7E2)(NR)(UR);B-2(THH)", single, "B-2 2-H E2 A7"},
	{"D7/L.1-H(E7/TH3)(UR)", double, "B-2 1-H E7"},
	{"DGR/L9LS.2-H", double, "B-2 2-H"},
	{"T9", triple, "B-3"},
	{"H/L7D", homeRun, "B-H"},
	{"HR9/IPHR.1-H", homeRun, "B-H 1-H"},
	{"HP.1-2", hitByPitch, "B-1 1-2"},
	{"C/E2", interference, "B-1 E2"},
	{"I", intentionalWalk, "B-1"},
	{"IW+WP.2-3", intentionalWalk, "B-1 2-3"},
	{"W+SB3", walk, "B-1 2-3"},
	{"W+E2/TH.B-2", walk, "B-2 E2"},
	{"K", strikeout, "BX1(2)"},
	{"K23", strikeout, "BX1(3) A2"},
	{"K.BX1(23)", strikeout, "BX1(3) A2"},
	{"K+PB.B-1", strikeout, "B-1"},
	{"K+CS2(26);CS3(65)/TP", strikeout, "BX1(2) 1X2(6) 2X3(5) A2 A6"},
	{"SBH(UR);SB2", stillBatting, "1-2 3-H"},
	{"SB2.1-3(E2/TH)", stillBatting, "1-3 E2"},
	{"POSB2", stillBatting, "1-2"},
	{"CS2(2E4)", stillBatting, "1-2 A2 E4"},
	{"CSH(12)", stillBatting, "3XH(2) A1"},
	{"PO1(13)", stillBatting, "1X1(3) A1"},
	{"PO2(E1/TH)", stillBatting, "2-2 E1"},
	{"POCS2(1361)", stillBatting, "1X2(1) A1 A3 A6"},
	{"FLE5/P5F", stillBatting, "E5"},
	{"DI.1-2", stillBatting, "1-2"},
	{"OA.2X3(25)", stillBatting, "2X3(5) A2"},
	{"D9.BX3(965X)", double, "BX3(5) A6 A9"},
	{"S8.1X3(85/AP)", single, "B-1 1X3(5) A8"},
	{"S8.2XH(8E2(UR))", single, "B-1 2-H E2 A8"},
	{"S8.1X2(?)", single, "B-1 1X2(0)"},
	{"s8/l.1x3(85)", single, "B-1 1X3(5) A8"},
	{"S0.1-2;", single, "B-1 1-2"},
	{"63+/G.1-2/SAC", fieldedOut, "BX1(3) 1-2 A6"},
	{"OBA.1X2(24)", stillBatting, "1X2(4) A2"},
	{"BK.3-H;1-2", stillBatting, "1-2 3-H"},
}

func TestPlays(t *testing.T) {
	for _, c := range plays {
		p, err := parsePlay(c.text)
		if got := describe(p); err != nil || p.result != c.result || got != c.want || p.oddity != "" {
			t.Errorf("%s: got result %d, %q, %v; want result %d, %q", c.text, p.result, got, err, c.result, c.want)
		}
	}
}

func TestBattedBalls(t *testing.T) {
	for _, c := range []struct {
		text       string
		fielder    bb.Position
		trajectory trajectory
		bunt, foul bool
	}{
		{"63", bb.SS, grounder, false, false},
		{"6(1)", bb.SS, grounder, false, false},
		{"E5", bb.ThirdBase, grounder, false, false},
		{"8", bb.CF, fly, false, false},
		{"8/L8D+", bb.CF, liner, false, false},
		{"4", bb.SecondBase, popup, false, false},
		{"3", bb.FirstBase, unknownTrajectory, false, false},
		{"3/FL", bb.FirstBase, popup, false, true},
		{"5/P5DF-", bb.ThirdBase, popup, false, true},
		{"99", bb.NoPosition, unknownTrajectory, false, false},
		{"14/SH.1-2", bb.P, grounder, true, false},
		{"9/SH.3-H", bb.RF, fly, false, false},
		{"S56/BG5S", bb.ThirdBase, grounder, true, false},
	} {
		p, err := parsePlay(c.text)
		if err != nil || p.fielder != c.fielder || p.trajectory != c.trajectory || p.bunt != c.bunt || p.foul != c.foul {
			t.Errorf("got %+v, %v; want %+v", p, err, c)
		}
	}
}

func TestUnreadablePlays(t *testing.T) {
	for _, text := range []string{
		"", "ZZ", "SB", "SB1", "CS", "POH(12)", "E", "FL", "K+", "K+S8", "WALK", "64(1", "64(4)3", "6(1)4(1)",
		"S8.", "S8.1", "S8.1-", "S8.1-5", "S8.4-H", "S8.1X2(", "S8.1X2(84", "S8.1X2(8H4E6)", "S8.1X2(8E)", "S8,K",
	} {
		if p, err := parsePlay(text); err == nil {
			t.Errorf("%q was read as %s", text, describe(p))
		}
	}
}

func TestRepairedPlays(t *testing.T) {
	for text, want := range map[string]string{
		"53,1-2": "BX1(3) 1-2 A5", "S8.2-H,1-3": "B-1 1-3 2-H", "S8.1-2;1-3": "B-1 1-3", "S8.2-H(XYZ)": "B-1 2-H", "S8/ZZ": "B-1",
	} {
		if p, err := parsePlay(text); err != nil || describe(p) != want || p.oddity == "" {
			t.Errorf("%s: got %q with the remark %q, %v; want %q", text, describe(p), p.oddity, err, want)
		}
	}
}

func TestMarksOnRuns(t *testing.T) {
	p, err := parsePlay("D7.3-H(UR)(RBI);2-H(TUR);1-H(E7)(NR)")
	want := [home]move{{to: second}, {to: home, onError: true, rbi: rbiDenied}, {to: home, teamUnearned: true}, {to: home, unearned: true, rbi: rbiGiven}}
	if err != nil || p.moves != want {
		t.Errorf("got %+v, %v", p.moves, err)
	}
}

func FuzzParsePlay(f *testing.F) {
	for _, c := range plays {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parsePlay(text)
		if err == nil && (p.result == stillBatting) != (p.moves[plate].to == plate) {
			t.Errorf("%q has result %d but moves %s", text, p.result, describe(p))
		}
	})
}
