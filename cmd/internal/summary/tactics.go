package summary

import (
	"fmt"
	"io"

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
	fmt.Fprintf(w, "\n%-28s %8s %10s %7s\n", "With the "+v.Tactics+" tactics", "real", "replayed", "off")
	line := func(name string, places int, real, sim float64) {
		fmt.Fprintf(w, "  %-26s %8.*f %10.1f %+6.1f%%\n", name, places, real, sim, 100*(sim-real)/max(real, 1))
	}
	if sb, cs := totals["steals"], totals["caught stealing"]; sb.Real != nil && cs.Real != nil {
		real, sim := *sb.Real+*cs.Real, *sb.Sim+*cs.Sim
		line("steal attempts", 0, real, sim)
		if real > 0 && sim > 0 {
			line("percent safe", 1, 100**sb.Real/real, 100**sb.Sim/sim)
		}
	}
	for _, name := range []string{"steals", "sacrifice bunts", "runs"} {
		if c, known := totals[name]; known {
			line(name, 0, *c.Real, *c.Sim)
		}
	}
	fmt.Fprintln(w, "The cards were fitted to the game's own tactics, so these may fail the standard.")
}
