package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func newLeagueSchedule() *cobra.Command {
	var f leagueFlags
	var year int
	cmd := &cobra.Command{
		Use:     "schedule --teams N [-o FILE]",
		Short:   "Write a season's schedule, with columns for the scores",
		Example: "  waxpack league schedule --teams 6 -o schedule.csv\n  waxpack league schedule --rosters league.csv --year 2027",
		Args:    needs(0, 0, "give the number of teams with --teams, and the file with -o"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			teams, games, err := f.Schedule(year, newConsole(cmd))
			if err != nil {
				return err
			}
			each := 2 * len(games) / len(teams)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s: %d games from %s to %s. Each of %d teams plays %d, with %d at home.\n",
				f.Output, len(games), games[0].Date, games[len(games)-1].Date, len(teams), each, each/2)
			return err
		},
	}
	f.register(cmd, "teams", "rosters")
	cmd.Flags().IntVar(&year, "year", 2000, "the year whose calendar to use")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "schedule.csv", "the `file` to write, .csv or .xlsx")
	return cmd
}
