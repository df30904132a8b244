package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/template"
)

func newTemplate() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:       "template [rosters]",
		Short:     "Write a blank workbook for a league's own statistics, or for its drafted teams",
		Example:   "  waxpack template -o league.xlsx\n  waxpack template rosters -o rosters.csv",
		ValidArgs: []string{"rosters"},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 && !slices.Equal(args, []string{"rosters"}) {
				return errors.New("write 'template' alone for statistics, or 'template rosters' for drafted teams, and name the file with -o")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			write, path, advice := template.Statistics, cmp.Or(out, "league.xlsx"), statisticsAdvice
			if len(args) == 1 {
				write, path, advice = template.Rosters, cmp.Or(out, "rosters.xlsx"), rostersAdvice
			}
			if err := write(path, newConsole(cmd)); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. %s\n", path, advice)
			return nil
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `file` to write (default: league.xlsx, or rosters.xlsx)")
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
)
