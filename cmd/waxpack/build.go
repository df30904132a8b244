package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/printing"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

func newBuild() *cobra.Command {
	var making compileFlags
	var verifying verifyFlags
	var page paperFlags
	var output string
	cmd := &cobra.Command{
		Use:   "build SOURCE... [-o DIR]",
		Short: "Make a season's cards and prove them, in one go",
		Long: `Build reads a season, compiles its cards, replays the season with them and
writes everything into one folder. A SOURCE is a year, a file, a folder or a zip.`,
		Example: "  waxpack build 1996\n  waxpack build 2024_batting.csv 2024_pitching.csv",
		Args:    needs(1, -1, "name a year, or the files of a season"),
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := page.setup()
			if err != nil {
				return err
			}
			season, set, err := making.compile(cmd, args, verifying.Jobs)
			if err != nil {
				return err
			}
			// Nothing is written until the long work is done, so that an
			// interrupted run leaves an earlier build all of a piece.
			v, err := verifying.replay(cmd, set)
			if err != nil {
				return err
			}
			printed, err := layOut(cmd, set, printing.Options{Setup: setup})
			if err != nil {
				return err
			}
			if output == "" {
				output = defaultFolder(set)
			}
			if err := ingest.WriteFolder(filepath.Join(output, "season"), season); err != nil {
				return err
			}
			if err := safefile.Write(filepath.Join(output, "cards.json"), set.Write); err != nil {
				return err
			}
			if err := safefile.Write(filepath.Join(output, "cards.pdf"), safefile.Bytes(printed.PDF)); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Writing to %s\n", output)
			return verifying.report(cmd, set, v, output)
		},
	}
	making.register(cmd)
	verifying.register(cmd)
	page.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `folder` to write (default: YEAR-GAME)")
	return cmd
}

func defaultFolder(set *schemas.CardSet) string {
	if set.Year == 0 {
		return "cards-" + string(set.Game)
	}
	return fmt.Sprintf("%d-%s", set.Year, set.Game)
}
