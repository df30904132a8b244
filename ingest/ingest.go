// Package ingest reads a season's statistics into a [schemas.Season].
//
// [Read] takes files, folders and zips, and tells by their content whether they
// are a season folder, Retrosheet play-by-play or tables, the Lahman tables or
// spreadsheets. Published fielding and running tables may stand beside any of
// them. [WriteFolder] saves a season as CSV that a person can correct.
//
// Nothing is estimated here: what a source does not record stays unknown.
package ingest

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/folder"
	"github.com/waxpack/waxpack/ingest/internal/lahman"
	"github.com/waxpack/waxpack/ingest/internal/retrosheet"
	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Options settle what a source leaves open. The zero value suits most.
type Options struct {
	// Year chooses among a source's seasons, or dates one that does not say.
	Year int
	// Leagues keeps only these leagues, such as AL.
	Leagues []string
	// Sheets reads only these sheets of a workbook.
	Sheets []string
	// Encoding names the encoding of text that is not Unicode, such as cp949.
	Encoding string
	// Mapping says what a spreadsheet's columns and tables mean.
	Mapping Mapping
	// OnTable is for Waxpack's own pages. If set, it is told how each table of a
	// spreadsheet was understood, even when the reading then fails.
	OnTable func(asread.Table)
}

// parksFile is Retrosheet's list of ballparks, which it ships apart from the seasons.
const parksFile = "ballparks.csv"

// The years that Options.Year may name. Fictional leagues run far ahead.
const firstYear, lastYear = 1800, 9999

// Read returns the season that the paths hold, with warnings and with notes on
// how they were read. The notes come back with an error too, since they often
// explain it. An error about content is a [schemas.Problem] or [schemas.Problems].
// The warnings are also in the season, to be saved with it.
func Read(paths []string, opts Options) (*schemas.Season, schemas.Problems, error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("no source was named; give a file, a folder or a zip")
	}
	if opts.Year != 0 && (opts.Year < firstYear || opts.Year > lastYear) {
		return nil, nil, fmt.Errorf("--year %d is not a season; write all four digits, such as 1996", opts.Year)
	}
	input, err := open(paths, opts.Encoding)
	if err != nil {
		return nil, nil, err
	}
	return readInput(input, paths, opts, nil)
}

// readInput tells holds, if it is set, which years play-by-play or spreadsheets have.
func readInput(input *source.Input, paths []string, opts Options, holds func(years []int)) (*schemas.Season, schemas.Problems, error) {
	files, tables := setPublishedAside(input.Files, paths, opts)
	if len(files) == 0 {
		return nil, nil, errOnlyPublished
	}
	season, problems := dispatch(files, paths, opts, holds)
	if tables != nil && problems.Err() == nil {
		problems = slices.DeleteFunc(problems, func(p schemas.Problem) bool { return p == mappingNotUsed })
		problems = append(problems, addTables(season, tables, input, opts)...)
	}
	return finish(season, problems, input, paths, opts)
}

func open(paths []string, encoding string) (*source.Input, error) {
	if err := grid.CheckEncoding(encoding); err != nil {
		return nil, err
	}
	input, err := source.Open(paths)
	if err == nil && retrosheet.Claims(input.Files) {
		err = input.AddNeighbour(paths, parksFile)
	}
	return input, err
}

// finish does for a reader's season what every source needs.
func finish(season *schemas.Season, problems schemas.Problems, input *source.Input, paths []string, opts Options) (*schemas.Season, schemas.Problems, error) {
	problems = slices.Concat(input.Skipped, problems)
	err := problems.Err()
	problems = slices.DeleteFunc(problems, func(p schemas.Problem) bool { return p.Severity == schemas.Error })
	if err != nil {
		return nil, problems, err
	}
	season.SchemaVersion = schemas.SeasonVersion
	// A season folder remembers the files that it was made from.
	if len(season.Sources) == 0 {
		season.Sources = input.Sources
	}
	narrowed, err := Narrow(season, opts.Year, opts.Leagues)
	if err != nil {
		return nil, problems, err
	}
	problems = slices.Concat(problems, narrowed, checkTables(season))
	season.Warnings = warningsToSave(problems, paths, input.Files)
	return season, problems, nil
}

// unusedFiles warns of each named file that a reader passed over, and lists
// the spreadsheets that it passed over in folders and zips.
func unusedFiles(files []source.File, paths []string, uses func(source.File) bool) (problems schemas.Problems) {
	var others []string
	for _, file := range files {
		named := slices.Contains(paths, file.Name)
		switch {
		case !named && !spreadsheet.HasExtension(file.Name), uses(file):
		case named:
			problems = append(problems, schemas.Problem{Severity: schemas.Warning, File: file.Name, Message: "it was not used, since it is not part of the other source"})
		default:
			others = append(others, filepath.Base(file.Name))
		}
	}
	if others != nil {
		problems = append(problems, schemas.Problem{Severity: schemas.Note, Message: "these are not tables that this source needs, and were not read: " + strings.Join(others, ", ")})
	}
	return problems
}

var mappingNotUsed = schemas.Problem{Severity: schemas.Warning, Message: "--sheet and --map were not used, since this source is not a spreadsheet"}

func dispatch(files []source.File, paths []string, opts Options, holds func(years []int)) (season *schemas.Season, problems schemas.Problems) {
	var uses func(source.File) bool
	switch {
	case folder.Claims(files):
		season, problems = folder.Read(files)
		uses = folder.Uses(files)
	case retrosheet.Claims(files):
		season, problems = retrosheet.Read(files, retrosheet.Options{Year: opts.Year, Leagues: leagueIDs(opts.Leagues), Encoding: opts.Encoding, Holds: holds})
		uses = retrosheet.Uses
	case lahman.Claims(files):
		uses = lahman.Uses
		season, problems = lahman.Read(files, lahman.Options{Year: opts.Year, Leagues: leagueIDs(opts.Leagues), Encoding: opts.Encoding})
	default:
		sheets := opts.forSpreadsheets(paths)
		sheets.Holds = holds
		return spreadsheet.Read(files, sheets)
	}
	problems = append(problems, unusedFiles(files, paths, uses)...)
	if len(opts.Sheets) > 0 || len(opts.Mapping.hints()) > 0 {
		problems = append(problems, mappingNotUsed)
	}
	return season, problems
}
