package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
)

func newLeague() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "league",
		Short:   "Run a draft league: schedule, draft guide, contracts, reports and replays",
		Example: "  waxpack league values 1996-boxseat --teams 6\n  waxpack league check 1996-boxseat --rosters league.csv",
	}
	cmd.AddCommand(newLeagueSchedule(), newLeagueValues(), newLeagueOrder(), newLeagueCheck(), newLeagueNext(), newLeagueReport(), newLeaguePlay())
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

func newLeagueSchedule() *cobra.Command {
	var f leagueFlags
	var year int
	var winter bool
	cmd := &cobra.Command{
		Use:     "schedule --teams N [-o FILE]",
		Short:   "Write a season's schedule, with columns for the scores",
		Example: "  waxpack league schedule --teams 6 -o schedule.csv\n  waxpack league schedule --rosters league.csv --year 2027",
		Args:    needs(0, 0, "give the number of teams with --teams, and the file with -o"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			teams, games, err := f.Schedule(year, winter, newConsole(cmd))
			if err != nil {
				return err
			}
			each := 2 * len(games) / len(teams)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s: %d games from %s to %s. Each of %d teams plays %d, with %d at home.\n",
				f.Output, len(games), games[0].Date, games[len(games)-1].Date, len(teams), each, each/2)
			return err
		},
	}
	f.register(cmd, "teams", "rosters")
	cmd.Flags().IntVar(&year, "year", 2000, "the year whose calendar to use")
	cmd.Flags().BoolVar(&winter, "winter", false, "play from December of that year to March, in midweek too")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "schedule.csv", "the `file` to write, .csv or .xlsx")
	return cmd
}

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

func newLeagueOrder() *cobra.Command {
	var f leagueFlags
	var scores string
	var seed uint64
	cmd := &cobra.Command{
		Use:     "order --rosters FILE [--scores FILE]",
		Short:   "Draw the order of the minor-league and prospect drafts",
		Example: "  waxpack league order --rosters league-1997.csv --scores scores-1996.csv --seed 7",
		Args:    needs(0, 0, "name the league's spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			order, err := f.Order(scores, seed, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, order, order.Print)
		},
	}
	f.register(cmd, "rosters", "json")
	registerSeed(cmd, &seed)
	cmd.Flags().StringVar(&scores, "scores", "", "the `spreadsheet` of last season's scores")
	return cmd
}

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

func newLeagueNext() *cobra.Command {
	var f leagueFlags
	var changes league.Changes
	cmd := &cobra.Command{
		Use:     "next NEW_CARDS --rosters FILE [-o FILE]",
		Short:   "Move the league's spreadsheet on to a new season's cards",
		Example: "  waxpack league next 1997-boxseat --rosters league.csv -o league-1997.csv",
		Args:    needs(1, 1, "name the new season's card set, and the spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			winter, err := f.Next(changes, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, winter, winter.Print)
		},
	}
	f.register(cmd, "rosters", "pool", "json")
	cmd.Flags().StringArrayVar(&changes.Keep, "keep", nil, "a `player` who has no card because of injury, suspension or a holdout; repeat for more")
	cmd.Flags().StringArrayVar(&changes.NewOwners, "new-owner", nil, "a `team` whose new owner releases all its players; repeat for more")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "", "the `file` to write, .csv or .xlsx (default: the spreadsheet's name with -next)")
	return cmd
}

func newLeagueReport() *cobra.Command {
	var f leagueFlags
	var scores, title string
	cmd := &cobra.Command{
		Use:   "report [CARDS] --scores FILE [-o DIR]",
		Short: "Turn scores into the standings report, and write each team's injury and use form",
		Example: `  waxpack league report --scores schedule.csv
  waxpack league report 1996-boxseat --rosters league.csv --scores schedule.csv -o june
  waxpack league report --scores league.db`,
		Args: needs(0, 1, oneCardSet+", and the scores with --scores"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			report, err := leagueReport(f.Request, scores, title, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, report, report.PrintStandings)
		},
	}
	f.register(cmd, "rosters", "games", "json")
	cmd.Flags().StringVar(&scores, "scores", "", "the `spreadsheet` of scores, such as the schedule with its runs filled in, or a saved season")
	cmd.Flags().StringVar(&title, "title", "LEAGUE REPORT", "the report's `heading`")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "league-report", "the `folder` to write")
	return cmd
}

// leagueReport takes a saved season in place of the scores, or of the cards.
func leagueReport(r league.Request, scores, title string, listener task.Listener) (*league.Report, error) {
	if path := cmp.Or(scores, r.Cards); saved.Is(path) {
		return saved.LeagueReport(path, title, r.Output, listener)
	}
	return r.Report(scores, title, listener)
}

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
			replay, err := saved.PlayLeague(cmd.Context(), f.Request, schedule, opts, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, replay, replay.Print)
		},
	}
	f.register(cmd, "rosters", "games", "json")
	registerSeed(cmd, &opts.Seed)
	registerWith(cmd, &opts.With)
	cmd.Flags().StringVar(&schedule, "schedule", "", "the `spreadsheet` of games, in which typed scores are kept (default: the league rules' for its size)")
	cmd.Flags().BoolVar(&opts.Final, "final", false, "in a single league, have the top two play a best-of-seven for the title")
	cmd.Flags().StringVarP(&f.Output, "output", "o", "", "a `file` for the regular season's scores, .csv or .xlsx")
	return cmd
}
