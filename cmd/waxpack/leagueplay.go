package main

import (
	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
)

func newLeaguePlay() *cobra.Command {
	var f leagueFlags
	var opts league.ReplayOptions
	var schedule string
	cmd := &cobra.Command{
		Use:     "play CARDS --rosters FILE [--schedule FILE]",
		Short:   "Replay a drafted league and its postseason, and print the standings",
		Example: "  waxpack league play 1996-boxseat --rosters league.csv --schedule schedule.csv -o scores.csv",
		Args:    needs(1, 1, oneCardSet+", and the spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			replay, err := f.Play(cmd.Context(), schedule, opts, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, replay, replay.Print)
		},
	}
	f.register(cmd, "rosters", "json")
	registerSeed(cmd, &opts.Seed)
	cmd.Flags().StringVar(&schedule, "schedule", "", "the `spreadsheet` of games, in which typed scores are kept (default: the league rules' for its size)")
	cmd.Flags().BoolVar(&opts.Final, "final", false, "in a single league, have the top two play a best-of-seven for the title")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "", "a `file` for the regular season's scores, .csv or .xlsx")
	return cmd
}
