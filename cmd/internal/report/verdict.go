package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// verdict is the checks, sorted into the page's tables.
type verdict struct {
	Passed            bool
	Sentence          string
	Predicted, Fitted evidence
	Totals            []check
	Worst             []check
	NotJudged         []string
}

// evidence is the predicted checks, or the fitted ones.
type evidence struct {
	Score      string
	Histograms []histogram
	Groups     []group
}

func (e *evidence) add(g group, c check) {
	if len(e.Groups) == 0 || e.Groups[len(e.Groups)-1].Title != g.Title {
		e.Groups = append(e.Groups, g)
	}
	last := &e.Groups[len(e.Groups)-1]
	last.Checks = append(last.Checks, c)
}

type group struct {
	Title, Measure string
	Checks         []check
}

// check is a row of checks.parquet in words.
type check struct {
	summary.Cells
	Name, Note string
	Status     schemas.CheckStatus
	// Used is the percentage of its limit that the miss takes up.
	Used int
	// Player and Card are for a check of one card.
	Player, Card string
}

// Bar is how much of its gauge the miss fills.
func (c check) Bar() int { return min(c.Used, 100) }

var groupTitles = map[schemas.CheckGroup]group{
	schemas.BatterChecks: {Title: "Regular batters", Measure: "RMSE"}, schemas.PitcherChecks: {Title: "Regular pitchers", Measure: "RMSE"},
	schemas.PlatoonChecks: {Title: "Platoon gaps", Measure: "Value"}, schemas.TeamChecks: {Title: "Standings", Measure: "RMSE"},
}

const worstShown = 12

func verdictOf(v *schemas.Verification) verdict {
	evidenceOf := func(basis schemas.CheckBasis) evidence {
		return evidence{Score: summary.Score(v, basis), Histograms: histogramsOf(v, basis)}
	}
	out := verdict{Passed: v.Passed, Sentence: summary.Capital(summary.Verdict(v)) + ".", NotJudged: summary.NotJudged(v),
		Predicted: evidenceOf(schemas.Predicted), Fitted: evidenceOf(schemas.Fitted)}
	failedCards := 0
	for _, row := range v.Checks {
		switch c := checkOf(row); {
		case row.Group == schemas.LeagueChecks && row.Real != nil:
			out.Totals = append(out.Totals, c)
		case row.Status == schemas.NotJudged, row.Group.Realism():
		case row.PlayerID != nil:
			out.Worst, failedCards = append(out.Worst, c), failedCards+c.failed()
		case row.Basis == schemas.Predicted:
			out.Predicted.add(groupTitles[row.Group], c)
		default:
			out.Fitted.add(groupTitles[row.Group], c)
		}
	}
	slices.SortStableFunc(out.Worst, func(a, b check) int { return cmp.Or(b.failed()-a.failed(), b.Used-a.Used) })
	out.Worst = out.Worst[:min(len(out.Worst), max(worstShown, failedCards))]
	return out
}

func (c check) failed() int {
	if c.Status == schemas.Fail {
		return 1
	}
	return 0
}

func checkOf(row schemas.CheckRow) check {
	c := check{Name: summary.Capital(row.Check), Cells: summary.CellsOf(row), Status: row.Status, Note: row.Note, Used: int(math.Round(100 * summary.ShareOfLimit(row)))}
	if row.PlayerID != nil && row.Name != nil {
		key := audit.Key{ID: bb.PlayerID(*row.PlayerID), Role: bb.Batter}
		if row.Group == schemas.PitcherCardChecks {
			key.Role = bb.Pitcher
		}
		c.Player, c.Card = *row.Name, cardview.Anchor(key)
	}
	return c
}
