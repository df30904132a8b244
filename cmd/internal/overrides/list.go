// Package overrides keeps a set's file of overrides, as --overrides reads it,
// and tells which of them are on the cards.
package overrides

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// FileName is the file's name in a set's folder.
const FileName = "overrides.csv"

const (
	playerColumn sheet.Column = "player"
	ratingColumn sheet.Column = "rating"
	whereColumn  sheet.Column = "where"
	valueColumn  sheet.Column = "value"
	reasonColumn sheet.Column = "reason"
	idColumn     sheet.Column = "player_id"
	roleColumn   sheet.Column = "role"
)

// layout has the headers that ingest.ReadOverrides takes.
var layout = sheet.Layout{Needed: []sheet.Column{ratingColumn, valueColumn}, Optional: []sheet.Column{playerColumn, whereColumn, reasonColumn, idColumn, roleColumn},
	Aliases: map[string]sheet.Column{"name": playerColumn, "player name": playerColumn, "id": idColumn, "position": whereColumn, "pos": whereColumn, "side": whereColumn}}

// List is the overrides that a set is to have. It keeps the user's own rows,
// titles and columns, and removes no row: one that is taken back starts with #.
type List struct {
	path    string
	index   *audit.Index
	table   *sheet.Table
	entries []entry
	// struck has the rows of the file that were taken back.
	struck []int
}

// entry is a ruling, as it was written and as it was understood. One that is not in the file yet has no Row.
type entry struct {
	schemas.Ruling
	audit.Resolved
}

// Open reads the file at path. If there is none, the list starts with the overrides that the set was compiled with.
func Open(path string, index *audit.Index) (l *List, err error) {
	l = &List{path: path, index: index, table: &sheet.Table{}}
	var rulings []schemas.Ruling
	if _, absent := os.Stat(path); errors.Is(absent, fs.ErrNotExist) {
		rulings = index.Rulings()
	} else if rulings, _, err = ingest.ReadOverrides(path); err == nil {
		l.table, err = sheet.Read(path, layout)
	}
	if err != nil {
		return nil, err
	}
	for i, resolved := range index.Resolve(rulings) {
		l.entries = append(l.entries, entry{rulings[i], resolved})
	}
	return l, nil
}

// Rulings returns the list as reading the saved file would.
func (l *List) Rulings() (rulings []schemas.Ruling) {
	for _, e := range l.entries {
		rulings = append(rulings, e.Ruling)
	}
	return rulings
}

func sameRating(a, b schemas.Override) bool { return a.Rating == b.Rating && a.Where == b.Where }

// Put sets one rating of a card, in place of any other override of it.
func (l *List) Put(card *audit.Card, o schemas.Override) {
	if !slices.ContainsFunc(l.entries, func(e entry) bool { return e.Card == card && slices.Contains(e.Overrides, o) }) {
		l.Remove(card, o)
		l.add(card, o)
	}
}

func (l *List) add(card *audit.Card, o schemas.Override) {
	l.entries = append(l.entries, entry{schemas.Ruling{Player: card.ID, Role: card.Role, Override: o}, audit.Resolved{Card: card, Overrides: []schemas.Override{o}}})
}

// Remove takes back any override of the rating that o is for. Of a row that set both sides, the other side stays.
func (l *List) Remove(card *audit.Card, o schemas.Override) {
	isIt := func(other schemas.Override) bool { return sameRating(o, other) }
	var kept []schemas.Override
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		found := e.Card == card && slices.ContainsFunc(e.Overrides, isIt)
		if found {
			l.struck, kept = append(l.struck, e.Row), append(kept, slices.DeleteFunc(e.Overrides, isIt)...)
		}
		return found
	})
	for _, other := range kept {
		l.add(card, other)
	}
}

// Save writes the file. One that was typed or edited by hand is first kept under a backup name.
func (l *List) Save() error {
	l.table.Widen(playerColumn, ratingColumn, whereColumn, valueColumn, reasonColumn, idColumn, roleColumn)
	rows := append(slices.Clone(l.table.Title), l.table.Header)
	for _, row := range l.table.Rows {
		cells := l.table.Edited(row, nil)
		// The reader counts a repeated row once, so its copies go with it.
		if slices.ContainsFunc(l.table.Rows, func(r sheet.Row) bool {
			return slices.Contains(l.struck, r.Number) && slices.Equal(r.Filled(), row.Filled())
		}) {
			first := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
			cells[first] = "# " + cells[first]
		}
		rows = append(rows, cells)
	}
	for _, e := range l.entries {
		if e.Row == 0 {
			rows = append(rows, l.table.Edited(sheet.Row{}, e.cells()))
		}
	}
	return sheet.Write(safefile.Saver{Kind: "overrides"}, l.path, "Overrides", rows)
}

func (e entry) cells() map[sheet.Column]string {
	cells := map[sheet.Column]string{playerColumn: string(e.Player), ratingColumn: string(e.Rating), whereColumn: e.Where, valueColumn: e.Value, reasonColumn: e.Reason, roleColumn: string(e.Role)}
	if e.Card != nil {
		// The id is what is read. A name that started with # would make the row a comment.
		cells[idColumn], cells[playerColumn] = string(e.Card.ID), cmp.Or(strings.TrimLeft(e.Card.Name, "# "), "player")
	}
	return cells
}
