package folder

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gocarina/gocsv"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// placedColumn is a column and where a file has it.
type placedColumn struct {
	column
	index int
	key   bool
}

// readTable fills one table of s, unless the file has an error.
func readTable(t csvFile, data []byte, s *schemas.Season, log *fileLog) *sheet {
	sh := readSheet(data, t.keys[0], log)
	if log.errors > 0 {
		return sh
	}
	columns := sh.findColumns(t)
	if log.errors == 0 {
		sh.checkWidths()
	}
	if log.errors > 0 || len(sh.rows) == 0 {
		return sh
	}
	// Two games with no dates may well have the same starters.
	if dated := slices.IndexFunc(columns, func(c placedColumn) bool { return c.name == "date" }); t.field != "Games" || dated >= 0 && !isBlank(sh.rows[0].Cell(columns[dated].index)) {
		sh.dropRepeats()
	}
	cells := cellReader{commaGroups: sh.separator == ',', dates: sh.dateStyle(columns, s.Year), ids: idsOf(s)}
	clean := make(table.Records, 1, 1+len(sh.rows))
	for _, c := range columns {
		clean[0] = append(clean[0], c.name)
	}
	for _, r := range sh.rows {
		values := make([]string, len(columns))
		for i, c := range columns {
			var err error
			if values[i], err = cells.read(c, r.Cell(c.index)); err != nil {
				log.fail(r.Number, c.name, err.Error(), "")
			} else if c.typ == splitType && !slices.Contains(splits, bb.Split(values[i])) {
				log.warn(r.Number, c.name, fmt.Sprintf("%q is not a split that cards use", values[i]), "check its spelling")
			}
		}
		clean = append(clean, values)
	}
	if log.errors == 0 {
		if err := gocsv.UnmarshalCSV(&clean, t.rows(s).Addr().Interface()); err != nil {
			log.fail(0, "", err.Error(), "")
		}
	}
	return sh
}

// findColumns matches the header to the table, in any order and any case.
func (sh *sheet) findColumns(t csvFile) []placedColumn {
	expected := t.columns()
	var found []placedColumn
	var strangers []int
	for i, cell := range sh.header.Cells {
		name := columnName(cell)
		at := slices.IndexFunc(expected, func(c column) bool { return c.name == name })
		switch {
		case at < 0:
			strangers = append(strangers, i)
		case hasColumn(found, name):
			sh.fail(sh.header.Number, name, "two columns have this name", "remove or rename one")
		default:
			found = append(found, placedColumn{expected[at], i, slices.Contains(t.keys, name)})
		}
	}
	if len(found) == 0 {
		sh.fail(sh.header.Number, "", "the table does not start with its header", fmt.Sprintf("make the first row the column names, such as %s", expected[0].name))
		return nil
	}
	for _, i := range strangers {
		if name := strings.TrimSpace(sh.header.Cells[i]); name != "" {
			sh.warn(sh.header.Number, name, "the table has no such column, so it is not read", "check its spelling")
		}
	}
	var absent []string
	for _, c := range expected {
		switch kind := c.typ.Kind(); {
		case hasColumn(found, c.name), c.optional:
		case kind == reflect.Int, kind == reflect.Bool, slices.Contains(t.keys, c.name):
			sh.fail(sh.header.Number, c.name, "this column is missing", "add it, or correct its name")
		default:
			absent = append(absent, c.name)
		}
	}
	if absent != nil {
		sh.warn(sh.header.Number, "", "these columns are missing, so they are unknown: "+strings.Join(absent, ", "), "")
	}
	return found
}

func hasColumn(columns []placedColumn, name string) bool {
	return slices.ContainsFunc(columns, func(c placedColumn) bool { return c.name == name })
}
