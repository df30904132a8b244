package sheet

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/internal/safefile"
)

var layout = Layout{Needed: []Column{"team"}, Optional: []Column{"date", "salary"}, Aliases: map[string]Column{"$": "salary"}}

func read(t *testing.T, text string) (*Table, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "in.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return Read(path, layout)
}

func TestReadsAsPeopleType(t *testing.T) {
	table, err := read(t, "Our league\n\nTEAM;$\nHerons;$40\nTEAM;$\nOwls;7,00\nLarks;\nJays;1.000\nKites;2.5\nWrens;1.0E+01\n")
	if err != nil {
		t.Fatal(err)
	}
	var salaries []string
	for _, row := range table.Rows {
		salaries = append(salaries, table.Whole(row, "salary").String())
	}
	if got := strings.Join(salaries, ","); got != "40,7,,,,10" {
		t.Errorf("salaries are %s", got)
	}
	if p := table.Problems; len(p) != 2 || p[0].Row != 8 || p[0].Column != "salary" {
		t.Errorf("problems are %v", p)
	}
}

func TestHeaders(t *testing.T) {
	for text, want := range map[string]string{"club,salary\nA,1\n": "no row has the headers team", "team,salary,$\nA,1,2\n": "two columns mean salary"} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	if table, _ := read(t, "team,salery\nA,1\n"); !strings.Contains(table.Problems.Error(), "did you mean salary?") {
		t.Errorf("a mistyped header gives %v", table.Problems)
	}
}

func TestDatesAreNeverGuessed(t *testing.T) {
	for dates, want := range map[string]string{
		"4/5/1996 4/13/1996": "1996-04-05", "4/5/1996 13/4/1996": "1996-05-04", "05.04.1996 1996-04-06": "1996-04-05",
		"4/5/1996 4/6/1996": "", "4/13/1996 13/4/1996": "", "soon 1996-04-05": "",
	} {
		table, _ := read(t, "team,date\nA,"+strings.ReplaceAll(dates, " ", "\nA,"))
		if got := table.Dates("date")[0].String(); got != want || (want == "") != (table.Problems.Err() != nil) {
			t.Errorf("%s: got %q and %v, want %q", dates, got, table.Problems, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	rows := [][]string{{"team", "date", "salary", "my\nnotes"}, {"=1+1", "1996-04-05", "-3.5", "sore arm\n\nback in  June"}, {"007", "Peña", "12", ""}}
	for _, name := range []string{"out.csv", "out.xlsx"} {
		path := filepath.Join(t.TempDir(), name)
		if err := Write(safefile.Saver{}, path, "Rosters", rows); err != nil {
			t.Fatal(err)
		}
		table, err := Read(path, layout)
		if err != nil {
			t.Fatal(err)
		}
		if got := [][]string{table.Header, table.Edited(table.Rows[0], nil), table.Edited(table.Rows[1], nil)}; !reflect.DeepEqual(got, rows) {
			t.Errorf("%s reads back as %q", name, got)
		}
		if data, _ := os.ReadFile(path); name == "out.csv" && !strings.Contains(string(data), "'=1+1,1996-04-05,-3.5") {
			t.Errorf("the CSV is %s", data)
		}
	}
}

func TestAWorkbookWith1904DatesAndAnEmptyLastRow(t *testing.T) {
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "in.xlsx")
	date, err := book.NewStyle(&excelize.Style{NumFmt: 14})
	if err := cmp.Or(err, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}),
		book.SetSheetRow("Sheet1", "A1", &[]string{"team", "date"}), book.SetCellStr("Sheet1", "A2", "Owls"), book.SetCellInt("Sheet1", "B2", 1461),
		book.SetCellStyle("Sheet1", "B2", "B2", date), book.SetCellStyle("Sheet1", "B6000", "B6000", date), book.SaveAs(path)); err != nil {
		t.Fatal(err)
	}
	table, err := Read(path, layout)
	if err != nil {
		t.Fatal(err)
	}
	if dates := table.Dates("date"); len(dates) != 1 || dates[0].String() != "1908-01-01" {
		t.Errorf("the dates are %v", dates)
	}
}
