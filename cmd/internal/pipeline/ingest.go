package pipeline

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const seasonInfoName = "season.json"

// Ingested sums up a season folder that was written.
type Ingested struct {
	Folder   string           `json:"folder"`
	Year     int              `json:"year"`
	Teams    int              `json:"teams"`
	Batters  int              `json:"batters"`
	Pitchers int              `json:"pitchers"`
	Problems schemas.Problems `json:"problems"`
}

// Ingest writes a season folder. If dir is empty, the folder is named for the year.
func Ingest(source Source, dir string, listener task.Listener) (*Ingested, error) {
	saver := task.Saver(listener, source.files()...)
	if dir != "" {
		if err := saver.Probe(filepath.Join(dir, seasonInfoName)); err != nil {
			return nil, err
		}
	}
	season, problems, err := source.load(listener)
	if err != nil {
		return nil, err
	}
	summary := summarize(season, problems, dir)
	out, err := saver.NewBatch(summary.Folder)
	if err != nil {
		return nil, err
	}
	defer out.Discard()
	if err := stageSeason(out, season); err != nil {
		return nil, err
	}
	return summary, safefile.Commit(out)
}

func stageSeason(out *safefile.Batch, season *schemas.Season) error {
	files, err := ingest.EncodeFolder(season)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := out.Write(name, safefile.Bytes(files[name])); err != nil {
			return err
		}
	}
	return nil
}

func summarize(season *schemas.Season, problems schemas.Problems, dir string) *Ingested {
	batters, pitchers := map[bb.PlayerID]bool{}, map[bb.PlayerID]bool{}
	for _, line := range season.Batting {
		batters[line.Player] = true
	}
	for _, line := range season.Pitching {
		pitchers[line.Player] = true
	}
	folder := "my-season"
	if season.Year != 0 {
		folder = fmt.Sprintf("%d-season", season.Year)
	}
	return &Ingested{
		Folder: cmp.Or(dir, folder), Year: season.Year, Teams: len(season.Teams),
		Batters: len(batters), Pitchers: len(pitchers), Problems: append(schemas.Problems{}, problems...),
	}
}
