package main

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/schemas"
)

var columns = []struct {
	heading string
	group   schemas.CheckGroup
	check   string
	format  string
}{
	{"AVG", schemas.BatterChecks, "AVG", "%.4f"}, {"On base", schemas.BatterChecks, "on base", "%.4f"}, {"SLG", schemas.BatterChecks, "SLG", "%.4f"},
	{"K", schemas.BatterChecks, "strikeouts", "%.4f"}, {"BB", schemas.BatterChecks, "walks", "%.4f"}, {"HR", schemas.BatterChecks, "home runs", "%.4f"},
	{"SB", schemas.BatterChecks, "stolen bases", "%.1f"}, {"PA", schemas.BatterChecks, "playing time", "%.3f"},
	{"P: H", schemas.PitcherChecks, "hits", "%.4f"}, {"P: K", schemas.PitcherChecks, "strikeouts", "%.4f"}, {"P: BB", schemas.PitcherChecks, "walks", "%.4f"},
	{"P: HR", schemas.PitcherChecks, "home runs", "%.4f"}, {"P: BF", schemas.PitcherChecks, "playing time", "%.3f"},
	{"Platoon r", schemas.PlatoonChecks, "correlation", "%.2f"},
}

func heading() string {
	cells := []string{"Season"}
	for _, column := range columns {
		cells = append(cells, column.heading)
	}
	cells = append(cells, "Wins (limit)", "League total nearest its limit", "Verdict")
	return tableRow(cells) + "\n" + strings.Repeat("|---", len(cells)) + "|"
}

func tableRow(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }

func row(name string, v *schemas.Verification) string {
	cells := make([]string, 1+len(columns))
	cells[0] = name
	var wins, nearest string
	var failures []string
	var worst float64
	for _, c := range v.Checks {
		if c.Value == nil {
			continue
		}
		for i, column := range columns {
			if column.group == c.Group && column.check == c.Check {
				cells[1+i] = strings.TrimPrefix(fmt.Sprintf(column.format, *c.Value), "0")
			}
		}
		switch {
		case c.Group == schemas.TeamChecks:
			wins = fmt.Sprintf("%.1f (%.1f)", *c.Value, *c.Limit)
		case c.Group == schemas.LeagueChecks && *c.Value / *c.Limit > worst:
			worst, nearest = *c.Value / *c.Limit, label(c)
		}
		if c.Status == schemas.Fail {
			failures = append(failures, label(c))
		}
	}
	verdict := "pass"
	if !v.Passed {
		verdict = "FAIL: " + strings.Join(failures[:min(len(failures), 8)], "; ")
	}
	return tableRow(append(cells, wins, nearest, verdict))
}

// label names a check that was judged.
func label(c schemas.CheckRow) string {
	switch {
	case c.Group == schemas.LeagueChecks:
		return fmt.Sprintf("%s %+.1f%%", c.Check, 100*(*c.Sim-*c.Real)/max(*c.Real, 1))
	case c.Name != nil:
		return fmt.Sprintf("%s's %s %.3f for %.3f", *c.Name, c.Check, *c.Sim, *c.Real)
	}
	return fmt.Sprintf("%s %s", c.Group, c.Check)
}
