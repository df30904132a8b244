package ingest

import (
	"io/fs"

	"github.com/waxpack/waxpack/ingest/internal/folder"
	"github.com/waxpack/waxpack/schemas"
)

// WriteFolder saves a season in dir as season.json and CSV tables. It replaces
// an earlier season there, and refuses to overwrite any other file.
func WriteFolder(dir string, s *schemas.Season) error { return folder.Write(dir, s) }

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
