package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/parquetfile"
	"github.com/waxpack/waxpack/cmd/internal/report"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/safefile"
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

// proof is a verification whose files are staged.
type proof struct {
	*schemas.Verification
	kept []export.Written
}

// prove replays the season and stages the tables and the report in out. The
// caller's chores are done meanwhile.
func (f *verifyFlags) prove(cmd *cobra.Command, set *schemas.CardSet, out *safefile.Batch, extra ...func() error) (p proof, err error) {
	var draft *report.Draft
	ctx, finish := startChores(cmd.Context(), append(extra, func() (err error) {
		draft, err = report.Prepare(set)
		return err
	}))
	if p.kept, err = f.keep.write(ctx, cmd, set, f.Options, out); err == nil {
		p.Verification, err = f.replay(ctx, cmd, set)
	}
	spinner := newSpinner(cmd, "Writing")
	defer spinner.finish()
	if err := finish(err); err != nil {
		return p, err
	}
	page := func(w io.Writer) error { return draft.Write(w, p.Verification) }
	return p, atOnce(
		func() error { return out.Write("report.html", page) },
		func() error { return out.Write("batting.parquet", parquetfile.Of(p.Batting)) },
		func() error { return out.Write("pitching.parquet", parquetfile.Of(p.Pitching)) },
		func() error { return out.Write("teams.parquet", parquetfile.Of(p.Teams)) },
		func() error { return out.Write("checks.parquet", parquetfile.Of(p.Checks)) },
	)
}

func (f *verifyFlags) replay(ctx context.Context, cmd *cobra.Command, set *schemas.CardSet) (*schemas.Verification, error) {
	bar := newProgress(cmd, "Replaying")
	defer bar.finish()
	f.Progress = bar.update
	return engine.Verify(ctx, set, f.Options)
}

func (f *verifyFlags) printVerdict(cmd *cobra.Command, set *schemas.CardSet, p proof) (err error) {
	if p.kept != nil {
		if err := listTables(cmd.ErrOrStderr(), p.kept); err != nil {
			return err
		}
	}
	if f.asJSON {
		err = printJSON(cmd, p.Verification)
	} else {
		summary.Print(cmd.OutOrStdout(), set, p.Verification)
	}
	if err == nil && !p.Passed {
		return errCheckFailed
	}
	return err
}

func newVerify() *cobra.Command {
	var flags verifyFlags
	var output string
	var with []string
	cmd := &cobra.Command{
		Use:   "verify CARDS [-o DIR]",
		Short: "Replay the season with a card set, and pass or fail it",
		Long: `Verify replays the season and holds the result to the accuracy standard. It
writes the tables and report.html, and exits 1 if a check fails. CARDS is a card
set's file, or a folder that holds cards.json.`,
		Example: `  waxpack verify 1996-boxseat
  waxpack verify edited.json --replays 200 --keep games -o trial`,
		Args: needs(1, 1, "name one card set, such as cards.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			set, err := schemas.ReadCardSet(args[0])
			if err == nil {
				err = set.SwitchOn(with)
			}
			if err != nil {
				return err
			}
			out, err := safefile.NewBatch(cmp.Or(output, folderOf(args[0])))
			if err != nil {
				return err
			}
			defer out.Discard()
			p, err := flags.prove(cmd, set, out)
			if err == nil {
				err = out.Commit()
			}
			if err != nil {
				return err
			}
			return flags.printVerdict(cmd, set, p)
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
