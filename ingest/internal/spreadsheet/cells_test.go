package spreadsheet

import (
	"fmt"
	"testing"
)

func TestEveryNumberOfOutsInEveryNotation(t *testing.T) {
	for outs := range 2100 {
		whole, thirds, exact := outs/3, outs%3, float64(outs)/3
		for _, cell := range []string{
			fmt.Sprintf("%d.%d", whole, thirds), fmt.Sprintf("%d,%d0", whole, thirds), fmt.Sprintf("%d %d/3", whole, thirds),
			fmt.Sprintf("%.1f", exact), fmt.Sprintf("%.2f", exact), fmt.Sprintf("%.3f", exact), fmt.Sprint(exact),
		} {
			if got, err := parseInnings(cell); got != outs || err != nil {
				t.Fatalf("%q is %d outs (%v), want %d", cell, got, err, outs)
			}
		}
	}
}

func TestCounts(t *testing.T) {
	for cell, want := range map[string]int{"010": 10, "12.0": 12, "12,00": 12, "1,457": 1457, "1.457": 1457, "1 457": 1457, `="7"`: 7, "１２": 12, "1.2E+01": 12} {
		if got, err := parseCount(cell, false); got != want || err != nil {
			t.Errorf("%q is %d (%v), want %d", cell, got, err, want)
		}
	}
	if got, _ := parseCount("1.000", true); got != 1 {
		t.Errorf("1.000 in a padded column is %d", got)
	}
}

func TestHeadersAreWrittenPlainly(t *testing.T) {
	for header := range readings {
		if plainHeader(header) != header {
			t.Errorf("%q can never match; write %q", header, plainHeader(header))
		}
	}
}

func FuzzCells(f *testing.F) {
	for _, seed := range []string{"200.1", "63 2/3", "1,457", "13.3 %", "12-15", "8-May", "2024-05-08", `Moss, Al*\mossal01`, "*46/5DH"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		count, _ := parseCount(cell, false)
		outs, _ := parseInnings(cell)
		thirds, _ := parseThirds(cell)
		first, second, _ := parsePair(cell)
		if min(count, outs, thirds, first, second) < 0 || max(count, outs/3, first, second) > largestCount || thirds > 2 {
			t.Errorf("%q gives %d %d %d %d %d", cell, count, outs, thirds, first, second)
		}
		parseRate(cell)
		splitName(cell)
		listed, _ := undoDate(cell)
		parsePositions(listed)
	})
}

func TestOnlyLinksAndStylingLeaveAName(t *testing.T) {
	for cell, want := range map[string]string{
		`<a href="/p?id=1"><b>Al Mu&ntilde;oz</b></a>`: "Al Muñoz",
		`<script>alert(1)</script>`:                    "<script>alert(1)</script>",
		`Al <Lefty> Ames`:                              "Al <Lefty> Ames",
	} {
		if got, _, _ := splitName(cell); got != want {
			t.Errorf("%s reads as %q, want %q", cell, got, want)
		}
	}
}
