package folder

import (
	"bytes"
	"fmt"
	stdlog "log"
	"os"

	"github.com/gocarina/gocsv"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Write saves a season in dir. Every table is written, an empty one as its
// header, so nothing of an earlier season remains and no file is removed.
func Write(dir string, s *schemas.Season) error {
	files, err := Encode(s)
	if err != nil {
		return err
	}
	out, err := safefile.Saver{Say: func(message string) { stdlog.Print(message) }}.NewBatch(dir)
	if err != nil {
		return err
	}
	defer out.Discard()
	info, _ := os.ReadFile(out.Path(infoFile))
	version, _ := versionOf(info)
	for _, f := range files {
		if _, err := os.Stat(out.Path(f.Name)); err == nil && version == 0 {
			return fmt.Errorf("%s would be overwritten, and it is not part of a season folder; choose a new or empty folder", out.Path(f.Name))
		}
		if err := out.Write(f.Name, safefile.Bytes(f.Data)); err != nil {
			return err
		}
	}
	return safefile.Commit(out)
}

// Encode returns the files of a season's folder.
func Encode(s *schemas.Season) ([]source.File, error) {
	info, err := encodeInfo(s.SeasonInfo)
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: infoFile, Data: info}}
	for _, t := range tables {
		var text bytes.Buffer
		columns := t.columns()
		if err := gocsv.MarshalCSV(t.rows(s).Interface(), celltext.NewWriter(&text, func(i int) bool { return columns[i].isText() })); err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", t.file, err)
		}
		files = append(files, source.File{Name: t.file, Data: text.Bytes()})
	}
	return files, nil
}
