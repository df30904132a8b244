package main

import "github.com/spf13/cobra"

func newLeagueNext() *cobra.Command {
	var f leagueFlags
	var keep []string
	cmd := &cobra.Command{
		Use:     "next NEW_CARDS --rosters FILE [-o FILE]",
		Short:   "Move the league's spreadsheet on to a new season's cards",
		Example: "  waxpack league next 1997-boxseat --rosters league.csv -o league-1997.csv",
		Args:    needs(1, 1, "name the new season's card set, and the spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			winter, err := f.Next(keep, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, winter, winter.Print)
		},
	}
	f.register(cmd, "rosters", "pool", "json")
	cmd.Flags().StringArrayVar(&keep, "keep", nil, "a `player` who has no card because of injury, suspension or a holdout; repeat for more")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "", "the `file` to write, .csv or .xlsx (default: the spreadsheet's name with -next)")
	return cmd
}
