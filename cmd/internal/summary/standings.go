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

// Standing is a picked team's mean season. Spread is the wins of nine seasons in ten.
type Standing struct{ Team, Wins, Losses, Share, Spread, Runs, Allowed string }

// Standings answers what picked teams were brought together to ask. It is nil for any other set.
func Standings(set *schemas.CardSet, v *schemas.Verification) (standings []Standing) {
	if set.Translation == nil || !set.Translation.Picked {
		return nil
	}
	for _, t := range slices.SortedStableFunc(slices.Values(v.Teams), func(a, b schemas.TeamRow) int { return cmp.Compare(*b.SimW, *a.SimW) }) {
		games := *t.SimG
		standings = append(standings, Standing{t.Team, fmt.Sprintf("%.1f", *t.SimW), fmt.Sprintf("%.1f", games-*t.SimW), strings.TrimPrefix(fmt.Sprintf("%.3f", *t.SimW/games), "0"),
			fmt.Sprintf("%d to %d", t.SimWLow, t.SimWHigh), fmt.Sprintf("%.2f", *t.SimR/games), fmt.Sprintf("%.2f", *t.SimRA/games)})
	}
	return standings
}

func printStandings(w io.Writer, set *schemas.CardSet, v *schemas.Verification) {
	standings := Standings(set, v)
	if standings == nil {
		return
	}
	rows := table{{"Standings, in the mean season", "wins", "losses", "share", "nine in ten", "runs a game", "allowed"}}
	for _, s := range standings {
		rows = append(rows, []string{"  " + s.Team, s.Wins, s.Losses, s.Share, s.Spread, s.Runs, s.Allowed})
	}
	fmt.Fprintln(w)
	columns.Print(w, "lr", rows)
}
