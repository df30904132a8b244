// Package parquetfile writes tables as Parquet, compressed with zstd. The tags
// on a row's fields name the columns.
package parquetfile

import (
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"
)

// groupRows bounds what a writer holds in memory.
const groupRows = 250_000

// NewWriter streams rows to w. The same batches of rows give the same bytes.
func NewWriter[Row any](w io.Writer) *parquet.GenericWriter[Row] {
	return parquet.NewGenericWriter[Row](w, parquet.Compression(&zstd.Codec{}), parquet.CreatedBy("waxpack", "", ""), parquet.MaxRowsPerRowGroup(groupRows))
}

// Of returns the call that writes a whole table.
func Of[Row any](rows []Row) func(io.Writer) error {
	return func(w io.Writer) error {
		table := NewWriter[Row](w)
		if _, err := table.Write(rows); err != nil {
			return err
		}
		return table.Close()
	}
}
