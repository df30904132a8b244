package ingest

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/folder"
	"github.com/waxpack/waxpack/ingest/internal/lahman"
	"github.com/waxpack/waxpack/ingest/internal/leaderboard"
	"github.com/waxpack/waxpack/ingest/internal/retrosheet"
	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// AddPublished adds Baseball Savant's, Baseball-Reference's or FanGraphs'
// fielding and running tables to a season that came from elsewhere. [Read] does
// the same for those among its paths. The results are as Read's.
func AddPublished(season *schemas.Season, paths []string, opts Options) (schemas.Problems, error) {
	if err := grid.CheckEncoding(opts.Encoding); err != nil {
		return nil, err
	}
	input, err := source.Open(paths)
	if err != nil {
		return nil, err
	}
	tables := leaderboard.Find(input.Files, opts.forSpreadsheets(paths))
	if tables == nil {
		return nil, schemas.Problem{Severity: schemas.Error, File: strings.Join(paths, ", "),
			Message: "a year can be joined only with published fielding or running tables, which have a column such as outs_above_average, Rdrs, UZR or sprint_speed",
			Fix:     "to date your own statistics, write --year"}
	}
	problems := slices.Concat(input.Skipped, unusedFiles(input.Files, paths, func(f source.File) bool { return leaderboard.Holds(tables, f.Name) }),
		addTables(season, tables, input, opts))
	if err := problems.Err(); err != nil {
		return nil, err
	}
	season.Warnings = append(season.Warnings, warningsToSave(problems, paths, input.Files)...)
	return problems, nil
}

var errOnlyPublished = errors.New("published fielding and running tables are not a season by themselves; name a year or the season's statistics beside them")

// setPublishedAside finds the published tables, and returns the files that the
// season's own reader should see. A spreadsheet with putouts or hits beside the
// published columns is both.
func setPublishedAside(files []source.File, paths []string, opts Options) (rest []source.File, tables []leaderboard.File) {
	candidates := files
	if folder.Claims(files) {
		candidates = slices.DeleteFunc(slices.Clone(files), folder.Uses(files))
	}
	if tables = leaderboard.Find(candidates, opts.forSpreadsheets(paths)); tables == nil {
		return files, nil
	}
	spreadsheets := !folder.Claims(files) && !retrosheet.Claims(files) && !lahman.Claims(files)
	return slices.DeleteFunc(slices.Clone(files), func(file source.File) bool {
		i := slices.IndexFunc(tables, func(t leaderboard.File) bool { return t.Name == file.Name })
		return i >= 0 && !(spreadsheets && tables[i].HasOthers) && !lahman.Uses(file)
	}), tables
}

// addTables also lists their files among the sources of a season that has its own.
func addTables(season *schemas.Season, tables []leaderboard.File, input *source.Input, opts Options) schemas.Problems {
	for _, entry := range input.Sources {
		holdsTable := func(t leaderboard.File) bool {
			return slices.Contains(strings.Split(filepath.ToSlash(t.Name), "/"), entry.Name)
		}
		if len(season.Sources) > 0 && !slices.Contains(season.Sources, entry) && slices.ContainsFunc(tables, holdsTable) {
			season.Sources = append(season.Sources, entry)
		}
	}
	return leaderboard.Add(season, cmp.Or(season.Year, opts.Year), tables)
}

func (o Options) forSpreadsheets(paths []string) spreadsheet.Options {
	return spreadsheet.Options{Named: paths, Year: o.Year, Sheets: o.Sheets, Encoding: o.Encoding, Hints: o.Mapping.hints(), OnTable: o.OnTable}
}
