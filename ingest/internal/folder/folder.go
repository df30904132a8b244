// Package folder writes a season as CSV tables that a user can correct in a
// spreadsheet, and reads them back however the spreadsheet saved them.
package folder

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Claims reports whether the files include a season folder.
func Claims(files []source.File) bool { return slices.ContainsFunc(files, isInfo) }

// Uses returns a test of whether a file lies in the season folder among the files.
func Uses(files []source.File) func(source.File) bool {
	home, _ := splitName(files[slices.IndexFunc(files, isInfo)])
	return func(f source.File) bool {
		dir, _ := splitName(f)
		return dir == home
	}
}

func isInfo(f source.File) bool {
	_, name := splitName(f)
	return name == infoFile
}

func splitName(f source.File) (dir, name string) {
	dir, name = path.Split(filepath.ToSlash(f.Name))
	return dir, strings.ToLower(name)
}

// Files reads a season folder's own files from the top of fsys.
func Files(fsys fs.FS) ([]source.File, error) {
	names := []string{infoFile}
	for _, t := range tables {
		names = append(names, t.file)
	}
	var files []source.File
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err == nil {
			files = append(files, source.File{Name: name, Data: data})
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return files, nil
}

// Read loads and checks the season folder among the files. The season is nil
// when the problems include an error. They include the saved warnings about the
// files that the season was first read from.
func Read(files []source.File) (*schemas.Season, schemas.Problems) {
	var problems schemas.Problems
	own := ownFiles(files, &problems)
	if problems.Err() != nil {
		return nil, problems
	}
	s := &schemas.Season{SeasonInfo: readInfo(own[infoFile].Data, logFor(own[infoFile].Name, &problems))}
	if problems.Err() != nil {
		return nil, problems
	}
	sheets := map[string]*sheet{}
	for _, t := range tables {
		if f, present := own[t.file]; present {
			sheets[t.file] = readTable(t, f.Data, s, logFor(f.Name, &problems))
		}
	}
	if _, present := own[playersFile]; !present {
		dir, _ := splitName(own[infoFile])
		logFor(dir+playersFile, &problems).fail(0, "", "this file is missing", "restore it, or write the folder again with 'waxpack ingest'")
	}
	if problems.Err() == nil {
		checkHabits(s, sheets["habits.csv"], sheets["roles.csv"])
		problems = append(problems, check(s, sheets)...)
	}
	if problems.Err() != nil {
		return nil, problems
	}
	addRetroIDs(s)
	for i := range problems {
		problems[i].FromTables = true
	}
	// The tables may have been corrected since, so what was found in them is
	// found again or not at all.
	s.Warnings = slices.DeleteFunc(s.Warnings, func(p schemas.Problem) bool { return p.FromTables })
	for i := range s.Warnings {
		s.Warnings[i].Severity = schemas.Warning
	}
	return s, slices.Concat(s.Warnings, problems)
}

var spreadsheetEndings = []string{".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers"}

// ownFiles picks season.json and the tables beside it, by name.
func ownFiles(files []source.File, problems *schemas.Problems) map[string]source.File {
	i := slices.IndexFunc(files, isInfo)
	if i < 0 {
		logFor(infoFile, problems).fail(0, "", "this file is missing", "give a folder that 'waxpack ingest' wrote")
		return nil
	}
	home, _ := splitName(files[i])
	own := map[string]source.File{}
	for _, f := range files {
		dir, name := splitName(f)
		isTable := slices.ContainsFunc(tables, func(t csvFile) bool { return t.file == name })
		earlier, repeated := own[name]
		switch log := logFor(f.Name, problems); {
		case repeated && (isInfo(f) || dir == home):
			log.fail(0, "", "there is also "+earlier.Name, "give one season folder, with one copy of each file")
		case isInfo(f), isTable && dir == home:
			own[name] = f
		case slices.Contains(spreadsheetEndings, path.Ext(name)):
			// It may be a table that was edited and saved under a new name.
			log.warn(0, "", "this is not one of the season folder's tables, so it is not read", "to change a table, save it as CSV under its own name")
		}
	}
	return own
}
