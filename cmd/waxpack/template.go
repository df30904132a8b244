package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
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
			if len(args) == 1 {
				return writeRosterTemplate(cmd, cmp.Or(out, "rosters.xlsx"))
			}
			out := cmp.Or(out, "league.xlsx")
			if !strings.EqualFold(filepath.Ext(out), ".xlsx") {
				return fmt.Errorf("%s would not open as a workbook; end the name with .xlsx", out)
			}
			if err := task.Saver(newConsole(cmd)).Write(out, template.Write); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Fill in its Batting and Pitching sheets, then give it to 'waxpack build'.\n", out)
			return err
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `file` to write (default: league.xlsx, or rosters.xlsx)")
	return cmd
}

func writeRosterTemplate(cmd *cobra.Command, path string) error {
	header := sheet.Headers(slices.Concat(rosters.Layout.Needed, rosters.Layout.Optional)...)
	if err := sheet.Write(task.Saver(newConsole(cmd)), path, "Rosters", [][]string{header}); err != nil {
		return err
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), `Wrote %s. Give each player a row, then name the file with --rosters.
  team, player   are all that 'print' and 'play' need
  player_id      tells two men of one name apart
  franchise      is the real club whose park the team uses, on any one of its rows
  salary         and the rest are for 'waxpack league'
  contract       is regular (or empty), option, guaranteed, minor, prospect or buyout
`, path)
	return err
}
