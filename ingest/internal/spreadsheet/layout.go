package spreadsheet

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/grid"
)

// block is a header and the rows under it. It holds one table, or several side
// by side.
type block struct {
	sheet  *grid.Sheet
	hints  sheetHints
	labels labels
	header grid.Row
	// keys are the headers as headerKeys leaves them.
	keys []string
	// groups is the row above a two-row header.
	groups grid.Row
	// prefixes stand for that row where headers are like batting_h and pitching_h.
	prefixes grid.Row
	rows     []grid.Row
}

// findBlocks cuts a sheet at its headers. A header that is repeated with no
// new title only continues its block.
func findBlocks(sheet *grid.Sheet, h sheetHints) []*block {
	return cutAtHeaders(sheet, h, func(row grid.Row) bool { return isHeader(row, h) })
}

func cutAtHeaders(sheet *grid.Sheet, h sheetHints, isHeader func(grid.Row) bool) []*block {
	var blocks []*block
	var open *block
	for i, row := range sheet.Rows {
		if !isHeader(row) {
			if open != nil {
				open.rows = append(open.rows, row)
			}
			continue
		}
		next := newBlock(sheet, h, i)
		if open != nil && len(open.rows) > 0 && (next.groups.Number != 0 || next.labels[titleLabel] != "") {
			open.rows = open.rows[:len(open.rows)-1]
		}
		if open == nil || next.labels[titleLabel] != "" || !open.isRepeatedBy(next) {
			open = next
			blocks = append(blocks, open)
		}
	}
	return slices.DeleteFunc(blocks, func(b *block) bool { return len(b.rows) == 0 })
}

// isRepeatedBy overlooks the row number that pandas puts before a repeated header.
func (b *block) isRepeatedBy(next *block) bool {
	return slices.Equal(b.keys[1:], next.keys[1:]) && (b.keys[0] == next.keys[0] || b.isRowNumber(0) && next.isRowNumber(0))
}

func newBlock(sheet *grid.Sheet, h sheetHints, at int) *block {
	b := &block{sheet: sheet, hints: h, header: sheet.Rows[at]}
	var title string
	if at > 0 {
		above := sheet.Rows[at-1]
		if filled := above.Filled(); len(filled) == 1 {
			title = filled[0]
		} else if !slices.ContainsFunc(filled, looksNumeric) && len(groupStarts(above)) > 0 {
			b.groups = above
		}
	}
	b.labels = labelsOf(title, sheet.Name, sheet.File, h.folder)
	b.header.Cells = slices.Clone(b.header.Cells)
	for i, cell := range b.header.Cells {
		// A header merged over both rows keeps its text in the upper one.
		b.header.Cells[i] = cmp.Or(cell, b.groups.Cell(i))
	}
	var prefixes []string
	b.keys, prefixes = h.headerKeys(b.header.Cells)
	if byPrefix := (grid.Row{Cells: prefixes}); len(groupStarts(byPrefix)) > 1 {
		b.prefixes = byPrefix
	} else {
		b.labels = append(b.labels, cmp.Or(prefixes...))
	}
	return b
}

// isHeader wants several known headers, since a row of data can hold a few:
// R and L are hands as well as runs and losses.
func isHeader(row grid.Row, h sheetHints) bool {
	numbers := 0
	for _, cell := range row.Cells {
		if looksNumeric(cell) {
			numbers++
		}
	}
	if 3*numbers > len(row.Cells) {
		return false
	}
	found := map[field]bool{}
	keys, _ := h.headerKeys(row.Cells)
	for _, key := range keys {
		found[h.fieldOf(key)] = true
	}
	delete(found, "")
	needed := 4
	if found["name"] || found["last_name"] || found["id"] || found["team"] || found["ab"] || found["ip"] {
		needed = 3
	}
	return len(found) >= needed && len(found) > 2*numbers
}

// span is the columns from first up to end, and their kind if a group names it.
type span struct {
	first, end int
	kind       kind
}

func groupStarts(row grid.Row) []span {
	var spans []span
	for i, cell := range row.Cells {
		if len(cell) > longestTitle || cell == "" {
			continue
		}
		if k := (labels{cell}).kind(); k != 0 && (spans == nil || spans[len(spans)-1].kind != k) {
			spans = append(spans, span{first: i, kind: k})
		}
	}
	return spans
}

// spans divides a header that runs across several kinds of table.
func (b *block) spans() []span {
	spans := groupStarts(b.groups)
	if len(spans) < 2 {
		spans = groupStarts(b.prefixes)
	}
	if len(spans) < 2 {
		spans = []span{{}}
		if start := b.pitchingStart(); start > 0 && b.hints.kind == "" {
			spans = []span{{kind: batting}, {first: start, kind: pitching}}
			if whole := (span{end: start}); b.has(whole, pitching, "ip") {
				spans[0].kind, spans[1].kind = pitching, batting
			}
		}
	}
	spans[0].first = 0
	for i := range spans {
		spans[i].end = len(b.keys)
		if i+1 < len(spans) {
			spans[i].end = min(spans[i+1].first, len(b.keys))
		}
	}
	return slices.DeleteFunc(spans, func(s span) bool { return s.first >= s.end })
}

