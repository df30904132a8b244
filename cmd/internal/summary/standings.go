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

// printStandings answers what picked teams were brought together to ask.
func printStandings(w io.Writer, set *schemas.CardSet, v *schemas.Verification) {
	if set.Translation == nil || !set.Translation.Picked {
		return
	}
	rows := table{{"Standings, in the mean season", "wins", "losses", "share", "nine in ten", "runs a game", "allowed"}}
	for _, t := range slices.SortedStableFunc(slices.Values(v.Teams), func(a, b schemas.TeamRow) int { return cmp.Compare(*b.SimW, *a.SimW) }) {
		games := *t.SimG
		rows = append(rows, []string{"  " + t.Team, fmt.Sprintf("%.1f", *t.SimW), fmt.Sprintf("%.1f", games-*t.SimW), strings.TrimPrefix(fmt.Sprintf("%.3f", *t.SimW/games), "0"),
			fmt.Sprintf("%d to %d", t.SimWLow, t.SimWHigh), fmt.Sprintf("%.2f", *t.SimR/games), fmt.Sprintf("%.2f", *t.SimRA/games)})
	}
	fmt.Fprintln(w)
	columns.Print(w, "lr", rows)
}
