package sheet

import (
	"errors"
	"slices"
	"strings"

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
	if refusal, ok := errors.AsType[schemas.Problem](err); ok {
		return nil, withoutFlags(refusal)
	}
	for i := range problems {
		problems[i] = withoutFlags(problems[i])
	}
	for _, s := range sheets {
		if !s.Hidden {
			tables = append(tables, &Table{File: path, Sheet: s.Name, Rows: s.Rows, Problems: slices.DeleteFunc(slices.Clone(problems), func(p schemas.Problem) bool {
				return p.Sheet != "" && p.Sheet != s.Name
			})})
		}
	}
	return tables, err
}

// withoutFlags rewords advice that names a flag of the commands that read statistics.
func withoutFlags(p schemas.Problem) schemas.Problem {
	if strings.Contains(p.Fix, "--encoding") {
		p.Fix = "to be sure of its names, save it as CSV UTF-8 or .xlsx"
	}
	return p
}
