package spreadsheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Listing is a table of players whose figures another reader understands.
type Listing struct {
	File, Sheet string
	// Header is blank over the columns that the user said to ignore.
	Header grid.Row
	Rows   []ListedRow
	// Year and Position are those that its title, sheet or file names, if any.
	Year     int
	Position bb.Position
	// PrimaryPositions says that a row has the player's usual position, which need not be that of its figures.
	PrimaryPositions bool
	// AsRead has meanings only for the columns that say who the player is, and how much he played.
	AsRead asread.Table
}

// ListedRow is a row, and what it says of its player.
type ListedRow struct {
	grid.Row
	Name, ID, Team string
	Identity       schemas.Identity
	// Total marks a traded player's whole season.
	Total bool
	// Year is 0 without a column for it.
	Year      int
	Positions bb.Positions
	Outs      bb.Count
}

// Figure reads a cell that may be below zero. It is not known when blank, and not ok when it is no number.
func (r ListedRow) Figure(column int) (value float64, known, ok bool) {
	cell := r.Cell(column)
	if isBlank(cell) || isUnknown(cell) {
		return 0, false, true
	}
	// Excel's accounting formats write -2 as (2).
	if size, open := strings.CutPrefix(cell, "("); open && strings.HasSuffix(size, ")") {
		cell = "-" + strings.TrimSuffix(size, ")")
	}
	value, ok = celltext.Decimal(plainNumber(strings.Replace(cell, "–", "-", 1)))
	return value, ok, ok
}

// savantHeaders say who the player is in Baseball Savant's leaderboards.
var savantHeaders = map[string]field{
	"fieldername": "name", "entityname": "name", "entityid": "id", "displayteamname": "team",
	"startyear": "year", "primaryposformatted": "position",
}

// Listings returns a file's regular-season tables whose header passes a test.
// others says that [Read] should see the file too.
func Listings(file source.File, opts Options, wanted func(header []string) bool) (listings []Listing, others bool, problems schemas.Problems) {
	sheets, problems, err := grid.Read(file, opts.Encoding)
	if problem, refused := errors.AsType[schemas.Problem](err); refused && slices.Contains(opts.Named, file.Name) {
		return nil, true, schemas.Problems{problem}
	}
	// Read tells of the other tables, if it is given the file.
	opts.OnTable = nil
	r := &reader{Options: opts, used: map[string]bool{}, root: sharedFolder([]source.File{file})}
	// --sheet may be meant for another workbook.
	if !slices.ContainsFunc(sheets, func(s grid.Sheet) bool { return r.wants(&s) }) {
		r.Sheets = nil
	}
	sheets = slices.DeleteFunc(sheets, func(s grid.Sheet) bool { return !r.wants(&s) || r.hintsFor(&s).kind == string(ignored) })
	for i := range sheets {
		if !slices.ContainsFunc(sheets[i].Rows, func(row grid.Row) bool { return wanted(row.Cells) }) {
			continue
		}
		h := r.hintsFor(&sheets[i])
		for header, f := range savantHeaders {
			h.columns[header] = cmp.Or(h.columns[header], f)
		}
		for _, b := range cutAtHeaders(&sheets[i], h, func(row grid.Row) bool { return wanted(row.Cells) || isHeader(row, h) }) {
			if wanted(b.header.Cells) && !b.labels.nameOtherGames() {
				listing, found := b.listing()
				listings, problems = append(listings, listing), append(problems, found...)
			}
		}
	}
	// A roster with only another site's ids would match nobody.
	useful := func(t *table) bool { return t.kind != roster || t.has("name") || t.has("last_name") }
	others = listings != nil && slices.ContainsFunc(sheets, func(s grid.Sheet) bool { return slices.ContainsFunc(r.tablesOn(&s, r.hintsFor(&s)), useful) })
	return listings, others, problems
}

func (b *block) listing() (Listing, schemas.Problems) {
	whole := span{end: len(b.keys), kind: fielding}
	s := &scan{table: b.table(whole), otherGames: map[string]bool{}}
	l := Listing{File: b.sheet.File, Sheet: b.sheet.Name, Header: b.header, Position: b.labels.position()}
	l.PrimaryPositions = s.has("position") && strings.HasPrefix(b.keys[s.columns["position"]], "primary")
	// The year in the name of a batting table is for its own reader to judge.
	if !b.has(whole, plate, "ab", "pa", "bf") {
		l.Year = b.labels.year()
	}
	l.Header.Cells = slices.Clone(l.Header.Cells)
	for column, key := range b.keys {
		if b.hints.columns[key] == ignored {
			l.Header.Cells[column] = ""
		}
	}
	l.AsRead = b.asRead(s.table)
	for i, c := range l.AsRead.Columns {
		if f := field(c.Meaning); forms[f] != textForm && f != "ip" && f != "outs" {
			l.AsRead.Columns[i].Meaning = ""
		}
	}
	for _, row := range b.rows {
		switch r := s.identify(row); {
		case len(row.Filled()) < 2, r.name+r.id == "", summary.MatchString(r.name), r.gameType != "":
		case s.isTooWide(row):
			s.refuseWideRow(row)
		default:
			s.readTraits(row, r)
			for _, f := range fieldsOf("ip outs") {
				if cell := s.cell(row, f); !isBlank(cell) && !isUnknown(cell) {
					if err := s.readCount(row, r, f, cell); err != nil {
						s.report(schemas.Error, row.Number, f, err.Error(), "correct it")
					}
				}
			}
			s.records = append(s.records, r)
		}
	}
	s.readIdentities()
	for _, r := range s.records {
		l.Rows = append(l.Rows, ListedRow{grid.Row{Number: r.row, Cells: r.cells}, r.name, r.id, r.team, r.identity, r.total, r.year, r.positions, r.count("outs")})
	}
	return l, s.problems
}

// position is that of the first label to name exactly one, as "2022-center-field" does.
func (ls labels) position() bb.Position {
	for _, label := range ls[:folderLabel] {
		var named bb.Positions
		parts := append(strings.Fields(words(label)), "")
		for i, word := range parts[:len(parts)-1] {
			for _, name := range []string{word, word + parts[i+1], strings.TrimSuffix(word, "s")} {
				if p := positionNames[strings.ToLower(name)]; p != bb.NoPosition && name != "of" && !slices.Contains(named, p) {
					named = append(named, p)
				}
			}
		}
		if len(named) == 1 {
			return named[0]
		}
	}
	return bb.NoPosition
}
