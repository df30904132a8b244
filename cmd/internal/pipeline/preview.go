package pipeline

import (
	"cmp"
	"context"

	"github.com/waxpack/waxpack/cmd/internal/task"
)

// Preview reads and rates the sources, as [Build] does before its long work,
// and writes nothing. The summary's Folder is the one that Build would choose.
func Preview(ctx context.Context, opts CompileOptions, listener task.Listener) (*Ingested, error) {
	season, err := opts.prepare(ctx, listener)
	if err != nil {
		return nil, err
	}
	return summarize(season.Season, nil, season.defaultFolder(opts.Game)), nil
}

// Check finds the faults in the options that need no source to be read.
func (o BuildOptions) Check() error {
	_, err := o.Paper.setup()
	return cmp.Or(err, o.Verify.Check(), o.Compile.Game.Check(), checkWith(o.Compile.Game, o.Compile.With))
}
