package main

import "github.com/spf13/cobra"

func newLeagueReport() *cobra.Command {
	var f leagueFlags
	var scores, title string
	cmd := &cobra.Command{
		Use:   "report [CARDS] --scores FILE [-o DIR]",
		Short: "Turn scores into the standings report, and write each team's injury and use form",
		Example: `  waxpack league report --scores schedule.csv
  waxpack league report 1996-boxseat --rosters league.csv --scores schedule.csv -o june`,
		Args: needs(0, 1, oneCardSet+", and the scores with --scores"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			report, err := f.Report(scores, title, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, report, report.PrintStandings)
		},
	}
	f.register(cmd, "rosters", "games", "json")
	cmd.Flags().StringVar(&scores, "scores", "", "the `spreadsheet` of scores, such as the schedule with its runs filled in")
	cmd.Flags().StringVar(&title, "title", "LEAGUE REPORT", "the report's `heading`")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "league-report", "the `folder` to write")
	return cmd
}
