package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const seasonInfoFile = "season.json"

// ingestSummary is what ingest prints.
type ingestSummary struct {
	Folder   string           `json:"folder"`
	Year     int              `json:"year"`
	Teams    int              `json:"teams"`
	Batters  int              `json:"batters"`
	Pitchers int              `json:"pitchers"`
	Problems schemas.Problems `json:"problems"`
}

func newIngest() *cobra.Command {
	var source sourceFlags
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
			// The usual folder is named for a year that is not yet known.
			if err := safefile.Probe(filepath.Join(cmp.Or(out, "."), seasonInfoFile)); err != nil {
				return err
			}
			season, problems, err := source.load(cmd, args)
			if err != nil {
				return err
			}
			summary := summarizeIngest(season, problems, out)
			if err := ingest.WriteFolder(summary.Folder, season); err != nil {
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
	source.register(cmd)
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `folder` to write (default: YEAR-season)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the summary, notes and warnings as JSON")
	return cmd
}

func summarizeIngest(season *schemas.Season, problems schemas.Problems, out string) ingestSummary {
	batters, pitchers := map[bb.PlayerID]bool{}, map[bb.PlayerID]bool{}
	for _, line := range season.Batting {
		batters[line.Player] = true
	}
	for _, line := range season.Pitching {
		pitchers[line.Player] = true
	}
	folder := "my-season"
	if season.Year != 0 {
		folder = fmt.Sprintf("%d-season", season.Year)
	}
	return ingestSummary{
		Folder: cmp.Or(out, folder), Year: season.Year, Teams: len(season.Teams),
		Batters: len(batters), Pitchers: len(pitchers), Problems: append(schemas.Problems{}, problems...),
	}
}
