package ingest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/asread"
)

func TestTablesAreToldOf(t *testing.T) {
	dir := t.TempDir()
	workbook := func(name, text string) string {
		book := excelize.NewFile()
		fillSheet(t, book, "Sheet1", text)
		return writeFile(t, dir, name, saved(t, book))
	}
	paths := []string{
		writeFile(t, dir, "speed.csv", []byte("Name,sprint_speed,bolts\nAl Moss,28.1,3\n")),
		workbook("owls.xlsx", "Name,AB,H,Big\nAl Moss,310,75,2\n"),
		workbook("elks.xlsx", "Name,AB,H,Big\nDi Lund,100,31,4\n"),
		writeFile(t, dir, "odd.csv", []byte("Our club\nWho,Turns,H\nEd Roe,20,5\n")),
	}
	var got []string
	_, _, err := ingest.Read(paths, ingest.Options{
		Mapping: ingest.Mapping{Tables: map[string]ingest.TableMapping{"owls.xlsx/Sheet1": {Columns: map[string]string{"Big": "hr"}}}},
		OnTable: func(table asread.Table) {
			text := fmt.Sprintf("%s, row %d, %s:", table.Name, table.HeaderRow, table.Kinds)
			for _, c := range table.Columns {
				text += fmt.Sprintf(" %s=%s%s", c.Header, c.Meaning, c.Samples)
			}
			got = append(got, text)
		}})
	want := []string{
		"speed.csv, row 1, [published measures]: Name=name[Al Moss] sprint_speed=sprint_speed[28.1] bolts=[3]",
		"owls.xlsx/Sheet1, row 1, [batting]: Name=name[Al Moss] AB=ab[310] H=h[75] Big=hr[2]",
		"elks.xlsx/Sheet1, row 1, [batting]: Name=name[Di Lund] AB=ab[100] H=h[31] Big=[4]",
		"odd.csv, row 2, []: Who=[Ed Roe] Turns=[20] H=h[5]",
	}
	if err == nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q and an error", got, err, want)
	}
}
