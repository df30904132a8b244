package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func newReplay() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay",
		Short:   "Keep a season that is played over many sittings",
		Example: "  waxpack replay start 1996-boxseat -o 1996.db --manage NYA\n  waxpack replay sim 1996.db",
	}
	cmd.AddCommand(newReplayStart(), newReplaySim(), newReplayEnter(), newReplayUndo(), newReplayShow())
	return cmd
}

const oneSeason = "name one saved season, made by 'waxpack replay start'"

// printer is a result that can be shown as text.
type printer interface{ Print(io.Writer) }

// onSeason has a command open the season that it names first, and show what use returns.
func onSeason(cmd *cobra.Command, use func(s *saved.Season, rest []string) (printer, error)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, "print the result as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := saved.Open(args[0])
		if err != nil {
			return err
		}
		defer s.Close()
		result, err := use(s, args[1:])
		if err != nil {
			return err
		}
		return show(cmd, *asJSON, result, result.Print)
	}
	return cmd
}

func registerDate(cmd *cobra.Command, date *bb.Date, name, usage string) {
	cmd.Flags().TextVar(date, name, bb.Date(0), usage)
}

func newReplayStart() *cobra.Command {
	var r saved.Request
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "start CARDS [-o FILE]",
		Short: "Start a saved season, of the real clubs or of drafted teams",
		Example: `  waxpack replay start 1996-boxseat -o 1996.db --manage NYA
  waxpack replay start 1982-dynasty -o race.db --from 1982-09-01 --manage MIL,BAL
  waxpack replay start 1996-dynasty -o league.db --rosters league.csv --schedule schedule.csv`,
		Args: needs(1, 1, oneCardSet),
		RunE: func(cmd *cobra.Command, args []string) error {
			r.Cards = args[0]
			overview, err := saved.Start(r, newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, asJSON, overview, func(w io.Writer) {
				fmt.Fprintf(w, "Wrote %s.\n\n", r.Output)
				overview.Print(w)
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&r.Output, "output", "o", "season.db", "the `file` to write")
	flags.StringVar(&r.Rosters, "rosters", "", "a `spreadsheet` of drafted teams, to use in place of the real clubs")
	flags.StringVar(&r.Schedule, "schedule", "", "the `spreadsheet` of games, in which typed scores are kept (default: the league rules' for its size)")
	flags.StringSliceVar(&r.Manage, "manage", nil, "the `teams` whose games wait for a person")
	flags.StringSliceVar(&r.Without, "without", nil, "switch off `rules` that drafted teams start with: pitcher-rest, use-limits or injuries")
	flags.IntVar(&r.Games, "games", 0, "each drafted team's games in a whole season (default: the league rules' for its size)")
	flags.BoolVar(&r.Final, "final", false, "in a single league, have the top two play a best-of-seven for the title")
	flags.BoolVar(&asJSON, "json", false, "print the result as JSON")
	registerDate(cmd, &r.From, "from", "start from the real standings on the morning of this `date`")
	registerWith(cmd, &r.With)
	registerTactics(cmd, &r.Tactics)
	registerSeed(cmd, &r.Seed)
	return cmd
}

func newReplaySim() *cobra.Command {
	var opts saved.SimOptions
	cmd := &cobra.Command{
		Use:     "sim FILE",
		Short:   "Play on, to a date, a managed club's game or the end of the regular season",
		Example: "  waxpack replay sim 1996.db --through 1996-05-31 --play-managed\n  waxpack replay sim 1996.db --postseason",
		Args:    needs(1, 1, oneSeason),
	}
	registerDate(cmd, &opts.Through, "through", "the last `date` to play")
	cmd.Flags().BoolVar(&opts.PlayManaged, "play-managed", false, "play the managed clubs' games too")
	cmd.Flags().BoolVar(&opts.Postseason, "postseason", false, "go on to play the postseason")
	return onSeason(cmd, func(s *saved.Season, _ []string) (printer, error) { return s.Sim(cmd.Context(), opts, newConsole(cmd)) })
}

func newReplayEnter() *cobra.Command {
	var results saved.Results
	cmd := &cobra.Command{
		Use:   "enter FILE [SHEET...]",
		Short: "Take games played at the table, as box scores or as scores alone",
		Example: `  waxpack replay enter 1996.db --score "NYA 5, OAK 3"
  waxpack template box 1996.db -o game.xlsx
  waxpack replay enter 1996.db game.xlsx`,
		Args: needs(1, -1, oneSeason+", and then any spreadsheets of results"),
	}
	cmd.Flags().StringArrayVar(&results.Scores, "score", nil, "the `score` of two clubs' next game, as in \"NYA 5, OAK 3\"; may be repeated")
	cmd.Flags().IntVar(&results.Number, "number", 0, "the game that --score is of, if not the next")
	registerDate(cmd, &results.Date, "date", "the `date` of that game, in place of its number")
	return onSeason(cmd, func(s *saved.Season, sheets []string) (printer, error) {
		if results.Sheets = sheets; len(sheets)+len(results.Scores) == 0 {
			return nil, errors.New(`give a result with --score "NYA 5, OAK 3", or name a spreadsheet that 'waxpack template box' or 'template scores' wrote`)
		}
		return s.Enter(results, newConsole(cmd))
	})
}

func newReplayUndo() *cobra.Command {
	var opts saved.UndoOptions
	cmd := &cobra.Command{
		Use:     "undo FILE",
		Short:   "Take back the last game, or the last day",
		Example: "  waxpack replay undo 1996.db\n  waxpack replay undo 1996.db --day",
		Args:    needs(1, 1, oneSeason),
	}
	cmd.Flags().BoolVar(&opts.Day, "day", false, "take back every game of the latest day")
	cmd.Flags().IntVar(&opts.Number, "number", 0, "the game to take back, if not the last")
	cmd.MarkFlagsMutuallyExclusive("day", "number")
	return onSeason(cmd, func(s *saved.Season, _ []string) (printer, error) { return s.Undo(opts, newConsole(cmd)) })
}

func newReplayShow() *cobra.Command {
	var team, player string
	var box int
	var leaders, games, status, postseason bool
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Show the standings, leaders, lines, games, or who can play",
		Example: `  waxpack replay show 1996.db
  waxpack replay show 1996.db --team NYA
  waxpack replay show 1996.db --status --team NYA`,
		Args: needs(1, 1, oneSeason),
	}
	flags := cmd.Flags()
	flags.StringVar(&team, "team", "", "show this `club`'s lines beside the real ones, or only its --games or --status")
	flags.StringVar(&player, "player", "", "show the lines of the player with this `name` or id")
	flags.IntVar(&box, "box", 0, "show the box score of the game with this `number`")
	flags.BoolVar(&leaders, "leaders", false, "show each league's leaders")
	flags.BoolVar(&games, "games", false, "list the games, with their numbers")
	flags.BoolVar(&status, "status", false, "show who is rested, hurt or near his limit")
	flags.BoolVar(&postseason, "postseason", false, "have --team and --leaders count the postseason")
	cmd.MarkFlagsMutuallyExclusive("player", "box", "leaders", "games", "status")
	cmd.MarkFlagsMutuallyExclusive("player", "box", "leaders", "team")
	return onSeason(cmd, func(s *saved.Season, _ []string) (printer, error) {
		switch {
		case player != "":
			return s.Player(player)
		case flags.Changed("box"):
			return s.Box(box)
		case leaders:
			return s.Leaders(postseason)
		case games:
			return s.Schedule(team)
		case status:
			return s.Status(team)
		case team != "":
			return s.Club(team, postseason)
		}
		return s.Overview(), nil
	})
}

func newGameTemplates() []*cobra.Command {
	// About a week's scores for one club.
	const scoresAtOnce = 7
	return []*cobra.Command{
		newGameTemplate("box", "Write the box score of a saved season's next game, with its lineups filled in", saved.FormOptions{Games: 1}),
		newGameTemplate("scores", "Write a saved season's next games, with columns for the scores", saved.FormOptions{Games: scoresAtOnce, ScoresOnly: true}),
	}
}

func newGameTemplate(name, short string, opts saved.FormOptions) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:     name + " FILE",
		Short:   short,
		Example: "  waxpack template " + name + " 1996.db --team NYA --games 3 -o " + name + ".xlsx",
		Args:    needs(1, 1, oneSeason),
	}
	cmd.Flags().StringVarP(&output, "output", "o", name+".xlsx", "the `file` to write, .csv or .xlsx")
	cmd.Flags().StringVar(&opts.Team, "team", "", "the `club` whose games to write (default: the managed ones, or else any)")
	cmd.Flags().IntVar(&opts.Number, "number", 0, "the first game to write, if not the next")
	cmd.Flags().IntVar(&opts.Games, "games", opts.Games, "how many games to write")
	return onSeason(cmd, func(s *saved.Season, _ []string) (printer, error) { return s.WriteForm(output, opts, newConsole(cmd)) })
}
