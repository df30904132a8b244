package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/parquetfile"
	"github.com/waxpack/waxpack/internal/report"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/summary"
	"github.com/waxpack/waxpack/schemas"
)

// verifyFlags are the flags of the commands that replay a season.
type verifyFlags struct {
	engine.Options
	asJSON bool
	keep   keepFlag
}

func (f *verifyFlags) register(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.Replays, "replays", 1000, "how many times to replay the season")
	registerSeed(cmd, &f.Seed)
	registerJobs(cmd, &f.Jobs)
	registerTactics(cmd, &f.Tactics)
	f.keep.register(cmd)
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print the checks and the standings as JSON")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.Replays < 1 {
			return errors.New("--replays must be 1 or more")
		}
		return f.keep.parse()
	}
}

func registerSeed(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 1, "the same seed gives the same dice")
}

func registerJobs(cmd *cobra.Command, jobs *int) {
	cmd.Flags().IntVar(jobs, "jobs", 0, "how many processors to use (default: all)")
}

func (f *verifyFlags) replay(cmd *cobra.Command, set *schemas.CardSet) (*schemas.Verification, error) {
	bar := newProgress(cmd, "Replaying")
	defer bar.finish()
	f.Progress = bar.update
	return engine.Verify(cmd.Context(), set, f.Options)
}

// report writes the tables into dir and prints the verdict.
func (f *verifyFlags) report(cmd *cobra.Command, set *schemas.CardSet, v *schemas.Verification, dir string) error {
	if err := f.keep.write(cmd, set, f.Options, dir); err != nil {
		return err
	}
	err := cmp.Or(
		parquetfile.Write(filepath.Join(dir, "batting.parquet"), v.Batting),
		parquetfile.Write(filepath.Join(dir, "pitching.parquet"), v.Pitching),
		parquetfile.Write(filepath.Join(dir, "teams.parquet"), v.Teams),
		parquetfile.Write(filepath.Join(dir, "checks.parquet"), v.Checks),
		safefile.Write(filepath.Join(dir, "report.html"), func(w io.Writer) error { return report.Write(w, set, v) }),
	)
	if err != nil {
		return err
	}
	if f.asJSON {
		err = printJSON(cmd, v)
	} else {
		summary.Print(cmd.OutOrStdout(), set, v)
	}
	if err == nil && !v.Passed {
		return errCheckFailed
	}
	return err
}

func newVerify() *cobra.Command {
	var flags verifyFlags
	var output string
	var with []string
	cmd := &cobra.Command{
		Use:     "verify CARDS [-o DIR]",
		Short:   "Replay the season with a card set, and pass or fail it",
		Example: "  waxpack verify 1996-boxseat/cards.json --replays 200",
		Args:    needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			set, err := schemas.ReadCardSet(args[0])
			if err == nil {
				err = set.SwitchOn(with)
			}
			if err != nil {
				return err
			}
			v, err := flags.replay(cmd, set)
			if err != nil {
				return err
			}
			return flags.report(cmd, set, v, cmp.Or(output, folderOf(args[0])))
		},
	}
	flags.register(cmd)
	registerWith(cmd, &with)
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `folder` to write (default: the card set's)")
	return cmd
}

func folderOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path
	}
	return filepath.Dir(path)
}
