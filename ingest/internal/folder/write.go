package folder

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Write saves a season in dir. Every table is written, an empty one as its
// header, so nothing of an earlier season remains and no file is removed.
func Write(dir string, s *schemas.Season) error {
	files, err := encode(s)
	if err != nil {
		return err
	}
	if err := checkOverwrite(dir, files); err != nil {
		return err
	}
	return install(dir, files)
}

func encode(s *schemas.Season) ([]source.File, error) {
	info, err := encodeInfo(s.SeasonInfo)
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: infoFile, Data: info}}
	guarded := map[string]string{}
	for _, t := range tables {
		var text bytes.Buffer
		if err := t.marshal(s, guardedWriter{csv.NewWriter(&text), t.columns(), guarded}); err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", t.file, err)
		}
		files = append(files, source.File{Name: t.file, Data: text.Bytes()})
	}
	return files, nil
}

// guardedWriter keeps text as text when a spreadsheet opens the table.
type guardedWriter struct {
	*csv.Writer
	columns []column
	// guarded remembers each text's cell, since ids come up thousands of times.
	guarded map[string]string
}

func (w guardedWriter) Write(row []string) error {
	for i, c := range w.columns {
		if !c.isText() {
			continue
		}
		cell, known := w.guarded[row[i]]
		if !known {
			cell = celltext.Guard(row[i])
			w.guarded[row[i]] = cell
		}
		row[i] = cell
	}
	return w.Writer.Write(row)
}

// checkOverwrite protects a user's own batting.csv, which may well be the
// source of the season being written.
func checkOverwrite(dir string, files []source.File) error {
	info, _ := os.ReadFile(filepath.Join(dir, infoFile))
	version, _ := versionOf(info)
	for _, f := range files {
		path := filepath.Join(dir, f.Name)
		switch stat, err := os.Stat(path); {
		case err != nil:
		case !stat.Mode().IsRegular():
			return fmt.Errorf("cannot write %s: it is a folder or a device; choose another folder", path)
		case version == 0:
			return fmt.Errorf("%s would be overwritten, and it is not part of a season folder; choose a new or empty folder", path)
		}
	}
	return nil
}

// install moves the files in only when all of them are on disk, so that a
// full disk cannot leave half of one season beside half of another.
func install(dir string, files []source.File) error {
	batch, err := safefile.NewBatch(dir)
	if err != nil {
		return err
	}
	defer batch.Discard()
	for _, f := range files {
		if err := batch.Write(f.Name, safefile.Bytes(f.Data)); err != nil {
			return err
		}
	}
	return batch.Commit()
}
