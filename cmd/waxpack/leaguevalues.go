package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

func newLeagueValues() *cobra.Command {
	var f leagueFlags
	cmd := &cobra.Command{
		Use:   "values CARDS --teams N [-o FILE]",
		Short: "Write a draft guide with each card's run value and an auction price",
		Example: `  waxpack league values 1996-boxseat --teams 6
  waxpack league values 1996-boxseat --teams 12 --pool AL -o guide.xlsx
  waxpack league values 1997-boxseat --rosters league-1997.csv`,
		Args: needs(1, 1, oneCardSet),
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.teams == 0 && f.rosters == "" {
				return errors.New("give the number of teams with --teams, or the league's spreadsheet with --rosters")
			}
			if err := checkOutput(f.output); err != nil {
				return err
			}
			l, err := f.open(args[0])
			if err != nil {
				return err
			}
			spinner := newSpinner(cmd, "Valuing cards")
			guide, err := l.Values(f.games)
			spinner.finish()
			if err != nil {
				return err
			}
			if err := guide.Write(f.output); err != nil {
				return err
			}
			printLeagueNotes(cmd, l)
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s.\n", f.output)
			return f.show(cmd, guide)
		},
	}
	f.register(cmd, "teams", "rosters", "pool", "games", "json")
	cmd.Flags().StringVarP(&f.output, "output", "o", "values.csv", "the `file` to write, .csv or .xlsx")
	return cmd
}
