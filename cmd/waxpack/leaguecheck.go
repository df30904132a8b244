package main

import (
	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
)

func newLeagueCheck() *cobra.Command {
	var f leagueFlags
	var when string
	cmd := &cobra.Command{
		Use:     "check CARDS --rosters FILE",
		Short:   "Check rosters, the cap and contracts, and list the use limits",
		Example: "  waxpack league check 1996-boxseat --rosters league.csv --when before-draft",
		Args:    needs(1, 1, oneCardSet+", and the spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := f.open(args[0])
			if err != nil {
				return err
			}
			verdict, err := l.Check(league.Stage(when), f.games)
			if err != nil {
				return err
			}
			printLeagueNotes(cmd, l)
			if err := f.show(cmd, verdict); err != nil || verdict.Passed {
				return err
			}
			return errCheckFailed
		},
	}
	f.register(cmd, "rosters", "pool", "games", "json")
	cmd.Flags().StringVar(&when, "when", string(league.AfterDraft), "the `time` of year: before-draft, after-draft or in-season")
	offer(cmd, "when", league.BeforeDraft, league.AfterDraft, league.InSeason)
	return cmd
}
