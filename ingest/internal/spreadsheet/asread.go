package spreadsheet

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/grid"
)

// hintName names a sheet, and no other, in a hint. Many workbooks have a Sheet1.
func hintName(sheet *grid.Sheet) string {
	if sheet.Name == "" {
		return filepath.Base(sheet.File)
	}
	return filepath.Base(sheet.File) + "/" + sheet.Name
}

// tell passes on how a block was read, as these tables or as none.
func (r *reader) tell(b *block, tables []*table) {
	if r.OnTable != nil {
		r.OnTable(b.asRead(tables...))
	}
}

// tellUnread passes on a sheet that was left out, or whose header was not
// recognised. It marks the headers that are known, so that the user need explain only the rest.
func (r *reader) tellUnread(sheet *grid.Sheet, h sheetHints) {
	if r.OnTable == nil || len(sheet.Rows) < 2 {
		return
	}
	// Titles and citations come first, and are narrower than a header.
	const titleRows = 20
	words := func(row grid.Row) int { return len(slices.DeleteFunc(row.Filled(), looksNumeric)) }
	at := 0
	for i, row := range sheet.Rows[:min(len(sheet.Rows)-1, titleRows)] {
		if words(row) > words(sheet.Rows[at]) {
			at = i
		}
	}
	b := newBlock(sheet, h, at)
	b.rows = sheet.Rows[at+1:]
	r.tell(b, nil)
}

func (b *block) asRead(tables ...*table) asread.Table {
	read := asread.Table{Name: hintName(b.sheet), HeaderRow: b.header.Number, Rows: len(b.rows)}
	meanings := map[int]field{}
	for _, t := range tables {
		read.Kinds, read.Split = append(read.Kinds, asread.Kind(t.kind.String())), t.split()
		maps.Copy(meanings, t.meanings())
	}
	for column, header := range b.header.Cells {
		if f := b.hints.fieldOf(b.keys[column]); tables == nil && f != ignored {
			meanings[column] = f
		}
		read.Columns = append(read.Columns, asread.Column{Header: header, Samples: b.samples(column),
			Meaning: asread.Meaning(meanings[column]), Mappable: plainHeader(header) != ""})
	}
	return read
}

func (b *block) samples(column int) (cells []string) {
	const enough = 3
	for _, row := range b.rows {
		if cell := row.Cell(column); cell != "" {
			if cells = append(cells, cell); len(cells) == enough {
				break
			}
		}
	}
	return cells
}

// meanings has the field of each column that the table uses.
func (t *table) meanings() map[int]field {
	meanings := map[int]field{}
	for f, column := range t.columns {
		meanings[column] = f
	}
	for _, column := range append(slices.Collect(maps.Values(t.byPosition)), t.morePositions...) {
		meanings[column] = "position"
	}
	return meanings
}
