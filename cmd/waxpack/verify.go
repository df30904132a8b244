package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/summary"
)

func newVerify() *cobra.Command {
	var opts pipeline.VerifyOptions
	var asJSON bool
	var output string
	var with []string
	cmd := &cobra.Command{
		Use:   "verify CARDS [-o DIR]",
		Short: "Replay the season with a card set, and pass or fail it",
		Long: `Verify replays the season and holds the result to the accuracy and realism
standards. It writes the tables and report.html, and exits 1 if the set fails.
CARDS is a card set's file, or a folder that holds cards.json.`,
		Example: `  waxpack verify 1996-boxseat
  waxpack verify edited.json --replays 200 --keep games -o trial`,
		Args: needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			verified, err := pipeline.Verify(cmd.Context(), args[0], with, opts, output, newConsole(cmd))
			if err != nil {
				return err
			}
			return printVerdict(cmd, verified, asJSON)
		},
	}
	registerVerify(cmd, &opts, &asJSON)
	registerWith(cmd, &with)
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `folder` to write (default: the card set's)")
	return cmd
}

func registerVerify(cmd *cobra.Command, opts *pipeline.VerifyOptions, asJSON *bool) {
	cmd.Flags().IntVar(&opts.Replays, "replays", 1000, "how many times to replay the season")
	cmd.Flags().StringSliceVar(&opts.Keep, "keep", nil, "also write these `parts` of every replay: lines, games, plays")
	cmd.Flags().BoolVar(asJSON, "json", false, "print the checks and the standings as JSON")
	offerList(cmd, "keep", func() []string { return export.Details })
	registerSeed(cmd, &opts.Seed)
	registerJobs(cmd, &opts.Jobs)
	registerTactics(cmd, &opts.Tactics)
}

func printVerdict(cmd *cobra.Command, v *pipeline.Verified, asJSON bool) error {
	if v.Kept != nil {
		listTables(cmd.ErrOrStderr(), v.Kept)
	}
	err := show(cmd, asJSON, v.Verification, func(w io.Writer) { summary.Print(w, v.Set, v.Verification) })
	return cmp.Or(err, failUnless(v.Passed))
}
