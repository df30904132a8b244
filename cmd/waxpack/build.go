package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

type buildFlags struct {
	making    compileFlags
	verifying verifyFlags
	page      paperFlags
	output    string
}

func newBuild() *cobra.Command {
	var f buildFlags
	cmd := &cobra.Command{
		Use:   "build SOURCE... [-o DIR]",
		Short: "Make a season's cards and prove them, in one go",
		Long: `Build reads a season, compiles its cards, replays the season with them and
writes everything into one folder. A SOURCE is a year, a file, a folder or a zip.`,
		Example:           "  waxpack build 1996\n  waxpack build 1982 --game dynasty\n  waxpack build 2024_batting.csv 2024_pitching.csv",
		Args:              needs(1, -1, "name a year, or the files of a season"),
		ValidArgsFunction: completeSource,
		RunE:              f.run,
	}
	f.making.register(cmd)
	f.verifying.register(cmd)
	f.page.register(cmd)
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `folder` to write (default: YEAR-GAME)")
	return cmd
}

// run stages every file before it moves any in, so that a run that stops
// leaves an earlier build all of a piece.
func (f *buildFlags) run(cmd *cobra.Command, args []string) error {
	setup, err := f.page.setup()
	if err != nil {
		return err
	}
	ready, err := f.making.prepare(cmd, args, f.verifying.Jobs)
	if err != nil {
		return err
	}
	output := cmp.Or(f.output, defaultFolder(ready.season.Year, ready.opts.Game))
	out, err := safefile.NewBatch(output)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := safefile.Probe(filepath.Join(out.Path("season"), seasonInfoFile)); err != nil {
		return err
	}
	set, err := ready.fit(cmd)
	if err != nil {
		return err
	}
	spareMemory()
	var warnings []string
	p, err := f.verifying.prove(cmd, set, out, func() error {
		printed, err := print.Print(cmd.Context(), set, print.Options{Setup: setup})
		if err != nil {
			return err
		}
		warnings = printed.Warnings
		return out.Write("cards.pdf", safefile.Bytes(printed.PDF))
	}, func() error { return out.Write("cards.json", set.Write) })
	if err == nil {
		err = commitBuild(out, ready.season)
	}
	if err != nil {
		return err
	}
	printWarnings(cmd, warnings)
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s\n", output)
	return f.verifying.printVerdict(cmd, set, p)
}

// commitBuild saves the season first, since the rest is on disk and has only to be renamed.
func commitBuild(out *safefile.Batch, season *schemas.Season) error {
	if err := out.Flush(); err != nil {
		return err
	}
	return safefile.Together(func() error {
		if err := ingest.WriteFolder(out.Path("season"), season); err != nil {
			return err
		}
		return out.Commit()
	})
}

func defaultFolder(year int, game schemas.GameName) string {
	if year == 0 {
		return "cards-" + string(game)
	}
	return fmt.Sprintf("%d-%s", year, game)
}
