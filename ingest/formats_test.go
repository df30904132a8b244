package ingest_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/schemas"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encode(t *testing.T, to encoding.Encoding, text string) []byte {
	data, err := to.NewEncoder().Bytes([]byte(text))
	must(t, err)
	return data
}

// fillSheet writes comma-separated text, with numbers as numbers and = before a formula.
func fillSheet(t *testing.T, book *excelize.File, sheet, text string) {
	_, err := book.NewSheet(sheet)
	must(t, err)
	for y, line := range strings.Split(text, "\n") {
		for x, value := range strings.Split(line, ",") {
			cell := fmt.Sprintf("%c%d", 'A'+x, y+1)
			if number, err := strconv.ParseFloat(value, 64); err == nil {
				must(t, book.SetCellFloat(sheet, cell, number, 14, 64))
			} else if formula, found := strings.CutPrefix(value, "="); found {
				must(t, book.SetCellFormula(sheet, cell, formula))
			} else if value != "" {
				must(t, book.SetCellStr(sheet, cell, value))
			}
		}
	}
}

func saved(t *testing.T, book *excelize.File) []byte {
	buffer, err := book.WriteToBuffer()
	must(t, err)
	return buffer.Bytes()
}

func zipped(t *testing.T, members map[string][]byte) []byte {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for name, data := range members {
		member, err := archive.Create(name)
		must(t, err)
		_, err = member.Write(data)
		must(t, err)
	}
	must(t, archive.Close())
	return buffer.Bytes()
}

// figures returns a season without what tells of its files.
func figures(t *testing.T, path string) *schemas.Season {
	season, _, err := ingest.Read([]string{path}, ingest.Options{})
	must(t, err)
	season.Sources = nil
	for i := range season.Batting {
		season.Batting[i].Source = ""
	}
	for i := range season.Pitching {
		season.Pitching[i].Source = ""
	}
	return season
}

func TestEveryFormatGivesTheSameSeason(t *testing.T) {
	want := figures(t, "../testdata/league")
	for name, save := range map[string]func(text string) []byte{
		"semicolons": func(text string) []byte { return []byte(strings.NewReplacer(",", ";", ".", ",").Replace(text)) },
		"tabs":       func(text string) []byte { return []byte(strings.NewReplacer(",", "\t", "\n", "\r\n").Replace(text)) },
		"bars": func(text string) []byte {
			return []byte("\ufeff" + strings.NewReplacer(",", "|", "\n", "\r").Replace(text))
		},
		"utf-16":   func(text string) []byte { return encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text) },
		"utf-16be": func(text string) []byte { return encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), text) },
		"windows":  func(text string) []byte { return encode(t, charmap.Windows1252, text) },
		"zip": func(text string) []byte {
			return zipped(t, map[string][]byte{"a/b.csv": []byte(text), "__MACOSX/b.csv": {0}})
		},
		"web": func(text string) []byte {
			return []byte("<table><tr><td>" + strings.NewReplacer(",", "<td>", "\n", "<tr><td>").Replace(text))
		},
		"xlsx": func(text string) []byte {
			book := excelize.NewFile()
			fillSheet(t, book, "Sheet1", text)
			return saved(t, book)
		},
	} {
		dir := t.TempDir()
		for _, table := range []string{"batting", "pitching"} {
			text, err := os.ReadFile("../testdata/league/" + table + ".csv")
			must(t, err)
			writeFile(t, dir, table+".dat", save(string(text)))
		}
		if got := figures(t, dir); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%+v\nwant\n%+v", name, got, want)
		}
	}
}

func TestNamesAreNeverGarbled(t *testing.T) {
	for _, c := range []struct {
		from            encoding.Encoding
		name, flag, err string
	}{
		{from: korean.EUCKR, name: "가나다"},
		{from: japanese.ShiftJIS, name: "山川一郎"},
		{from: charmap.Macintosh, name: "José_Muñoz"},
		{from: charmap.Windows1251, name: "Иван_Лесков", err: "error row 2: its encoding cannot be told"},
		{from: charmap.Windows1251, name: "Иван_Лесков", flag: "cp1251"},
		{from: simplifiedchinese.GBK, name: "王小张", err: "error --encoding"},
		{from: simplifiedchinese.GBK, name: "王小张", flag: "gbk"},
		{from: charmap.Windows1252, name: "José", flag: "utf-8", err: "error it is not valid utf-8"},
	} {
		path := writeFile(t, t.TempDir(), "stats.csv", encode(t, c.from, "Name,AB,H\n"+c.name+",10,3\n"))
		want := "batting " + c.name + " h=3"
		if c.err != "" {
			want = c.err
		}
		readAndCheck(t, []string{path}, ingest.Options{Encoding: c.flag}, want)
	}
}

