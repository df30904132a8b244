package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
)

func newLeague() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "league",
		Short:   "Run a draft league: schedule, draft guide, contracts, reports and replays",
		Example: "  waxpack league values 1996-boxseat --teams 6\n  waxpack league check 1996-boxseat --rosters league.csv",
	}
	cmd.AddCommand(newLeagueSchedule(), newLeagueValues(), newLeagueCheck(), newLeagueNext(), newLeagueReport(), newLeaguePlay())
	return cmd
}

// leagueFlags are those that the league's commands share.
type leagueFlags struct {
	league.Request
	asJSON bool
}

const (
	oneCardSet = "name one card set, such as cards.json"
	// No league is near these, and they keep a typing error from costing minutes.
	mostLeagueTeams, mostLeagueGames = 200, 1000
)

func (f *leagueFlags) register(cmd *cobra.Command, flags ...string) {
	for _, name := range flags {
		switch name {
		case "rosters":
			cmd.Flags().StringVar(&f.Rosters, name, "", "the league's `spreadsheet`")
		case "pool":
			cmd.Flags().StringSliceVar(&f.Pool, name, nil, "the real `clubs` or leagues that join the franchises in the player pool, or all")
		case "teams":
			cmd.Flags().IntVar(&f.Teams, name, 0, "how many teams, if there is no spreadsheet yet")
		case "games":
			cmd.Flags().IntVar(&f.Games, name, 0, "each team's games (default: the league rules' for its size)")
		case "json":
			cmd.Flags().BoolVar(&f.asJSON, name, false, "print the result as JSON")
		}
	}
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			f.Cards = args[0]
		}
		switch {
		case cmd.Flags().Changed("teams") && (f.Teams < 2 || f.Teams > mostLeagueTeams):
			return fmt.Errorf("--teams must be from 2 to %d", mostLeagueTeams)
		case cmd.Flags().Changed("games") && (f.Games < 1 || f.Games > mostLeagueGames):
			return fmt.Errorf("--games must be from 1 to %d", mostLeagueGames)
		}
		return nil
	}
}
