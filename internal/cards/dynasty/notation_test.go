package dynasty

import (
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestEveryResultReadsBack(t *testing.T) {
	for play := GroundSingle; play < Plays; play++ {
		first, last, _ := play.fielders()
		for fielder := first; fielder <= last; fielder++ {
			for advance := range TwoBases + 1 {
				want, got := Result{play, fielder, advance}, Result{}
				err := got.UnmarshalText([]byte(want.String()))
				if advance.suits(play) && (err != nil || got != want) || !advance.suits(play) && err == nil {
					t.Errorf("%q reads as %q, %v", want, got, err)
				}
			}
		}
	}
}

func TestResultsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"walk": "WALK", " home   run ": "HOME RUN", "HIT BATTER": "HIT BY PITCH", "1B": "LINE 1B cf", "2b lf": "2B INTO GAP lf", "deep drive?": "Deep Drive?",
		"ground 1b RF (2-H,1-3?)": "GROUND 1B rf (2-H, 1-3?)", "Ground Out 1b": "Ground Out 1b",
		"": "not a DYNASTY result", "homer": "not a DYNASTY result", "WALK ss": "has no fielder", "Ground Out cf": "needs a fielder from P to SS",
		"LINE 1B (3-H?)": "does not go with", "LINE 1B (4)": "not a runners' advance", "Pop Out dh": "needs a fielder",
	} {
		var r Result
		if err := r.UnmarshalText([]byte(text)); err == nil && r.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want %q", text, r, err, want)
		}
	}
}

func TestBadRowsAreNamed(t *testing.T) {
	row := func(from, to int16, result string) Row { return Row{From: from, To: to, Result: resultOf(result)} }
	for want, rows := range map[string][]Row{
		"101-499 come where roll 100": {row(0, 99, "WALK"), row(101, 499, "WALK")},
		"99-499 come where roll 100":  {row(0, 99, "WALK"), row(99, 499, "WALK")},
		"0-500 come":                  {row(0, 500, "WALK")},
		"from 400 on have no result":  {row(0, 399, "WALK")},
		"might never finish":          {row(0, 99, "Foul?"), {From: 100, To: 499, Result: resultOf("WALK"), Off: resultOf("foul")}},
	} {
		if err := checkRows("vs_left", rows, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUseReadsBack(t *testing.T) {
	for _, text := range []string{"full", "20%", "100%", "12 GS", "55 vs LH, 114 vs RH"} {
		var u Use
		if err := u.UnmarshalText([]byte(text)); err != nil || u.String() != text {
			t.Errorf("%q reads as %q, %v", text, u, err)
		}
	}
	for _, text := range []string{"", "101%", "-1 GS", "55 vs LH"} {
		if err := new(Use).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestOutfieldersMayMove(t *testing.T) {
	for _, c := range []struct {
		rated, plays bb.Position
		want         Grade
	}{{bb.LF, bb.RF, A}, {bb.RF, bb.LF, A}, {bb.CF, bb.LF, A}, {bb.OF, bb.CF, A}, {bb.LF, bb.CF, F}, {bb.SS, bb.SecondBase, F}} {
		b := Batter{Fielding: []Fielding{{Position: c.rated, Range: A}}}
		if got := b.At(c.plays).Range; got != c.want {
			t.Errorf("an A at %s has a range of %s at %s, want %s", c.rated, got, c.plays, c.want)
		}
	}
}

func TestChemistryBands(t *testing.T) {
	for points, want := range map[int]Grade{45: A, 44: C, -44: C, -45: F} {
		if got := ChemistryOf(points); got != want {
			t.Errorf("%d points are %s, want %s", points, got, want)
		}
	}
}
