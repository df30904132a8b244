package report_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/report"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const markup = "<script>alert(1)</script>"

// awkwardSet has names that are markup, a formula and accented, and some that hold the id of a club.
func awkwardSet(t *testing.T) *schemas.CardSet {
	season := testset.SmallSeason(1)
	names := map[bb.PlayerID]string{"AAA-b1": markup, "AAA-b2": "=1+1", "AAA-p1": "José Peña",
		"BBB-b1": "Ken Griffey", "BBB-b2": "Tim Salddd", "BBB-b3": "Raul Dddesi", "BBB-b4": "Cal Ripken Sr.", "BBB-b5": "유영찬"}
	for i, p := range season.Players {
		if name, renamed := names[p.ID]; renamed {
			season.Players[i].Name = name
		}
	}
	season.Teams[0].Name, season.Teams[0].W, season.Credits = markup, bb.Known(55), []string{markup}
	season.Teams[2].Name = "New York Yankees"
	season.Warnings = schemas.Problems{{Severity: schemas.Warning, File: "log.csv", Row: 7, Message: "a doubt about " + markup}}
	return testset.Draft(t, season, compile.Options{})
}

func pageOf(t *testing.T, set *schemas.CardSet, v *schemas.Verification) string {
	t.Helper()
	var page bytes.Buffer
	draft, err := report.Prepare(set)
	if err == nil {
		err = draft.Write(&page, v)
	}
	if err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestPage(t *testing.T) {
	set := awkwardSet(t)
	v := testset.Verify(t, set, 5)
	page := pageOf(t, set, v)
	if page != pageOf(t, set, v) {
		t.Error("the same input gave two pages")
	}
	// The last two are what a lost figure and a value that the template refused would leave.
	for _, unwanted := range []string{markup, "http://", "https://", "NaN", "ZgotmplZ"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page holds %q", unwanted)
		}
	}
	// The explanation of a failure may quote it again.
	if n := strings.Count(page, "log.csv, row 7: a doubt about &lt;script&gt;"); n == 0 || v.Passed && n > 1 {
		t.Errorf("the input's warning is shown %d times", n)
	}
	if plots, dots := strings.Count(page, "<figure"), strings.Count(page, `class="real"`); plots != 7 || dots != 1 {
		t.Errorf("%d plots and %d real win totals; the season lacks earned runs and all but one club's wins", plots, dots)
	}
	for passed, want := range map[bool]string{true: "<strong>PASS", false: "<strong>FAIL"} {
		if v.Passed = passed; !strings.Contains(pageOf(t, set, v), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if !strings.Contains(pageOf(t, set, &schemas.Verification{Replays: 1}), "nothing to judge") {
		t.Error("an empty verification should say so")
	}
}

func TestAFailureIsExplainedAndDrawn(t *testing.T) {
	set := awkwardSet(t)
	set.Real.Shape = []schemas.ShapeFigure{{Measure: "shutouts", Value: bb.Fix(0.5)}}
	set.Real.Batting[0].R = bb.Known(400)
	page := pageOf(t, set, testset.Verify(t, set, 10))
	at := 0
	for _, want := range []string{"Why this set fails", "&lt;script&gt;alert(1)&lt;/script&gt; (replayed", "can still be printed and played",
		"Predicted checks", "is shut out", `class="season"`, "Real 0.500, replays 0.0", "Fitted checks", "League totals"} {
		i := strings.Index(page[at:], want)
		if i < 0 {
			t.Fatalf("%q is missing or out of order", want)
		}
		at += i
	}
}

func TestSmallTotalsAndMissingRecords(t *testing.T) {
	set := awkwardSet(t)
	page := pageOf(t, set, &schemas.Verification{Replays: 1, Teams: []schemas.TeamRow{{Team: "AAA", SimW: new(50.0), SimWLow: 40, SimWHigh: 60}},
		Checks: []schemas.CheckRow{{Group: schemas.LeagueChecks, Check: "complete games", Real: new(9.0), Sim: new(12.5), Value: new(3.5 / 9), Limit: new(20.0 / 9)}}})
	for _, want := range []string{`<td>9</td><td>12.5</td><td>&#43;3.5</td><td class="soft">20.0</td>`, "<th>XL</th><th>Mean</th>", "</th><td>50.0</td>", "no real records"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}
