package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/export"
)

func newExport() *cobra.Command {
	var output, format string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "export CARDS... [-o DIR] [--format parquet|csv|xlsx]",
		Short: "Write card sets or saved seasons as tables for analysis",
		Long: `Export writes players, ratings, card rows, exact odds, targets, real lines,
teams, parks, the schedule and lineups. Each table holds all the sets. A saved
season adds its games, box-score lines, injuries and standings.`,
		Example: "  waxpack export 1982-boxseat 1996-boxseat -o tables\n  waxpack export cards.json --format xlsx\n  waxpack export 1996.db --format csv",
		Args:    needs(1, -1, "name one or more card sets, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			written, err := export.Sets(cmd.Context(), args, output, export.Format(format), newConsole(cmd))
			if err != nil {
				return err
			}
			return show(cmd, asJSON, written, func(w io.Writer) { listTables(w, written) })
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "tables", "the `folder` to write")
	cmd.Flags().StringVar(&format, "format", string(export.Parquet), "the `kind` of file: parquet, csv or xlsx")
	offer(cmd, "format", export.Formats...)
	cmd.Flags().BoolVar(&asJSON, "json", false, "list the tables as JSON")
	return cmd
}

func listTables(out io.Writer, written []export.Written) {
	rows := [][]string{{"Table", "Rows", "File"}}
	for _, t := range written {
		rows = append(rows, []string{t.Table, fmt.Sprintf("%10d", t.Rows), t.File})
	}
	columns.Print(out, "lrl", rows)
}
