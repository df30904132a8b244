package picks

import (
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/safefile"
)

// Entry is a row of a sheet of picks as it is written, whether or not it makes sense.
type Entry struct{ Team, Year, Club, Player string }

// Entry writes a pick.
func (p Pick) Entry() Entry { return Entry{p.Team, p.Years.String(), p.Club, p.Player} }

// List is a sheet of picks that is being changed. It keeps the user's own titles and columns.
type List struct {
	// Entries has one for each of the table's rows, and then those that were added.
	Entries []Entry
	path    string
	table   *sheet.Table
}

// OpenList takes a file that does not exist for an empty list.
func OpenList(path string) (*List, error) {
	l := &List{path: path, table: &sheet.Table{}}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if l.table, err = sheet.Read(path, layout); err != nil {
			return nil, err
		}
	}
	l.table.Widen(teamColumn, yearColumn, clubColumn, playerColumn)
	for _, row := range l.table.Rows {
		text := func(c sheet.Column) string { return l.table.Text(row, c) }
		l.Entries = append(l.Entries, Entry{text(teamColumn), text(yearColumn), text(clubColumn), text(playerColumn)})
	}
	return l, nil
}

// Add does nothing if the list has the entry.
func (l *List) Add(e Entry) {
	if !slices.Contains(l.Entries, e) {
		l.Entries, l.table.Rows = append(l.Entries, e), append(l.table.Rows, sheet.Row{})
	}
}

// Remove does nothing if the list lacks the entry.
func (l *List) Remove(e Entry) {
	if i := slices.Index(l.Entries, e); i >= 0 {
		l.Entries, l.table.Rows = slices.Delete(l.Entries, i, i+1), slices.Delete(l.table.Rows, i, i+1)
	}
}

// Save writes the sheet where it was opened.
func (l *List) Save(saver safefile.Saver) error {
	rows := append(slices.Clone(l.table.Title), l.table.Header)
	for i, e := range l.Entries {
		rows = append(rows, l.table.Edited(l.table.Rows[i], map[sheet.Column]string{teamColumn: e.Team, yearColumn: e.Year, clubColumn: e.Club, playerColumn: e.Player}))
	}
	return sheet.Write(saver, l.path, "Picks", rows)
}
