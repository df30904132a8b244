package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/parquetfile"
	"github.com/waxpack/waxpack/cmd/internal/report"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// The files that every verification writes.
const (
	ReportName   = "report.html"
	battingName  = "batting.parquet"
	pitchingName = "pitching.parquet"
	teamsName    = "teams.parquet"
	checksName   = "checks.parquet"
)

// VerifyOptions say how to replay a season.
type VerifyOptions struct {
	engine.Options
	// Keep names the parts of every replay to write as well, from [export.Details].
	Keep []string
}

// Verified is a card set with its verification.
type Verified struct {
	Set *schemas.CardSet
	*schemas.Verification
	// Kept lists the tables that VerifyOptions.Keep asked for.
	Kept []export.Written
}

// Verify replays the set at cards, with some optional rules switched on, and
// writes the tables and the report in dir. If dir is empty, they go beside the set.
func Verify(ctx context.Context, cards string, with []string, opts VerifyOptions, dir string, listener task.Listener) (*Verified, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	set, err := schemas.ReadCardSet(cards)
	if err == nil {
		err = set.SwitchOn(with)
	}
	if err != nil {
		return nil, err
	}
	cards = task.CardsFile(cards)
	return opts.verify(ctx, set, cards, with, task.Saver(listener, cards), cmp.Or(dir, filepath.Dir(cards)), listener)
}

// Check finds bad options before anything is written. The limit on replays is the engine's.
func (o VerifyOptions) Check() error {
	if o.Replays < 1 || o.Replays > 1_000_000 {
		return errors.New("--replays must be from 1 to 1,000,000")
	}
	if _, err := export.ParseDetail(o.Keep); err != nil {
		return fmt.Errorf("--keep: %w", err)
	}
	return nil
}

// verify replays a set that is the file at cards, with some rules switched on.
func (o VerifyOptions) verify(ctx context.Context, set *schemas.CardSet, cards string, with []string, saver safefile.Saver, dir string, listener task.Listener) (*Verified, error) {
	sum, err := sumOf(cards)
	if err != nil {
		return nil, err
	}
	out, err := saver.NewBatch(dir)
	if err != nil {
		return nil, err
	}
	defer out.Discard()

	// Most of the report needs no replay, so it is prepared meanwhile.
	var draft *report.Draft
	v := &Verified{Set: set}
	work, ctx := errgroup.WithContext(ctx)
	work.Go(func() (err error) {
		draft, err = report.Prepare(set)
		return err
	})
	work.Go(func() error { return o.replay(ctx, v, out, listener) })
	if err := work.Wait(); err != nil {
		return nil, err
	}

	defer listener.Step("Writing")()
	err = stage(out, []output{
		{ReportName, func(w io.Writer) error { return draft.Write(w, v.Verification) }},
		{battingName, parquetfile.Of(v.Batting)},
		{pitchingName, parquetfile.Of(v.Pitching)},
		{teamsName, parquetfile.Of(v.Teams)},
		{checksName, Verdict{*v.Verification, sum, with}.writeChecks()},
	})
	if err != nil {
		return nil, err
	}
	return v, safefile.Commit(out)
}

// replay fills in v, and stages the replays that are to be kept.
func (o VerifyOptions) replay(ctx context.Context, v *Verified, out *safefile.Batch, listener task.Listener) (err error) {
	o.Progress = listener.Progress
	if len(o.Keep) > 0 {
		spareMemory()
		end := listener.Step("Keeping replays")
		detail, _ := export.ParseDetail(o.Keep)
		v.Kept, err = export.Replays(ctx, v.Set, o.Options, detail, out)
		if end(); err != nil {
			return err
		}
	}
	defer listener.Step("Replaying")()
	v.Verification, err = engine.Verify(ctx, v.Set, o.Options)
	return err
}
