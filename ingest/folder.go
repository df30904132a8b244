package ingest

import (
	"io/fs"

	"github.com/waxpack/waxpack/ingest/internal/folder"
	"github.com/waxpack/waxpack/schemas"
)

// WriteFolder saves a season in dir as season.json and CSV tables. It replaces
// an earlier season there, and refuses to overwrite any other file. A table that
// has been edited is first renamed to end in .bak, and the standard logger says so.
func WriteFolder(dir string, s *schemas.Season) error { return folder.Write(dir, s) }

// EncodeFolder returns the files that [WriteFolder] would save, by name.
func EncodeFolder(s *schemas.Season) (map[string][]byte, error) {
	files, err := folder.Encode(s)
	byName := map[string][]byte{}
	for _, f := range files {
		byName[f.Name] = f.Data
	}
	return byName, err
}

// ReadFolder loads the season folder at the top of fsys. An error about its
// content is a [schemas.Problems]. The warnings are in the season.
func ReadFolder(fsys fs.FS) (*schemas.Season, error) {
	files, err := folder.Files(fsys)
	if err != nil {
		return nil, err
	}
	s, problems := folder.Read(files)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	s.Warnings = warningsToSave(append(problems, checkTables(s)...), nil, nil)
	return s, nil
}
