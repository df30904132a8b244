package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/ingest"
)

func newSeasons() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "seasons",
		Short:             "List the seasons that are embedded or downloaded",
		Example:           "  waxpack seasons",
		Args:              needs(0, 0, "seasons takes no arguments"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !asJSON {
				return printSeasons(cmd.OutOrStdout(), pipeline.AvailableSeasons())
			}
			return printJSON(cmd, struct {
				Seasons []pipeline.AvailableSeason `json:"seasons"`
				Credits []string                   `json:"credits"`
			}{pipeline.AvailableSeasons(), []string{ingest.RetrosheetNotice}})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the list as JSON")
	return cmd
}

func printSeasons(w io.Writer, list []pipeline.AvailableSeason) error {
	rows := [][]string{{"Year", "Source"}}
	for _, s := range list {
		var sources []string
		if s.Embedded {
			sources = append(sources, "embedded")
		}
		if s.Fetched != "" {
			sources = append(sources, "fetched to "+s.Fetched)
		}
		rows = append(rows, []string{fmt.Sprint(s.Year), strings.Join(sources, ", ")})
	}
	columns.Print(w, "l", rows)
	_, err := fmt.Fprintf(w, "\nDownload another year with 'waxpack fetch YEAR'.\n\n%s\n", ingest.RetrosheetNotice)
	return err
}
