// Package summary prints a verification for a terminal, and has the words that the report shares.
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

// Print writes the reasons for a failure, the predicted checks, the fitted ones and the verdict.
func Print(w io.Writer, set *schemas.CardSet, v *schemas.Verification) {
	fmt.Fprintf(w, "%s: %d replays, seed %d\n", Title(set), v.Replays, v.Seed)
	if e := Explain(set, v); e != nil {
		e.print(w)
	}
	printStandings(w, set, v)
	for _, basis := range []schemas.CheckBasis{schemas.Predicted, schemas.Fitted} {
		fmt.Fprintf(w, "\n%s CHECKS: %s\n", strings.ToUpper(string(basis)), Score(v, basis))
		for _, rows := range tablesOf(set, v, basis) {
			fmt.Fprintln(w)
			columns.Print(w, "lr", rows)
		}
	}
	printCards(w, v.Checks)
	printTactics(w, v)
	if skipped := NotJudged(v); skipped != nil {
		fmt.Fprintf(w, "\nNot judged:\n  %s\n", strings.Join(skipped, "\n  "))
	}
	word := "FAIL"
	if v.Passed {
		word = "PASS"
	}
	fmt.Fprintf(w, "\n%s: %s\n", word, Verdict(v))
}

func (e *Explanation) print(w io.Writer) {
	fmt.Fprintln(w, "\nWhy this set fails")
	for _, f := range e.Failures {
		if fmt.Fprintln(w, "  "+f.What); f.Who != "" {
			fmt.Fprintln(w, "    "+f.Who)
		}
	}
	if len(e.Warnings) > 0 {
		fmt.Fprintf(w, "Warnings about the input that bear on it\n  %s\n", strings.Join(e.Warnings, "\n  "))
	}
	fmt.Fprintf(w, "What to do next\n  %s\n%s\n", strings.Join(e.Next, "\n  "), e.Standing)
}

// tablesOf has a table for each group of checks, those of single cards aside.
func tablesOf(set *schemas.CardSet, v *schemas.Verification, basis schemas.CheckBasis) (tables []table) {
	var group schemas.CheckGroup
	for _, c := range v.Checks {
		// A league total is worth seeing even when it is not judged.
		isTotal := c.Group == schemas.LeagueChecks && c.Real != nil
		if c.Basis != basis || c.PlayerID != nil || c.Status == schemas.NotJudged && !isTotal {
			continue
		}
		if c.Group != group {
			group = c.Group
			tables = append(tables, table{heading(set, c)})
		}
		cells := CellsOf(c)
		row := []string{"  " + name(c)}
		switch {
		case isTotal:
			row = append(row, fmt.Sprintf("%.0f", *c.Real), fmt.Sprintf("%.1f", *c.Sim), cells.Value)
		case group == schemas.ShapeChecks:
			row = append(row, cells.Real, cells.Sim, cells.Value)
		default:
			row = append(row, cells.Value)
		}
		last := &tables[len(tables)-1]
		*last = append(*last, append(row, cmp.Or(cells.Limit, "-"), mark(c, v.Passed)))
	}
	return tables
}

// Title names a set in a few words.
func Title(set *schemas.CardSet) string {
	title := fmt.Sprintf("%s, %d batters and %d pitchers", set.Game, len(set.Targets.Batters)-1, len(set.Targets.Pitchers))
	if set.Year != 0 {
		title = fmt.Sprintf("%d %s", set.Year, title)
	}
	if set.Translation != nil {
		title += " in " + set.Translation.Conditions()
	}
	return title
}

// Standard is the word for what a set's league totals are held against.
func Standard(set *schemas.CardSet) string {
	if set.Translation != nil {
		return "target"
	}
	return "real"
}

// heading is that of the table that a check begins.
func heading(set *schemas.CardSet, c schemas.CheckRow) []string {
	switch c.Group {
	case schemas.LeagueChecks:
		return []string{"League", Standard(set), "replayed", "off", "limit"}
	case schemas.ShapeChecks:
		return []string{"Shape of games", "real", "replayed", "deviations", "limit"}
	case schemas.BatterLineChecks:
		return []string{"Batters' lines, " + c.Note, "times luck", "limit"}
	case schemas.PitcherLineChecks:
		return []string{"Pitchers' lines, " + c.Note, "times luck", "limit"}
	case schemas.PlatoonChecks:
		return []string{"Platoon gaps, " + c.Note, "value", "limit"}
	case schemas.TeamChecks:
		return []string{"Standings, " + c.Note, "RMSE", "limit"}
	}
	return []string{Capital(string(c.Group)) + ", " + c.Note, "RMSE", "limit"}
}

// totalRow compares a real total, given to so many decimal places, with the replayed one.
func totalRow(name string, places int, real, sim float64) []string {
	return []string{"  " + name, fmt.Sprintf("%.*f", places, real), fmt.Sprintf("%.1f", sim), percentOff(real, sim)}
}

func mark(c schemas.CheckRow, setPassed bool) string {
	switch {
	case c.Status != schemas.Fail:
		return ""
	case setPassed:
		return "narrow miss"
	}
	return "FAIL"
}

func printCards(w io.Writer, checks []schemas.CheckRow) {
	cards := slices.DeleteFunc(slices.Clone(checks), func(c schemas.CheckRow) bool { return c.PlayerID == nil || c.Status == schemas.Pass })
	if len(cards) == 0 {
		return
	}
	slices.SortStableFunc(cards, func(a, b schemas.CheckRow) int {
		return cmp.Or(cmp.Compare(b.Status, a.Status), cmp.Compare(ShareOfLimit(b), ShareOfLimit(a)))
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
