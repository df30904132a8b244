// Package summary prints a verification for a terminal.
package summary

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/schemas"
)

// cardsShown keeps a set that is wrong throughout from filling the screen.
const cardsShown = 15

type table [][]string

// Print writes the league's totals, the errors among regulars, the cards that
// failed and the verdict.
func Print(w io.Writer, set *schemas.CardSet, v *schemas.Verification) {
	fmt.Fprintf(w, "%s: %d replays, seed %d\n", Title(set), v.Replays, v.Seed)
	tables := []table{{{"League", "real", "replayed", "off", "limit"}}}
	var cards []schemas.CheckRow
	var skipped []string
	tally, group := map[schemas.CheckStatus]int{}, schemas.LeagueChecks
	for _, c := range v.Checks {
		tally[c.Status]++
		switch {
		case c.PlayerID != nil:
			if c.Status != schemas.Pass {
				cards = append(cards, c)
			}
		case c.Group == schemas.LeagueChecks && c.Real != nil:
			limit := "-"
			if c.Limit != nil {
				limit = fmt.Sprintf("%.1f%%", 100**c.Limit)
			}
			tables[0] = append(tables[0], append(totalRow(c.Check, 0, *c.Real, *c.Sim), limit, mark(c)))
		case c.Status == schemas.NotJudged:
			skipped = append(skipped, fmt.Sprintf("%s %s (%s)", c.Group, c.Check, c.Note))
		default:
			if c.Group != group {
				group = c.Group
				tables = append(tables, table{{headings[group] + ", " + c.Note, valueHeading(group), "limit"}})
			}
			last := &tables[len(tables)-1]
			*last = append(*last, []string{"  " + c.Check, Figure(c.Check, *c.Value), Figure(c.Check, *c.Limit), mark(c)})
		}
	}
	for _, rows := range tables {
		fmt.Fprintln(w)
		columns.Print(w, "lr", rows)
	}
	printCards(w, cards)
	printTactics(w, v)
	if skipped != nil {
		fmt.Fprintf(w, "\nNot judged:\n  %s\n", strings.Join(skipped, "\n  "))
	}
	switch judged := tally[schemas.Pass] + tally[schemas.Fail]; {
	case v.Passed:
		fmt.Fprintf(w, "\nPASS: all %d checks are within the standard\n", judged)
	case judged == 0:
		fmt.Fprintln(w, "\nFAIL: there was nothing to judge")
	default:
		fmt.Fprintf(w, "\nFAIL: %d of %d checks are outside the standard\n", tally[schemas.Fail], judged)
	}
}

// Title names a set in a few words.
func Title(set *schemas.CardSet) string {
	title := fmt.Sprintf("%s, %d batters and %d pitchers", set.Game, len(set.Targets.Batters)-1, len(set.Targets.Pitchers))
	if set.Year != 0 {
		title = fmt.Sprintf("%d %s", set.Year, title)
	}
	return title
}

var headings = map[schemas.CheckGroup]string{
	schemas.BatterChecks: "Batters", schemas.PitcherChecks: "Pitchers", schemas.PlatoonChecks: "Platoon gaps", schemas.TeamChecks: "Standings",
	schemas.ShapeChecks: "Shape of games", schemas.BatterLineChecks: "Batters' lines", schemas.PitcherLineChecks: "Pitchers' lines",
}

func valueHeading(group schemas.CheckGroup) string {
	if group == schemas.PlatoonChecks {
		return "value"
	}
	return "RMSE"
}

// totalRow compares a real total, given to so many decimal places, with the replayed one.
func totalRow(name string, places int, real, sim float64) []string {
	return []string{"  " + name, fmt.Sprintf("%.*f", places, real), fmt.Sprintf("%.1f", sim), fmt.Sprintf("%+.1f%%", 100*(sim-real)/max(real, 1))}
}

// Figure formats a check's value, limit or rate.
func Figure(check string, x float64) string {
	switch check {
	case "playing time":
		return fmt.Sprintf("%.1f%%", 100*x)
	case "stolen bases", "wins", "correlation", "slope":
		return fmt.Sprintf("%.2f", x)
	}
	return strings.TrimPrefix(fmt.Sprintf("%.4f", x), "0")
}

func mark(c schemas.CheckRow) string {
	if c.Status == schemas.Fail {
		return "FAIL"
	}
	return ""
}

func printCards(w io.Writer, cards []schemas.CheckRow) {
	if cards == nil {
		return
	}
	slices.SortStableFunc(cards, func(a, b schemas.CheckRow) int {
		return cmp.Or(cmp.Compare(b.Status, a.Status), cmp.Compare(*b.Value / *b.Limit, *a.Value / *a.Limit))
	})
	fmt.Fprintln(w, "\nCards far from their targets")
	for _, c := range cards[:min(len(cards), cardsShown)] {
		verdict := "FAIL"
		if c.Status == schemas.AtTheEdge {
			verdict = "at the edge of the game: " + c.Note
		}
		fmt.Fprintf(w, "  %s (%s), %s: %s %s for a target of %s  %s\n", *c.Name, *c.PlayerID, c.Group, c.Check, Figure(c.Check, *c.Sim), Figure(c.Check, *c.Real), verdict)
	}
	if len(cards) > cardsShown {
		fmt.Fprintf(w, "  and %d more, which checks.parquet lists\n", len(cards)-cardsShown)
	}
}
