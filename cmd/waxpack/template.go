package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/template"
)

// blank is a kind of spreadsheet to write.
type blank struct {
	write        func(path string, listener task.Listener) error
	path, advice string
}

// blanks is by the command's argument.
var blanks = map[string]blank{
	"":        {template.Statistics, "league.xlsx", statisticsAdvice},
	"rosters": {template.Rosters, "rosters.xlsx", rostersAdvice},
	"picks":   {template.Picks, "picks.csv", picksAdvice},
}

func newTemplate() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:       "template [rosters|picks]",
		Short:     "Write a spreadsheet to fill in: a league's own statistics, its drafted teams, or picks from many years",
		Example:   "  waxpack template -o league.xlsx\n  waxpack template rosters -o rosters.csv\n  waxpack template picks",
		ValidArgs: []string{"rosters", "picks"},
		RunE: func(cmd *cobra.Command, args []string) error {
			b, known := blanks[strings.Join(args, " ")]
			if !known {
				return errors.New("write 'template' alone for statistics, 'template rosters' for drafted teams or 'template picks' for teams of any years, and name the file with -o")
			}
			path := cmp.Or(out, b.path)
			if err := b.write(path, newConsole(cmd)); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. %s\n", path, b.advice)
			return nil
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `file` to write (default: league.xlsx, rosters.xlsx or picks.csv)")
	cmd.AddCommand(newGameTemplates()...)
	return cmd
}

const (
	statisticsAdvice = "Fill in its Batting and Pitching sheets, then give it to 'waxpack build'."
	rostersAdvice    = `Give each player a row, then name the file with --rosters.
  team, player   are all that 'print' and 'play' need
  player_id      tells two men of one name apart
  franchise      is the real club whose park the team uses, on any one of its rows
  salary         and the rest are for 'waxpack league'
  contract       is regular (or empty), option, guaranteed, minor, prospect or buyout`
	picksAdvice = `Put your own rows in place of the examples, then name the file with --pick.
  team     is the team that the row joins
  year     is a season such as 1927 or, for a player, a span such as 1962-1966, or career
  club     takes a real club's whole roster and its park
  player   takes one man, by name or id`
)
