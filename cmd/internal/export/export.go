// Package export writes card sets and replays as tidy tables. A row's tags
// define its columns for Parquet, CSV, XLSX and the manual. It knows no game.
package export

import (
	"context"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var setTables = []table[*source]{
	define("sets", "card set", (*source).sets),
	define("players", "card, so a pitcher who bats with his own card has two", (*source).players),
	define("rosters", "player and club", (*source).rosters),
	define("ratings", "rating printed on a card", (*source).ratings),
	define("card_rows", "printed row of a card's column", (*source).cardRows),
	define("odds", "card and side, with its exact odds against the opponents and parks on its schedule", (*source).odds),
	define("targets", "card and side, with the rates that the card was fitted to", (*source).targets),
	define("real_batting", "batter, club and split of the real season", (*source).realBatting),
	define("real_pitching", "pitcher, club and split of the real season", (*source).realPitching),
	define("teams", "club", (*source).teams),
	define("parks", "park", (*source).parks),
	define("schedule", "real game, where the source has the schedule", (*source).schedule),
	define("lineups", "starter in a real game, where the source has the lineups", (*source).lineups),
	define("hmb_qualities", "player, with his qualities for the History Maker charts", (*source).qualities),
	define("hmb_charts", "cell of the History Maker charts as fitted to the season", (*source).fittedCharts),
	define("adjustments", "figure that the compiler derived for the whole season", (*source).adjustments),
}

// Sets writes the card sets or saved seasons at paths into dir, each table holding all of them.
// It keeps one set in memory at a time.
func Sets(ctx context.Context, paths []string, dir string, format Format, listener task.Listener) ([]Written, error) {
	if !slices.Contains(Formats, format) {
		return nil, fmt.Errorf("%q is not a format; choose parquet, csv or xlsx", string(format))
	}
	defer listener.Step("Exporting")()
	saver := task.Saver(listener)
	for _, path := range paths {
		saver.Inputs = append(saver.Inputs, task.CardsFile(path))
	}
	batch, err := saver.NewBatch(dir)
	if err != nil {
		return nil, err
	}
	defer batch.Discard()
	f := newFolder(batch, format)
	defer f.release()
	written, err := f.addSets(ctx, paths, listener.Progress)
	if err != nil {
		return nil, batch.Explain(err)
	}
	return written, safefile.Commit(batch)
}

func (f *folder) addSets(ctx context.Context, paths []string, progress func(done, of int)) ([]Written, error) {
	// Each table of each set is a step, and closing the files is the last.
	done, tables := 0, setTables
	if slices.ContainsFunc(paths, saved.Is) {
		tables = slices.Concat(setTables, seasonTables)
	}
	add, err := openAll(f, tables, func() error {
		done++
		progress(done, len(paths)*len(tables)+1)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	seen := map[string]int{}
	for _, path := range paths {
		s, err := read(path)
		if err != nil {
			return nil, err
		}
		if seen[s.key.CardSet]++; seen[s.key.CardSet] > 1 {
			s.key.CardSet += fmt.Sprint("-", seen[s.key.CardSet])
		}
		if err := add(s); err != nil {
			return nil, err
		}
	}
	return f.finish()
}

// SetKey starts every row.
type SetKey struct {
	CardSet string           `parquet:"card_set,dict" csv:"card_set" doc:"The set, such as 1996-boxseat. A second set of the same year and game ends in -2"`
	Year    int32            `parquet:"year" csv:"year" doc:"The season, or 0 if unknown"`
	Game    schemas.GameName `parquet:"game,dict" csv:"game" doc:"The tabletop game"`
}

// PlayerKey says whose row it is.
type PlayerKey struct {
	SetKey
	PlayerID bb.PlayerID `parquet:"player_id,dict" csv:"player_id" doc:"The player's id"`
	Name     string      `parquet:"name,dict" csv:"name" doc:"His name"`
}

// CardKey says which of a player's cards a row is about.
type CardKey struct {
	PlayerKey
	Role bb.Role `parquet:"role,dict" csv:"role" doc:"batter or pitcher"`
}

// source is one set, with what several of its tables need.
type source struct {
	*schemas.CardSet
	played
	key   SetKey
	faces []bb.Face
	exact []schemas.CardOdds
	names map[bb.PlayerID]string
}

func read(path string) (*source, error) {
	set, season, err := readSource(path)
	if err != nil {
		return nil, err
	}
	s := &source{CardSet: set, played: season, faces: set.Cards.Faces(), names: map[bb.PlayerID]string{},
		key: SetKey{era.SetName(fmt.Sprint(set.Year), set.Translation) + "-" + string(set.Game), int32(set.Year), set.Game}}
	for _, face := range s.faces {
		s.names[face.ID] = face.Name
	}
	s.exact, err = compile.LeagueOdds(set)
	return s, err
}

func (s *source) player(id bb.PlayerID) PlayerKey { return PlayerKey{s.key, id, s.names[id]} }

func (s *source) card(id bb.PlayerID, role bb.Role) CardKey { return CardKey{s.player(id), role} }
