// Package parquetfile writes tables as Parquet.
package parquetfile

import (
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"

	"github.com/waxpack/waxpack/internal/safefile"
)

// Write saves rows, whose fields' tags name the columns, compressed with zstd.
func Write[Row any](path string, rows []Row) error {
	return safefile.Write(path, func(w io.Writer) error {
		return parquet.Write(w, rows, parquet.Compression(&zstd.Codec{}), parquet.CreatedBy("waxpack", "", ""))
	})
}