func TestWorkbook(t *testing.T) {
	book := excelize.NewFile()
	fillSheet(t, book, "Leaders", "River League 2019\n\nTeam,Name,AB,H,BB,Pos,PA\nOwls,Al Moss,100,30,10,,=C4+E4\n,Bo Reed,50,10,5,C,=C5+E5\nRed Foxes,Cy Pike,80,20,8,P,=C6+E6")
	must(t, book.MergeCell("Leaders", "A1", "G1"))
	must(t, book.MergeCell("Leaders", "A4", "A5"))
	must(t, book.SetCellValue("Leaders", "F4", time.Date(2024, time.May, 8, 0, 0, 0, 0, time.UTC)))
	fillSheet(t, book, "RedFoxes", "Name,AB,H,HR\nCy Pike,80,20,3")
	fillSheet(t, book, "Pitching vs LHB", "Name,Team,IP,BF,H\nCy Pike,Red Foxes,180.1,750,170")
	fillSheet(t, book, "Old", "Name,AB,H\nDi Lund,10,1")
	must(t, book.SetSheetVisible("Old", false))
	must(t, book.AddChartSheet("Chart", &excelize.Chart{Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "Leaders!$C$4:$C$6"}}}))
	paths := []string{writeFile(t, t.TempDir(), "league.xlsx", saved(t, book))}

	readAndCheck(t, paths, ingest.Options{}, `
		season batters=3 teams=2 year=2019
		batting bo-reed@Owls pa=55
		batting cy-pike lines=1 hr=3
		pitching cy-pike/vs_left bf=750
		player al-moss positions=3B/CF
		says sheet "Leaders", row 4, column Pos: Excel turned
		says sheet "Old": it is hidden`)
	readAndCheck(t, paths, ingest.Options{Sheets: []string{"old"}}, "season batters=1")
	readAndCheck(t, paths, ingest.Options{Sheets: []string{"Nope"}}, `error no sheet named "Nope"; choose from: Sheet1, Leaders`)
}

// withSheet returns a workbook whose only sheet holds the given XML.
func withSheet(t *testing.T, content string) []byte {
	blank := saved(t, excelize.NewFile())
	archive, err := zip.NewReader(bytes.NewReader(blank), int64(len(blank)))
	must(t, err)
	members := map[string][]byte{}
	for _, member := range archive.File {
		r, err := member.Open()
		must(t, err)
		var data bytes.Buffer
		_, err = data.ReadFrom(r)
		must(t, err)
		members[member.Name] = data.Bytes()
	}
	members["xl/worksheets/sheet1.xml"] = []byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">` + content + `</worksheet>`)
	return zipped(t, members)
}

func TestFarReachingFormulaIsNotWorkedOut(t *testing.T) {
	book := excelize.NewFile()
	fillSheet(t, book, "Sheet1", "Name,AB,H,BB\nAl Moss,100,30,=SUM(G1:ZZ100000)")
	readAndCheck(t, []string{writeFile(t, t.TempDir(), "league.xlsx", saved(t, book))}, ingest.Options{}, `
		batting al-moss ab=100 bb=
		says row 2, column D: the formula has no saved result`)
}

func TestRetrosheetsDownloadWithAHugeTableOfPlays(t *testing.T) {
	batting := []byte("gid,id,team,b_ab,b_h\nCIN202204200,mossa001,PIT,4,2\n")
	var plays []byte
	for n := 0; len(plays) <= 64<<20; n++ {
		plays = append(fmt.Appendf(plays, "CIN202204200,%d,%d", n, n*n), strings.Repeat(",0", 200)+"\n"...)
	}
	dir := t.TempDir()
	writeFile(t, dir, "2022batting.csv", batting)
	must(t, os.Truncate(writeFile(t, dir, "2022plays.csv", nil), int64(len(plays))))
	download := writeFile(t, t.TempDir(), "2022csvs.zip", zipped(t, map[string][]byte{"2022batting.csv": batting, "2022plays.csv": plays}))
	for _, path := range []string{dir, download} {
		readAndCheck(t, []string{path}, ingest.Options{}, "batting mossa001 h=2\nsays 2022plays.csv: a table of plays is not read")
	}
}

func TestRefusals(t *testing.T) {
	var farCells strings.Builder
	for row := 1; row <= 400; row++ {
		fmt.Fprintf(&farCells, `<row r="%d"><c r="XFD%[1]d"><v>1</v></c></row>`, row)
	}
	for want, data := range map[string][]byte{
		"save it as .xlsx":            []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
		"it is JSON":                  []byte("{\n  \"stats\": []\n}"),
		"it is a Parquet file":        []byte("PAR1\x15\x00"),
		"a zip inside a zip":          zipped(t, map[string][]byte{"README": []byte("Enjoy."), "inner.zip": zipped(t, map[string][]byte{"a.csv": []byte("Name,AB,H\n")})}),
		"pitch-by-pitch or play":      []byte("about.inning,about.halfInning,matchup.batter.fullName,result.event,result.rbi\n1,top,Al Moss,Single,0\n"),
		"no table of statistics":      []byte("Dear reader,\nthere is nothing here.\n"),
		"not text or a workbook":      []byte("\x7fELF\x02\x01\x01\x00\x00\x00\x00\x03"),
		"damaged or was cut short":    zipped(t, map[string][]byte{"a.csv": []byte("Name,AB,H\n")})[:40],
		"more than 200 times":         zipped(t, map[string][]byte{"a.csv": make([]byte, 20<<20)}),
		"times its size":              withSheet(t, strings.Repeat(" ", 20<<20)),
		"limit of 5000000 cells":      withSheet(t, "<sheetData>"+farCells.String()+"</sheetData>"),
		"5000000 cells":               withSheet(t, `<sheetData/><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>`),
		"the workbook is damaged":     withSheet(t, `<sheetData><row r="1"><c r="A1"><v>1</c></row></sheetData>`),
		"limit of 2000 columns":       []byte(strings.Repeat("a,", 2001)),
		"limit of 500000 rows":        []byte(strings.Repeat("a\n", 500_001)),
		"line longer than the limit ": bytes.Repeat([]byte(","), 2<<20),
	} {
		readAndCheck(t, []string{writeFile(t, t.TempDir(), "stats.xls", data)}, ingest.Options{}, "error "+want)
	}
	huge := writeFile(t, t.TempDir(), "huge.csv", nil)
	must(t, os.Truncate(huge, 65<<20))
	readAndCheck(t, []string{huge}, ingest.Options{}, "error limit of 64 MB")
}
