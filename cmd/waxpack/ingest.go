package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
)

func newIngest() *cobra.Command {
	var source pipeline.Source
	var out string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "ingest SOURCE... [-o DIR]",
		Short: "Read statistics into a season folder that you can check and correct",
		Long: `Read statistics into a season folder: plain CSV that you can check, correct and
compile. A SOURCE is a year, or a file, folder or zip that holds spreadsheets
(CSV, XLSX or a saved web table), the Lahman tables or Retrosheet play-by-play.`,
		Example: `  waxpack ingest 2024_batting.csv 2024_pitching.csv
  waxpack ingest lahman.zip --year 1929 --league NNL
  waxpack ingest league.xlsx --map tap=pa,db=doubles -o my-season`,
		Args:              needs(1, -1, "name a file, a folder, a zip or a year"),
		ValidArgsFunction: completeSource,
		RunE: func(cmd *cobra.Command, args []string) error {
			source.Paths = args
			summary, err := pipeline.Ingest(source, out, newConsole(cmd))
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, summary)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (teams: %d, batters: %d, pitchers: %d)\n",
				summary.Folder, summary.Teams, summary.Batters, summary.Pitchers)
			return err
		},
	}
	registerSource(cmd, &source)
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `folder` to write (default: YEAR-season)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the summary, notes and warnings as JSON")
	return cmd
}
