package summary_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

func TestAFailureExplainsItselfFirst(t *testing.T) {
	// One club has lost two of its starters, so the others pitch far too much.
	season := testset.SmallSeason(1)
	season.Pitching = slices.DeleteFunc(season.Pitching, func(l schemas.PitchingLine) bool { return l.Player == "BBB-p4" || l.Player == "BBB-p5" })
	season.Warnings = schemas.Problems{
		{Severity: schemas.Warning, File: "batting.csv", Message: "BBBB is not a club"},
		{Severity: schemas.Warning, File: "pitching.csv", Message: "the pitchers of BBB have too few innings"},
	}
	set := testset.Compile(t, season, ratings.Options{}, compile.Options{})
	var out strings.Builder
	summary.Print(&out, set, testset.Verify(t, set, 20))
	text := out.String()
	for _, want := range []string{"Why this set fails", "Pitchers' ", "BBB pitcher", "%: Club BBB.", "the pitchers of BBB have too few innings",
		"Correct the input", "This is not one", "can still be printed and played", "PREDICTED CHECKS", "Batters' lines", "FITTED CHECKS", "League",
		"shape: all 18 checks (the source has no play-by-play)", "\nFAIL: "} {
		var found bool
		if _, text, found = strings.Cut(text, want); !found {
			t.Fatalf("%q is missing or out of order:\n%s", want, &out)
		}
	}
	if strings.Contains(out.String(), "BBBB") {
		t.Error("a warning about another club is shown")
	}
}
