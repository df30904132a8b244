package export

import (
	"context"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

var (
	lineTables = []table[*schemas.Replay]{
		define("replay_batting", "replay, player who appeared and club", func(r *schemas.Replay) []schemas.ReplayBatting { return r.Batting }),
		define("replay_pitching", "replay, pitcher who appeared and club", func(r *schemas.Replay) []schemas.ReplayPitching { return r.Pitching }),
	}
	gameTable = define("replay_games", "replay and game", func(r *schemas.Replay) []schemas.ReplayGame { return r.Games })
	playTable = define("replay_plays", "plate appearance, runners' play or substitution", func(r *schemas.Replay) []schemas.ReplayPlay { return r.Plays })
)

// ReplayFiles names every file that Replays can write.
func ReplayFiles() (names []string) {
	for _, t := range append(lineTables, gameTable, playTable) {
		names = append(names, t.name+"."+string(Parquet))
	}
	return names
}

// Details lists the parts of a replay that can be kept.
var Details = []string{"lines", "games", "plays"}

// ParseDetail reads a list of the parts of a replay to keep.
func ParseDetail(parts []string) (engine.Detail, error) {
	for _, part := range parts {
		if !slices.Contains(Details, part) {
			return engine.Detail{}, fmt.Errorf("%q is not a part of a replay; choose from lines, games and plays", part)
		}
	}
	return engine.Detail{Lines: slices.Contains(parts, "lines"), Games: slices.Contains(parts, "games"), Plays: slices.Contains(parts, "plays")}, nil
}

// Replays streams each replay that a verification with these options plays into a batch, as Parquet.
func Replays(ctx context.Context, set *schemas.CardSet, opts engine.Options, detail engine.Detail, batch *safefile.Batch) ([]Written, error) {
	var tables []table[*schemas.Replay]
	if detail.Lines {
		tables = append(tables, lineTables...)
	}
	if detail.Games {
		tables = append(tables, gameTable)
	}
	if detail.Plays {
		tables = append(tables, playTable)
	}
	f := newFolder(batch, Parquet)
	add, err := openAll(f, tables, func() error { return nil })
	if err != nil {
		return nil, err
	}
	if err := engine.EachReplay(ctx, set, opts, detail, add); err != nil {
		return nil, batch.Explain(err)
	}
	written, err := f.finish()
	return written, batch.Explain(err)
}
