package sheet

import (
	"slices"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Row is a row's cells and its number as a spreadsheet shows it.
type Row = grid.Row

// load returns every visible sheet of a file, with all its rows.
func load(path string) (tables []*Table, err error) {
	file, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	sheets, problems, err := grid.Read(file, "")
	for _, s := range sheets {
		if !s.Hidden {
			tables = append(tables, &Table{File: path, Sheet: s.Name, Rows: s.Rows, Problems: slices.DeleteFunc(slices.Clone(problems), func(p schemas.Problem) bool {
				return p.Sheet != "" && p.Sheet != s.Name
			})})
		}
	}
	return tables, err
}
