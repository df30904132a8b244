package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

func newLeagueReport() *cobra.Command {
	var f leagueFlags
	var scores, title string
	cmd := &cobra.Command{
		Use:   "report [CARDS] --scores FILE [-o DIR]",
		Short: "Turn scores into the standings report, and write each team's injury and use form",
		Example: `  waxpack league report --scores schedule.csv
  waxpack league report 1996-boxseat --rosters league.csv --scores schedule.csv -o june`,
		Args: needs(0, 1, oneCardSet+", and the scores with --scores"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var set *schemas.CardSet
			var teams *rosters.Sheet
			var alignment league.Alignment
			switch {
			case scores == "":
				return errors.New("name the spreadsheet of scores with --scores")
			case len(args) == 1 && f.rosters == "":
				return errNoRosters
			case len(args) == 1:
				if set, err = schemas.ReadCardSet(args[0]); err != nil {
					return err
				}
			}
			if f.rosters != "" {
				if teams, alignment, err = f.align(); err != nil {
					return err
				}
			}
			season, err := league.ReadSeason(scores, alignment)
			if err != nil {
				return err
			}
			report, err := season.Report(title)
			if err != nil {
				return err
			}
			forms := season.Forms(set, teams, f.games)
			if printProblems(cmd.ErrOrStderr(), season.Problems); teams != nil {
				printProblems(cmd.ErrOrStderr(), teams.Problems)
			}
			if err := writeLeagueReport(f.output, report, forms); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote report.txt and %d teams' forms in %s.\n", len(forms), f.output)
			if f.asJSON {
				return printJSON(cmd, report)
			}
			report.PrintStandings(cmd.OutOrStdout())
			return nil
		},
	}
	f.register(cmd, "rosters", "games", "json")
	cmd.Flags().StringVar(&scores, "scores", "", "the `spreadsheet` of scores, such as the schedule with its runs filled in")
	cmd.Flags().StringVar(&title, "title", "LEAGUE REPORT", "the report's `heading`")
	cmd.Flags().StringVarP(&f.output, "output", "o", "league-report", "the `folder` to write")
	return cmd
}

func writeLeagueReport(dir string, report *league.Report, forms []league.Form) error {
	out, err := safefile.NewBatch(dir)
	if err != nil {
		return err
	}
	defer out.Discard()
	write := func(name string, print func(io.Writer)) error {
		var text bytes.Buffer
		print(&text)
		if err := spareRecords(out.Path(name)); err != nil {
			return err
		}
		return out.Write(name, safefile.Bytes(text.Bytes()))
	}
	for _, form := range forms {
		if err := write(form.File, form.Print); err != nil {
			return err
		}
	}
	if err := write("report.txt", report.Print); err != nil {
		return err
	}
	return out.Commit()
}
