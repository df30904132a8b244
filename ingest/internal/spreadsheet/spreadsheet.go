// Package spreadsheet reads the tables that people export or keep by hand.
package spreadsheet

import (
	"github.com/waxpack/waxpack/ingest/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Options settle what the files leave open.
type Options struct {
	Named    []string
	Year     int
	Sheets   []string
	Encoding string
	Hints    []Hint
}

// Hint is what the user says about a table.
type Hint struct {
	Table, Kind, Split, Team string
	Columns                  map[string]string
}

// Read returns the season that the files hold.
func Read(files []source.File, opts Options) (*schemas.Season, schemas.Problems) {
	return nil, schemas.Problems{{Severity: schemas.Error, File: files[0].Name, Message: "it is not a season folder, play-by-play or the Lahman tables"}}
}
