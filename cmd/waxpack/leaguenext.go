package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

func newLeagueNext() *cobra.Command {
	var f leagueFlags
	var keep []string
	cmd := &cobra.Command{
		Use:     "next NEW_CARDS --rosters FILE [-o FILE]",
		Short:   "Move the league's spreadsheet on to a new season's cards",
		Example: "  waxpack league next 1997-boxseat --rosters league.csv -o league-1997.csv",
		Args:    needs(1, 1, "name the new season's card set, and the spreadsheet with --rosters"),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := f.open(args[0])
			if err != nil {
				return err
			}
			output := cmp.Or(f.output, nextName(f.rosters))
			if err := spareRecords(output); err != nil {
				return err
			}
			winter, err := l.Next(keep)
			if err != nil {
				return err
			}
			if err := winter.Write(output); err != nil {
				return err
			}
			printLeagueNotes(cmd, l)
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s.\n", output)
			return f.show(cmd, winter)
		},
	}
	f.register(cmd, "rosters", "pool", "json")
	cmd.Flags().StringArrayVar(&keep, "keep", nil, "a `player` who has no card because of injury, suspension or a holdout; repeat for more")
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `file` to write, .csv or .xlsx (default: the spreadsheet's name with -next)")
	return cmd
}

func nextName(path string) string {
	extension := filepath.Ext(path)
	if strings.EqualFold(extension, ".xlsx") {
		return strings.TrimSuffix(path, extension) + "-next.xlsx"
	}
	return strings.TrimSuffix(path, extension) + "-next.csv"
}
