package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// verdict is the checks, sorted into the page's tables.
type verdict struct {
	Passed    bool
	Sentence  string
	Totals    []check
	Groups    []group
	Worst     []check
	NotJudged []string
}

type group struct {
	Title, Measure string
	Checks         []check
}

// check is a row of checks.parquet in words.
type check struct {
	Name, Real, Sim, Value, Limit, Note string
	Status                              schemas.CheckStatus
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
	out, tally := verdict{Passed: v.Passed}, map[schemas.CheckStatus]int{}
	for _, row := range v.Checks {
		tally[row.Status]++
		c := checkOf(row)
		if row.Status == schemas.NotJudged {
			out.NotJudged = append(out.NotJudged, fmt.Sprintf("%s, %s: %s", row.Group, row.Check, row.Note))
		}
		switch g := groupTitles[row.Group]; {
		case row.Group == schemas.LeagueChecks && row.Real != nil:
			out.Totals = append(out.Totals, c)
		case row.Status == schemas.NotJudged:
		case row.PlayerID != nil:
			out.Worst = append(out.Worst, c)
		default:
			if len(out.Groups) == 0 || out.Groups[len(out.Groups)-1].Title != g.Title {
				out.Groups = append(out.Groups, g)
			}
			last := &out.Groups[len(out.Groups)-1]
			last.Checks = append(last.Checks, c)
		}
	}
	slices.SortStableFunc(out.Worst, func(a, b check) int { return cmp.Or(b.failed()-a.failed(), b.Used-a.Used) })
	out.Worst = out.Worst[:min(len(out.Worst), max(worstShown, tally[schemas.Fail]))]
	switch judged := tally[schemas.Pass] + tally[schemas.Fail]; {
	case v.Passed:
		out.Sentence = fmt.Sprintf("All %d checks are within the accuracy standard.", judged)
	case judged == 0:
		out.Sentence = "There was nothing to judge."
	default:
		out.Sentence = fmt.Sprintf("%d of %d checks are outside the accuracy standard.", tally[schemas.Fail], judged)
	}
	return out
}

func (c check) failed() int {
	if c.Status == schemas.Fail {
		return 1
	}
	return 0
}

func checkOf(row schemas.CheckRow) check {
	c := check{Name: strings.ToUpper(row.Check[:min(len(row.Check), 1)]) + row.Check[min(len(row.Check), 1):], Status: row.Status, Note: row.Note}
	figure := func(x *float64) string {
		if x == nil {
			return ""
		}
		return summary.Figure(row.Check, *x)
	}
	c.Real, c.Sim, c.Value, c.Limit = figure(row.Real), figure(row.Sim), figure(row.Value), figure(row.Limit)
	if row.Value != nil && row.Limit != nil && *row.Limit > 0 {
		share := *row.Value / *row.Limit
		if row.Group == schemas.PlatoonChecks {
			// These limits are floors under a perfect 1.
			share = max(1-*row.Value, 0) / (1 - *row.Limit)
		}
		c.Used = int(math.Round(100 * share))
	}
	if row.Group == schemas.LeagueChecks && row.Real != nil && row.Sim != nil {
		c.Real, c.Sim, c.Value = thousands(*row.Real), thousands(*row.Sim), fmt.Sprintf("%+.1f%%", 100*(*row.Sim-*row.Real)/max(*row.Real, 1))
		if c.Value[1:] == "0.0%" {
			c.Value = c.Value[1:]
		}
		if row.Limit != nil {
			c.Limit = fmt.Sprintf("%.1f%%", 100**row.Limit)
		}
	}
	if row.PlayerID != nil && row.Name != nil {
		key := audit.Key{ID: bb.PlayerID(*row.PlayerID), Role: bb.Batter}
		if row.Group == schemas.PitcherCardChecks {
			key.Role = bb.Pitcher
		}
		c.Player, c.Card = *row.Name, anchor(key)
	}
	return c
}

func thousands(x float64) string { return message.NewPrinter(language.English).Sprintf("%.0f", x) }
