package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/fetch"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/seasons"
)

// seasonAtHand is a year that can be a SOURCE without the network.
type seasonAtHand struct {
	Year     int  `json:"year"`
	Embedded bool `json:"embedded"`
	// Fetched is the path of its download.
	Fetched string `json:"fetched,omitempty"`
}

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
				return printSeasons(cmd.OutOrStdout(), seasonsAtHand())
			}
			return printJSON(cmd, struct {
				Seasons []seasonAtHand `json:"seasons"`
				Credits []string       `json:"credits"`
			}{seasonsAtHand(), []string{ingest.RetrosheetNotice}})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the list as JSON")
	return cmd
}

func seasonsAtHand() []seasonAtHand {
	embedded := seasons.Years()
	var list []seasonAtHand
	for _, year := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(embedded, fetch.Years())))) {
		path, _ := fetch.Cached(year)
		list = append(list, seasonAtHand{year, slices.Contains(embedded, year), path})
	}
	return list
}

func printSeasons(w io.Writer, list []seasonAtHand) error {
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
