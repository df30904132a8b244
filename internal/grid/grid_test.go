package grid

import (
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/internal/source"
)

func readRows(t *testing.T, data []byte) []Row {
	t.Helper()
	sheets, _, err := Read(source.File{Name: "input", Data: data}, "")
	if err != nil {
		t.Fatal(err)
	}
	return sheets[0].Rows
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestWorkbookDatesInBothSystems(t *testing.T) {
	for from1904, want := range map[bool][]string{false: {"2019-04-06", "1919-03-01"}, true: {"2023-04-07", "1923-03-02"}} {
		book := excelize.NewFile()
		date, err := book.NewStyle(&excelize.Style{NumFmt: 14})
		must(t, err, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}),
			book.SetSheetRow("Sheet1", "A1", &[]int{43561, 7000}), book.SetCellStyle("Sheet1", "A1", "B1", date))
		saved, err := book.WriteToBuffer()
		must(t, err)
		if got := readRows(t, saved.Bytes())[0].Cells; !slices.Equal(got, want) {
			t.Errorf("from 1904 %t: got %v, want %v", from1904, got, want)
		}
	}
}

func TestEmptyFormattedLastRow(t *testing.T) {
	book := excelize.NewFile()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	must(t, err)
	rows, err := book.NewStreamWriter("Sheet1")
	must(t, err)
	must(t, rows.SetRow("A1", []any{"Al Moss", 4}), rows.SetRow("A1048576", []any{excelize.Cell{StyleID: bold}}), rows.Flush())
	saved, err := book.WriteToBuffer()
	must(t, err)
	if got := readRows(t, saved.Bytes()); len(got) != 1 || !slices.Equal(got[0].Cells, []string{"Al Moss", "4"}) {
		t.Errorf("got %v", got)
	}
}

func TestTypedKeepsLineBreaks(t *testing.T) {
	row := readRows(t, []byte("name,team,note\r\nAl Moss,Owls,\"keep him\r\n  one more year\"\r\n"))[1]
	if row.Cell(2) != "keep him one more year" || row.Typed(2) != "keep him\n  one more year" || row.Typed(1) != "Owls" || row.Typed(3) != "" {
		t.Errorf("got %+v", row)
	}
}

func TestQuotationMarks(t *testing.T) {
	const header = "name, ab, h, hr\n"
	if got := readRows(t, []byte(header+`"Moss, Al"  , 40, 10, "1" `))[1].Cells; !slices.Equal(got, []string{"Moss, Al", "40", "10", "1"}) {
		t.Errorf("got %q", got)
	}
	_, _, err := Read(source.File{Name: "input", Data: []byte(header + `"Moss, Al, 40, 10, 1`)}, "")
	if err == nil || !strings.Contains(err.Error(), "row 2") {
		t.Errorf("an unclosed quotation in the last row gives %v", err)
	}
}
