package main

import (
	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
)

func newBuild() *cobra.Command {
	var opts pipeline.BuildOptions
	var output string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "build SOURCE... [-o DIR]",
		Short: "Make a season's cards and prove them, in one go",
		Long: `Build reads a season, writes its cards and their PDF, and then replays the season
to check them, all in one folder. A SOURCE is a year, a file, a folder or a zip.`,
		Example:           "  waxpack build 1996\n  waxpack build 1982 --game dynasty\n  waxpack build 2024_batting.csv 2024_pitching.csv\n  waxpack build 2022 outs_above_average.csv sprint_speed.csv\n  waxpack build lahman.zip --pick picks.csv",
		Args:              needsSource,
		ValidArgsFunction: completeSource,
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.Compile.Paths, opts.Compile.Jobs = args, opts.Verify.Jobs
			verified, err := pipeline.Build(cmd.Context(), opts, output, newConsole(cmd))
			if err != nil {
				return err
			}
			return printVerdict(cmd, verified, asJSON)
		},
	}
	registerCompile(cmd, &opts.Compile)
	registerVerify(cmd, &opts.Verify, &asJSON)
	registerPaper(cmd, &opts.Paper)
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `folder` to write (default: YEAR-GAME)")
	return cmd
}
