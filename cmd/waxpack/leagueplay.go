package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/schemas"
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
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.rosters == "" {
				return errNoRosters
			}
			if err := checkOutput(f.output); err != nil {
				return err
			}
			set, err := schemas.ReadCardSet(args[0])
			if err != nil {
				return err
			}
			teams, alignment, err := f.align()
			if err != nil {
				return err
			}
			players := rosters.Index(set)
			drafted, err := players.Draft(teams)
			if err != nil {
				return err
			}
			printProblems(cmd.ErrOrStderr(), teams.Problems)
			games, err := gamesToPlay(cmd, schedule, alignment, players.Year())
			if err != nil {
				return err
			}
			spinner := newSpinner(cmd, "Playing")
			replay, err := league.Play(cmd.Context(), drafted, alignment, games, opts)
			spinner.finish()
			if err != nil {
				return err
			}
			if f.output != "" {
				if err := league.WriteGames(f.output, replay.Games, &opts.Seed); err != nil {
					return err
				}
			}
			return f.show(cmd, replay)
		},
	}
	f.register(cmd, "rosters", "json")
	registerSeed(cmd, &opts.Seed)
	cmd.Flags().StringVar(&schedule, "schedule", "", "the `spreadsheet` of games (default: the league rules' for its size)")
	cmd.Flags().BoolVar(&opts.Final, "final", false, "in a single league, have the top two play a best-of-seven for the title")
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "a `file` for the regular season's scores, .csv or .xlsx")
	return cmd
}

func gamesToPlay(cmd *cobra.Command, path string, alignment league.Alignment, year int) ([]league.Game, error) {
	if path == "" {
		games, err := league.Schedule(alignment, year)
		if err != nil {
			return nil, fmt.Errorf("%w; or give your own with --schedule", err)
		}
		return games, nil
	}
	season, err := league.ReadSeason(path, alignment)
	if err != nil {
		return nil, err
	}
	printProblems(cmd.ErrOrStderr(), season.Problems)
	return season.Games, nil
}
