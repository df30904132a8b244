package summary

import (
	"fmt"
	"io"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/schemas"
)

// printTactics shows how far tactics that are not the game's own move the season.
func printTactics(w io.Writer, v *schemas.Verification) {
	if v.Tactics == "" || v.Tactics == schemas.NativeTactics {
		return
	}
	totals := map[string]schemas.CheckRow{}
	for _, c := range v.Checks {
		if c.Group == schemas.LeagueChecks && c.Real != nil {
			totals[c.Check] = c
		}
	}
	rows := table{{"With the " + string(v.Tactics) + " tactics", "real", "replayed", "off"}}
	if sb, cs := totals["steals"], totals["caught stealing"]; sb.Real != nil && cs.Real != nil {
		real, sim := *sb.Real+*cs.Real, *sb.Sim+*cs.Sim
		rows = append(rows, totalRow("steal attempts", 0, real, sim))
		if real > 0 && sim > 0 {
			rows = append(rows, totalRow("percent safe", 1, 100**sb.Real/real, 100**sb.Sim/sim))
		}
	}
	for _, name := range []string{"steals", "sacrifice bunts", "runs"} {
		if c, known := totals[name]; known {
			rows = append(rows, totalRow(name, 0, *c.Real, *c.Sim))
		}
	}
	fmt.Fprintln(w)
	columns.Print(w, "lr", rows)
	fmt.Fprintln(w, "The cards were fitted to the game's own tactics, so these may fail the standard.")
}
