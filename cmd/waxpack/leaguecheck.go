package main

import (
	"cmp"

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
		RunE: func(cmd *cobra.Command, _ []string) error {
			verdict, err := f.Check(league.Phase(when), newConsole(cmd))
			if err != nil {
				return err
			}
			return cmp.Or(show(cmd, f.asJSON, verdict, verdict.Print), failUnless(verdict.Passed))
		},
	}
	f.register(cmd, "rosters", "pool", "games", "json")
	cmd.Flags().StringVar(&when, "when", string(league.AfterDraft), "the `time` of year: before-draft, after-draft or in-season")
	offer(cmd, "when", league.BeforeDraft, league.AfterDraft, league.InSeason)
	return cmd
}
