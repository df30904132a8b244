package lahman

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Tables is the database's files. Each is parsed once, when it is first needed,
// however many seasons are read. Several goroutines may read at once.
type Tables struct {
	byKind map[table.Kind]func() []yearlyTable
	people func() (people, schemas.Problems)
}

// yearlyTable is one file's table, with its rows kept by year.
type yearlyTable struct {
	// header has no rows.
	header   table.Table
	problems schemas.Problems
	// byYear has every row under 0 if the table has no years.
	byYear map[int][]packedRow
	dated  bool
}

// packedRow has its cells joined by tabs, which no cell holds. As separate
// cells, the whole database would take five times the memory.
type packedRow struct {
	number int
	cells  string
}

// Open parses nothing yet.
func Open(files []source.File, encoding string) *Tables {
	tables := &Tables{byKind: map[table.Kind]func() []yearlyTable{}}
	for _, kind := range append([]table.Kind{battingTable, pitchingTable}, otherTables...) {
		tables.byKind[kind] = sync.OnceValue(func() (parsed []yearlyTable) {
			for _, file := range files {
				if kind.Holds(file) {
					parsed = append(parsed, byYear(kind.Read(file, encoding)))
				}
			}
			return parsed
		})
	}
	tables.people = sync.OnceValues(tables.readPeople)
	return tables
}

func byYear(t table.Table, problems schemas.Problems) yearlyTable {
	column, rows := max(t.Column("yearid"), t.Column("yearkey")), map[int][]packedRow{}
	for _, row := range t.Rows {
		year, _ := celltext.Whole(row.Cell(column))
		rows[year] = append(rows[year], packedRow{row.Number, strings.Join(row.Cells, "\t")})
	}
	t.Rows = nil
	return yearlyTable{t, problems, rows, column >= 0}
}

// in returns the table with one year's rows, or with all of them if it has no years.
func (y yearlyTable) in(year int) table.Table {
	if !y.dated {
		year = 0
	}
	t := y.header
	for _, row := range y.byYear[year] {
		t.Rows = append(t.Rows, grid.Row{Number: row.number, Cells: strings.Split(row.cells, "\t")})
	}
	return t
}

// lines returns the batting and pitching tables.
func (t *Tables) lines() []yearlyTable {
	return slices.Concat(t.byKind[battingTable](), t.byKind[pitchingTable]())
}

// Years lists the seasons in order, with the errors that kept any from being read.
func (t *Tables) Years() (_ []int, problems schemas.Problems) {
	years := map[int]bool{}
	for _, lines := range t.lines() {
		if lines.problems.Err() != nil {
			problems = append(problems, lines.problems...)
		}
		for year := range lines.byYear {
			years[year] = true
		}
	}
	delete(years, 0)
	return slices.Sorted(maps.Keys(years)), problems
}
