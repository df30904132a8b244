// Package seasons holds real seasons that need no download. [Years] lists
// them and [Load] returns one.
//
// Waxpack tallied them from Retrosheet's play-by-play. They have every table
// of a [schemas.Season], with the real schedule, scores and starting lineups.
// Retrosheet asks that this notice, which is also in each season's Credits, go
// wherever they are used:
//
//	The information used here was obtained free of
//	charge from and is copyrighted by Retrosheet.  Interested
//	parties may contact Retrosheet at "www.retrosheet.org".
package seasons

//go:generate go run ./internal/pack -from ../../shared/data/retrosheet -to data 1927 1961 1982 1996 2022

import (
	"archive/zip"
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/schemas"
)

// Each file is a zipped season folder.
//
//go:embed data/*.zip
var data embed.FS

// Years lists the embedded seasons, oldest first.
func Years() []int {
	names, _ := fs.Glob(data, "data/*.zip")
	var years []int
	for _, name := range names {
		if year, err := strconv.Atoi(strings.TrimSuffix(path.Base(name), ".zip")); err == nil {
			years = append(years, year)
		}
	}
	return years
}

// Load returns a new copy of an embedded season.
func Load(year int) (*schemas.Season, error) {
	packed, err := data.ReadFile(fmt.Sprintf("data/%d.zip", year))
	if err != nil {
		return nil, fmt.Errorf("%d is not one of the embedded seasons, %s; download it with 'waxpack fetch %d'",
			year, strings.Trim(fmt.Sprint(Years()), "[]"), year)
	}
	folder, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, fmt.Errorf("the embedded season %d is damaged: %w", year, err)
	}
	return ingest.ReadFolder(folder)
}