// pitchingStart finds where the second kind starts in one row that heads both
// batting and pitching, or returns 0. A pitching table may have at-bats too,
// but it has neither runs batted in nor two columns of hits.
func (b *block) pitchingStart() int {
	atBats, innings := b.columnsOf(batting, "ab"), b.columnsOf(pitching, "ip")
	if atBats == nil || innings == nil || len(b.columnsOf(plate, "h")) < 2 && (b.columnsOf(batting, "rbi") == nil || innings[0] < atBats[0]) {
		return 0
	}
	if names := b.columnsOf(players, "name"); len(names) == 2 && names[1] > min(atBats[0], innings[0]) {
		return names[1]
	}
	start := max(atBats[0], innings[0])
	leadIn := []string{"w", "l", "wl", "era", "sv", "g", "gp", "gs", "app", "cg", "sho", "bf"}
	if start == atBats[0] {
		leadIn = []string{"pa", "avg"}
	}
	for start > 1 && slices.Contains(leadIn, b.keys[start-1]) {
		start--
	}
	return start
}

func (b *block) columnsOf(k kind, f field) (columns []int) {
	for i, key := range b.keys {
		if slices.ContainsFunc(b.hints.read(key), func(way reading) bool { return way.field == f && way.kinds&k != 0 }) {
			columns = append(columns, i)
		}
	}
	return columns
}

// has reports whether a span has any of the fields, when read as kind k.
func (b *block) has(s span, k kind, fields ...field) bool {
	return slices.ContainsFunc(fields, func(f field) bool {
		return slices.ContainsFunc(b.columnsOf(k, f), func(column int) bool { return column >= s.first && column < s.end })
	})
}

// kindOf works out what a span describes, or returns 0.
func (b *block) kindOf(s span) kind {
	named := b.has(span{end: len(b.keys)}, players, "name", "last_name", "id") || b.unheadedNames() >= 0
	defense := b.has(s, fielding, "po", "a", "e")
	bats := b.has(s, batting, "ab", "pa")
	switch {
	case s.kind != 0:
		return s.kind
	case b.hints.kind != "":
		return labels{b.hints.kind}.kind()
	case !named && b.has(s, standings, "team") && b.has(s, standings, "g", "w", "w_l", "league") && !b.repeatsTeams():
		return standings
	case b.has(s, pitching, "era", "er"), b.has(s, pitching, "ip", "outs") && b.has(s, pitching, "h", "so", "so_per_9") && !b.has(s, batting, "rbi"):
		return pitching
	case bats && b.labels.kind() == pitching && !b.has(s, batting, "rbi"), !bats && b.has(s, pitching, "bf"):
		return pitching
	case bats:
		return batting
	case defense, b.has(s, fielding, "ip", "outs") && b.has(s, fielding, "position"):
		return fielding
	case b.has(s, pitching, "wp", "bk", "sv"):
		return pitching
	case b.has(s, batting, "h", "hr", "avg", "bb", "so", "sb"):
		return cmp.Or(b.labels.kind(), batting)
	case named && b.has(s, roster, "bats", "throws", "bats_throws", "position"):
		return roster
	}
	return 0
}

// repeatsTeams is true when the rows must be players', not clubs'.
func (b *block) repeatsTeams() bool {
	column, teams := b.columnsOf(standings, "team")[0], map[string]bool{}
	for _, row := range b.rows {
		teams[row.Cell(column)] = true
	}
	return len(teams) < len(b.rows) && b.columnsOf(standings, "year") == nil && b.columnsOf(plate, "h") != nil
}

// unheadedNames finds a column of words with no header among the first few,
// or returns -1.
func (b *block) unheadedNames() int {
	for column, key := range b.keys[:min(len(b.keys), 3)] {
		if cell := b.rows[0].Cell(column); key == "" && cell != "" && !looksNumeric(cell) {
			return column
		}
	}
	return -1
}

// firstRowAbove returns the number of a row above the header that looks like a
// player's, with words and numbers in the same columns as the first, or 0.
func (b *block) firstRowAbove() int {
	for _, row := range b.sheet.Rows {
		if row.Number >= b.header.Number {
			break
		}
		alike := slices.EqualFunc(row.Filled(), b.rows[0].Filled(), func(x, y string) bool { return looksNumeric(x) == looksNumeric(y) })
		if alike && len(row.Filled()) > 2 && slices.ContainsFunc(row.Cells, looksNumeric) {
			return row.Number
		}
	}
	return 0
}
