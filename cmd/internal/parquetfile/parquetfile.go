// Package parquetfile reads and writes tables as Parquet, compressed with zstd. The tags
// on a row's fields name the columns.
package parquetfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"
)

// groupRows bounds what a writer holds in memory.
const groupRows = 250_000

// NewWriter streams rows to w. The same batches of rows give the same bytes.
func NewWriter[Row any](w io.Writer, more ...parquet.WriterOption) *parquet.GenericWriter[Row] {
	return parquet.NewGenericWriter[Row](w, append(more, parquet.Compression(&zstd.Codec{}), parquet.CreatedBy("waxpack", "", ""), parquet.MaxRowsPerRowGroup(groupRows))...)
}

// Of returns the call that writes a whole table.
func Of[Row any](rows []Row, more ...parquet.WriterOption) func(io.Writer) error {
	return func(w io.Writer) error {
		table := NewWriter[Row](w, more...)
		if _, err := table.Write(rows); err != nil {
			return err
		}
		return table.Close()
	}
}

// Read returns a small table, and the value of a key in its metadata.
func Read[Row any](fsys fs.FS, path, key string) (rows []Row, value string, err error) {
	whole, err := fs.ReadFile(fsys, path)
	if err != nil {
		return nil, "", err
	}
	damaged := fmt.Errorf("%s is damaged, or is another kind of table", path)
	defer func() {
		// The library panics on columns of other types than Row's.
		if recover() != nil {
			err = damaged
		}
	}()
	data := bytes.NewReader(whole)
	file, err := parquet.OpenFile(data, data.Size())
	if err != nil || file.NumRows() > groupRows {
		return nil, "", damaged
	}
	if rows, err = parquet.Read[Row](data, data.Size()); err != nil {
		return nil, "", damaged
	}
	value, _ = file.Lookup(key)
	return rows, value, nil
}
