package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
)

const guideSheet = "Columns"

// workbook has a sheet for each table, after one that describes them.
type workbook struct {
	*excelize.File
	heading int
	styles  map[kind]int
	sheets  []*sheet
	// sheetRows is the most rows that a sheet holds. A longer table goes on in another.
	sheetRows int
	err       error
}

func newWorkbook(scratch string) *workbook {
	const textFormat = 49 // Excel's own number for it.
	b := &workbook{File: excelize.NewFile(excelize.Options{TmpDir: scratch}), sheetRows: excelize.TotalRows}
	b.err = b.SetSheetName(b.GetSheetName(0), guideSheet)
	style := func(s excelize.Style) int {
		id, err := b.NewStyle(&s)
		b.err = errors.Join(b.err, err)
		return id
	}
	b.heading = style(excelize.Style{Font: &excelize.Font{Bold: true, Color: "FFFFFF"}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"1F3A5F"}}})
	b.styles = map[kind]int{
		textKind:    style(excelize.Style{NumFmt: textFormat}),
		decimalKind: style(excelize.Style{CustomNumFmt: new("0.0###")}),
		dateKind:    style(excelize.Style{CustomNumFmt: new("yyyy-mm-dd")}),
	}
	return b
}

// sheet takes a table's records as text and stores each cell as its column's kind.
type sheet struct {
	book *workbook
	layout
	stream     *excelize.StreamWriter
	part, rows int
}

func (b *workbook) addSheet(l layout) (*sheet, error) {
	s := &sheet{book: b, layout: l}
	b.sheets = append(b.sheets, s)
	return s, errors.Join(b.err, s.begin())
}

// wideColumns are those whose cells run longer than their headings.
var wideColumns = map[string]float64{
	"card_set": 15, "player_id": 13, "name": 24, "rating": 18, "value": 14, "result": 18, "split": 16, "basis": 60, "override": 30, "estimated": 16,
	"source": 36, "sources": 60, "credits": 80, "meaning": 80, "date": 12, "table": 16, "column": 20, "teams": 14, "positions": 16,
}

func (s *sheet) begin() (err error) {
	name := s.name
	if s.part++; s.part > 1 {
		name = fmt.Sprintf("%s_%d", s.name, s.part)
	}
	if _, err = s.book.NewSheet(name); err != nil {
		return err
	}
	if s.stream, err = s.book.NewStreamWriter(name); err != nil {
		return err
	}
	// The filter's button takes about this many characters of a heading.
	const button = 5
	cells := make([]any, len(s.columns))
	for i, c := range s.columns {
		cells[i] = excelize.Cell{StyleID: s.book.heading, Value: c.name}
		err = errors.Join(err, s.stream.SetColWidth(i+1, i+1, max(float64(len(c.name)+button), wideColumns[c.name])))
	}
	s.rows = 1
	return errors.Join(err, s.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}), s.stream.SetRow("A1", cells))
}

func (s *sheet) end() error {
	corner, err := excelize.CoordinatesToCellName(len(s.columns), s.rows)
	if err == nil && s.rows > 1 {
		err = s.stream.AddTable(&excelize.Table{Range: "A1:" + corner, Name: s.stream.Sheet + "_table", StyleName: "TableStyleLight1"})
	}
	return errors.Join(err, s.stream.Flush())
}

// Write, Flush and Error make a sheet a gocsv.CSVWriter.
func (s *sheet) Write(record []string) error {
	if s.rows == s.book.sheetRows {
		if err := errors.Join(s.end(), s.begin()); err != nil {
			return err
		}
	}
	cells := make([]any, len(record))
	for i, text := range record {
		if text == "" {
			continue
		}
		cell := excelize.Cell{StyleID: s.book.styles[s.columns[i].kind], Value: text}
		var err error
		switch s.columns[i].kind {
		case integerKind, decimalKind:
			cell.Value, err = strconv.ParseFloat(text, 64)
		case booleanKind:
			cell.Value, err = strconv.ParseBool(text)
		case dateKind:
			// Spreadsheets have no dates before 1900, so those stay text.
			if day, err := time.Parse(time.DateOnly, text); err == nil && day.Year() >= 1900 {
				cell.Value = day
			}
		}
		if err != nil {
			return err
		}
		cells[i] = cell
	}
	s.rows++
	return s.stream.SetRow("A"+strconv.Itoa(s.rows), cells)
}

func (s *sheet) Flush()       {}
func (s *sheet) Error() error { return nil }

func (b *workbook) save(w io.Writer) error {
	guide := &sheet{book: b, layout: layout{name: guideSheet, columns: []column{
		{name: "table", kind: textKind}, {name: "column", kind: textKind}, {name: "type", kind: textKind}, {name: "meaning", kind: textKind},
	}}}
	if err := guide.begin(); err != nil {
		return err
	}
	var err error
	for _, s := range b.sheets {
		err = errors.Join(err, s.end(), guide.Write([]string{s.name, "", "", "One row per " + s.rowPer}))
		for _, c := range s.columns {
			err = errors.Join(err, guide.Write([]string{s.name, c.name, string(c.kind), c.meaning}))
		}
	}
	if err = errors.Join(err, guide.end()); err != nil {
		return err
	}
	packed, err := b.WriteToBuffer()
	if err != nil {
		return err
	}
	return sortZip(w, packed.Bytes())
}

// sortZip makes the bytes repeat, since excelize packs streamed sheets in a random order.
func sortZip(w io.Writer, packed []byte) error {
	in, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	slices.SortFunc(in.File, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	out := zip.NewWriter(w)
	for _, file := range in.File {
		if err := out.Copy(file); err != nil {
			return err
		}
	}
	return out.Close()
}
