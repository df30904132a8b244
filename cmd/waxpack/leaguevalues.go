package main

import "github.com/spf13/cobra"

func newLeagueValues() *cobra.Command {
	var f leagueFlags
	cmd := &cobra.Command{
		Use:   "values CARDS --teams N [-o FILE]",
		Short: "Write a draft guide with each card's run value and an auction price",
		Example: `  waxpack league values 1996-boxseat --teams 6
  waxpack league values 1996-boxseat --teams 12 --pool AL -o guide.xlsx
  waxpack league values 1997-boxseat --rosters league-1997.csv`,
		Args: needs(1, 1, oneCardSet),
		RunE: func(cmd *cobra.Command, _ []string) error {
			guide, err := f.Values(newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, guide, guide.Print)
		},
	}
	f.register(cmd, "teams", "rosters", "pool", "games", "json")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "values.csv", "the `file` to write, .csv or .xlsx")
	return cmd
}
