package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/fetch"
	"github.com/waxpack/waxpack/ingest"
)

// The years that can name a season: from the first professional league's to
// the last with four digits.
const (
	firstSeason = 1871
	lastSeason  = 9999
)

func newFetch() *cobra.Command {
	var baseURL string
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "fetch YEAR",
		Short: "Download a season's play-by-play from Retrosheet",
		Long: "Download a season's play-by-play from Retrosheet into your cache, so that\n" +
			"the year can be a SOURCE. No other command uses the network.",
		Example:           "  waxpack fetch 1975\n  waxpack build 1975",
		Args:              needs(1, 1, "fetch takes one year, as in 'waxpack fetch 1975'"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			year, err := strconv.Atoi(args[0])
			if err != nil || year < firstSeason || year > lastSeason {
				return fmt.Errorf("%q is not a season; give a year from %d on, with four digits", args[0], firstSeason)
			}
			if timeout <= 0 {
				return errors.New("--timeout must be above zero, such as 5m")
			}
			path, err := fetch.Download(cmd.Context(), baseURL, year, timeout, newConsole(cmd))
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Saved %s\nMake its cards with 'waxpack build %d'.\n\n%s\n", path, year, ingest.RetrosheetNotice)
			return err
		},
	}
	cmd.Flags().StringVar(&baseURL, "base-url", fetch.DefaultBaseURL, "the web folder that holds YEAReve.zip")
	cmd.Flags().DurationVar(&timeout, "timeout", fetch.DefaultTimeout, "how long the whole download may take")
	return cmd
}
