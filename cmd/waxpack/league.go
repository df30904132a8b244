package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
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
	rosters, output string
	pool            []string
	teams, games    int
	asJSON          bool
}

const (
	oneCardSet = "name one card set, such as cards.json"
	// No league is near these, and they keep a slip of the hand from costing minutes.
	mostLeagueTeams, mostLeagueGames = 200, 1000
)

func (f *leagueFlags) register(cmd *cobra.Command, flags ...string) {
	for _, name := range flags {
		switch name {
		case "rosters":
			cmd.Flags().StringVar(&f.rosters, name, "", "the league's `spreadsheet`")
		case "pool":
			cmd.Flags().StringSliceVar(&f.pool, name, nil, "the real `clubs` or leagues that join the franchises in the player pool, or all")
		case "teams":
			cmd.Flags().IntVar(&f.teams, name, 0, "how many teams, if there is no spreadsheet yet")
		case "games":
			cmd.Flags().IntVar(&f.games, name, 0, "each team's games (default: the league rules' for its size)")
		case "json":
			cmd.Flags().BoolVar(&f.asJSON, name, false, "print the result as JSON")
		}
	}
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case cmd.Flags().Changed("teams") && (f.teams < 2 || f.teams > mostLeagueTeams):
			return fmt.Errorf("--teams must be from 2 to %d", mostLeagueTeams)
		case cmd.Flags().Changed("games") && (f.games < 1 || f.games > mostLeagueGames):
			return fmt.Errorf("--games must be from 1 to %d", mostLeagueGames)
		}
		return nil
	}
}

var errNoRosters = errors.New("name the league's spreadsheet with --rosters")

// checkTeams holds --teams to the spreadsheet, when both are given.
func (f *leagueFlags) checkTeams(s *rosters.Sheet) error {
	if f.teams != 0 && f.teams != len(s.Teams) {
		return fmt.Errorf("--teams is %d, but %s has %d; give every team a row, or leave out one flag", f.teams, s.File, len(s.Teams))
	}
	return nil
}

// align reads the spreadsheet for its teams alone.
func (f *leagueFlags) align() (*rosters.Sheet, league.Alignment, error) {
	s, err := rosters.Read(f.rosters)
	if err != nil {
		return nil, nil, err
	}
	a, err := league.Align(s)
	return s, a, errors.Join(err, f.checkTeams(s))
}

func (f *leagueFlags) open(cards string) (*league.League, error) {
	if f.rosters == "" && f.teams == 0 {
		return nil, errNoRosters
	}
	set, err := schemas.ReadCardSet(cards)
	if err != nil {
		return nil, err
	}
	l := league.Planned(set, f.teams)
	if f.rosters != "" {
		if l, err = league.Open(set, f.rosters); err != nil {
			return nil, err
		}
		if err := f.checkTeams(l.Sheet); err != nil {
			return nil, err
		}
	}
	if f.pool != nil {
		if err := l.SetPool(f.pool); err != nil {
			return nil, fmt.Errorf("--pool: %w", err)
		}
	}
	return l, nil
}

func printLeagueNotes(cmd *cobra.Command, l *league.League) {
	for _, note := range l.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", note)
	}
	if l.Sheet != nil {
		printProblems(cmd.ErrOrStderr(), l.Sheet.Problems)
	}
}

// show prints a result as text or as JSON.
func (f *leagueFlags) show(cmd *cobra.Command, result interface{ Print(io.Writer) }) error {
	if f.asJSON {
		return printJSON(cmd, result)
	}
	result.Print(cmd.OutOrStdout())
	return nil
}

// checkOutput finds what would stop a file from being written, before the work is done.
func checkOutput(path string) error {
	if path == "" {
		return nil
	}
	if err := spareRecords(path); err != nil {
		return err
	}
	return safefile.Probe(path)
}

// spareRecords refuses an output that would replace what a league keeps by hand.
func spareRecords(path string) error {
	if _, err := os.Stat(path); err != nil {
		return nil
	}
	if table, _ := sheet.Read(path, rosters.Layout); table != nil {
		return fmt.Errorf("%s is a league's spreadsheet, which is never overwritten; name another file with -o", path)
	}
	if league.HasHandScores(path) {
		return fmt.Errorf("%s holds scores that were entered by hand; name another file with -o", path)
	}
	return nil
}
