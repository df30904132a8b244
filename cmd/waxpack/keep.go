package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// keepFlag is the parts of each replay that a verification writes.
type keepFlag struct {
	parts  []string
	detail engine.Detail
}

func (k *keepFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&k.parts, "keep", nil, "also write these `parts` of every replay: lines, games, plays")
	offerList(cmd, "keep", func() []string { return export.Details })
}

func (k *keepFlag) parse() (err error) {
	if k.detail, err = export.ParseDetail(k.parts); err != nil {
		return fmt.Errorf("--keep: %w", err)
	}
	return nil
}

func (k *keepFlag) write(ctx context.Context, cmd *cobra.Command, set *schemas.CardSet, opts engine.Options, out *safefile.Batch) ([]export.Written, error) {
	if len(k.parts) == 0 {
		return nil, nil
	}
	spareMemory()
	bar := newProgress(cmd, "Keeping replays")
	defer bar.finish()
	opts.Progress = bar.update
	return export.Replays(ctx, set, opts, k.detail, out)
}
