package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/schemas"
)

type playFlags struct {
	away, home              play.Request
	files                   play.Files
	era                     pipeline.EraOptions
	games, month            int
	seed                    uint64
	tactics                 schemas.Tactics
	dice, dh, night, asJSON bool
}

func newPlay() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play CARDS --away TEAM --home TEAM",
		Short: "Play a game and show it, or play a series and give each team's chance",
		Example: `  waxpack play 1996-boxseat --away NYA --home BOS --dice
  waxpack play 1996-boxseat --away ATL --home NYA --away-pitcher Maddux --seed 7
  waxpack play 1927-boxseat --away NYA --home NYA --home-cards 1961-boxseat --era neutral --games 7`,
		Args: needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.check(); err != nil {
				return err
			}
			f.files.Cards, f.files.Era, f.files.FindEra = args[0], f.era.Name, f.era.Find
			conditions := play.Conditions{Month: time.Month(f.month), Night: f.night, Tactics: f.tactics, Seed: f.seed}
			if cmd.Flags().Changed("dh") {
				conditions.DH = &f.dh
			}
			listener := newConsole(cmd)
			matchup, err := play.Open(cmd.Context(), f.files, f.away, f.home, conditions, listener)
			if err != nil {
				return err
			}
			end := listener.Step("Playing")
			series, err := matchup.Play(cmd.Context(), f.games, f.seed, f.dice)
			end()
			if err != nil {
				return err
			}
			return show(cmd, f.asJSON, series, func(w io.Writer) { matchup.Print(w, series, f.dice) })
		},
	}
	flags := cmd.Flags()
	for label, side := range map[string]*play.Request{"away": &f.away, "home": &f.home} {
		flags.StringVar(&side.Team, label, "", "the "+label+" `team`, by id or name")
		flags.StringVar(&side.Pitchers, label+"-pitcher", "", "its starter's `name`, or several with commas for a series (default: its rotation)")
		flags.StringVar(&side.Lineup, label+"-lineup", "", "its batting `order`, as in \"Boggs 3B, Jeter SS, ...\" (default: its usual one)")
	}
	flags.StringVar(&f.files.HomeCards, "home-cards", "", "a second card `set`, for a home team of another season")
	flags.StringVar(&f.files.Rosters, "rosters", "", "a `spreadsheet` of drafted teams, to use in place of the real clubs")
	flags.IntVar(&f.games, "games", 1, "how many games to play")
	flags.BoolVar(&f.dice, "dice", false, "show every roll, flip card, card row and chart line")
	flags.BoolVar(&f.dh, "dh", false, "use a designated hitter, or with --dh=false do not (default: as the home team did)")
	flags.IntVar(&f.month, "month", int(time.June), "the month, from 1 to 12, for the weather")
	flags.BoolVar(&f.night, "night", false, "play at night")
	flags.BoolVar(&f.asJSON, "json", false, "print the games as JSON")
	registerEra(cmd, &f.era, "fit both teams new cards for the conditions of this `year`, or neutral ones")
	registerSeed(cmd, &f.seed)
	registerWith(cmd, &f.files.With)
	registerTactics(cmd, &f.tactics)
	return cmd
}

func (f *playFlags) check() error {
	switch {
	case f.away.Team == "" || f.home.Team == "":
		return errors.New("name both teams, as in --away NYA --home BOS")
	case f.games < 1 || f.games > play.MostGames:
		return fmt.Errorf("--games must be from 1 to %d", play.MostGames)
	case f.dice && f.games > play.MostListed:
		return fmt.Errorf("--dice shows at most %d games; lower --games", play.MostListed)
	case f.month < 1 || f.month > 12:
		return errors.New("--month must be from 1 to 12")
	}
	return nil
}
