package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"strings"

	"github.com/xuri/excelize/v2"
)

// load returns every sheet of a file, with all its rows.
func load(path string) (tables []*Table, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	add := func(name string, rows [][]string) {
		t := &Table{File: path, Sheet: name}
		for i, cells := range rows {
			for j := range cells {
				cells[j] = strings.TrimSpace(cells[j])
			}
			if strings.Join(cells, "") != "" {
				t.Rows = append(t.Rows, Row{i + 1, cells})
			}
		}
		tables = append(tables, t)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		reader := csv.NewReader(bytes.NewReader(data))
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		add("", rows)
		return tables, nil
	}
	defer book.Close()
	for _, name := range book.GetSheetList() {
		rows, err := book.GetRows(name, excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		add(name, rows)
	}
	return tables, nil
}
