package typed

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/schemas"
)

// Fields is a row of either kind of sheet, as it was typed on a page.
type Fields map[sheet.Column]string

// ReadFields is Read for a page, whose rows have no numbers: a problem's place is its player.
func ReadFields(typed []Fields, season Season) ([]*Entry, schemas.Problems, error) {
	all := Fields{}
	for _, fields := range typed {
		maps.Copy(all, fields)
	}
	header := slices.Sorted(maps.Keys(all))
	rows := [][]string{sheet.Headers(header...)}
	for _, fields := range typed {
		var row []string
		for _, c := range header {
			row = append(row, strings.TrimSpace(fields[c]))
		}
		rows = append(rows, row)
	}
	t, err := sheet.Of(rows, boxLayout, scoresLayout)
	if err != nil {
		return nil, nil, err
	}
	entries := reader{t, season}.entries()
	for _, e := range entries {
		e.place = schemas.Problem{}
	}
	for i := range t.Problems {
		const firstRow = 2
		if p := &t.Problems[i]; p.Row >= firstRow {
			p.File, p.Row = typed[p.Row-firstRow][playerColumn], 0
		}
	}
	if len(entries) == 0 && t.Problems.Err() == nil {
		return nil, nil, errors.New("nothing has been filled in; type in the result")
	}
	return entries, t.Problems, t.Problems.Err()
}
