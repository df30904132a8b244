package export

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/gocarina/gocsv"
	"github.com/parquet-go/parquet-go"

	"github.com/waxpack/waxpack/cmd/internal/parquetfile"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/safefile"
)

// Format is a kind of file.
type Format string

// The formats. Each is also its files' extension.
const (
	Parquet Format = "parquet"
	CSV     Format = "csv"
	XLSX    Format = "xlsx"
)

const workbookName = "tables.xlsx"

// chunkRows bounds what the Parquet writer copies before it compresses.
const chunkRows = 4096

// Written says how many rows a table got, and in which file.
type Written struct {
	Table string `json:"table"`
	File  string `json:"file"`
	Rows  int    `json:"rows"`
}

// folder is the tables being written. None of them appears before its batch is committed.
type folder struct {
	*safefile.Batch
	format  Format
	book    *workbook
	closers []func() error
	written []Written
}

// Formats lists the formats.
var Formats = []Format{Parquet, CSV, XLSX}

func newFolder(batch *safefile.Batch, format Format) *folder {
	f := &folder{Batch: batch, format: format}
	if format == XLSX {
		f.book = newWorkbook(batch.Scratch())
		f.closers = append(f.closers, func() error {
			w, err := f.Create(workbookName)
			if err != nil {
				return err
			}
			return f.book.save(w)
		})
	}
	return f
}

// writerFor starts a table's file or sheet. It returns the file's name and the call that adds rows.
func writerFor[Row any](f *folder, l layout) (name string, write func([]Row) error, err error) {
	asRecords := func(w gocsv.CSVWriter) func([]Row) error {
		return func(rows []Row) error { return gocsv.MarshalCSVWithoutHeaders(rows, w) }
	}
	if f.format == XLSX {
		s, err := f.book.addSheet(l)
		return workbookName, asRecords(s), err
	}
	name = l.name + "." + string(f.format)
	if f.belongsToOther(name, l) {
		return "", nil, fmt.Errorf("%s would be overwritten, and it is another kind of table; choose a new or empty folder", f.Path(name))
	}
	w, err := f.Create(name)
	if err != nil {
		return "", nil, err
	}
	if f.format == CSV {
		records := celltext.NewWriter(w, func(i int) bool { return l.columns[i].kind == textKind })
		return name, asRecords(records), records.WriteAll([][]string{l.header()})
	}
	table := parquetfile.NewWriter[Row](w)
	f.closers = append(f.closers, table.Close)
	return name, func(rows []Row) error {
		for chunk := range slices.Chunk(rows, chunkRows) {
			if _, err := table.Write(chunk); err != nil {
				return err
			}
		}
		return nil
	}, nil
}

// belongsToOther protects a season folder's players.csv, a verification's
// teams.parquet and a user's own files, none of which starts with our first column.
func (f *folder) belongsToOther(name string, l layout) bool {
	file, err := os.Open(f.Path(name))
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	first := l.columns[0].name
	if f.format == CSV {
		opening, _ := io.ReadAll(io.LimitReader(file, 32))
		return !bytes.Contains(opening, []byte(first))
	}
	old, err := parquet.OpenFile(file, info.Size(), parquet.SkipPageIndex(true))
	return err != nil || len(old.Schema().Fields()) == 0 || old.Schema().Fields()[0].Name() != first
}

func (f *folder) finish() ([]Written, error) {
	for _, closeTable := range f.closers {
		if err := closeTable(); err != nil {
			return nil, err
		}
	}
	return f.written, nil
}

func (f *folder) release() {
	if f.book != nil {
		f.book.Close()
	}
}
