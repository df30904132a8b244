package ingest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// overrideField is what a column of an overrides file holds.
type overrideField string

const (
	playerField overrideField = "player"
	idField     overrideField = "player_id"
	ratingField overrideField = "rating"
	valueField  overrideField = "value"
	reasonField overrideField = "reason"
	whereField  overrideField = "where"
	roleField   overrideField = "role"
)

// overrideHeaders is keyed by folded headers.
var overrideHeaders = map[string]overrideField{
	"player": playerField, "name": playerField, "player name": playerField, "player id": idField, "id": idField,
	"rating": ratingField, "value": valueField, "reason": reasonField,
	"where": whereField, "position": whereField, "pos": whereField, "side": whereField, "role": roleField,
}

const overridesLayout = "start it with the header player,rating,value,reason"

// ReadOverrides reads a CSV file or workbook with the columns player, rating,
// value and reason, and optionally where and role. Each ruling's Player is the
// id or name as it was written. The problems are notes and warnings.
func ReadOverrides(path string) ([]schemas.Ruling, schemas.Problems, error) {
	input, err := source.Open([]string{path})
	if err != nil {
		return nil, nil, err
	}
	if len(input.Files) != 1 {
		return nil, nil, schemas.Problem{Severity: schemas.Error, File: path, Message: "it is not one file", Fix: "name the CSV file of overrides"}
	}
	sheets, problems, err := grid.Read(input.Files[0], "")
	if err != nil {
		return nil, nil, err
	}
	r, tables := overridesReader{problems: problems, firstRows: map[schemas.Ruling]int{}}, 0
	for _, r.sheet = range sheets {
		if header := slices.IndexFunc(r.sheet.Rows, isOverridesHeader); header >= 0 && !r.sheet.Hidden {
			r.table(r.sheet.Rows[header], r.sheet.Rows[header+1:])
			tables++
		} else if len(r.sheet.Rows) > 0 {
			r.report(schemas.Note, grid.Row{}, "", "the sheet is hidden or has no row of headers, and was skipped", "")
		}
	}
	if tables == 0 {
		return nil, nil, schemas.Problem{Severity: schemas.Error, File: path, Message: "it has no row of headers", Fix: overridesLayout}
	}
	if err := r.problems.Err(); err != nil {
		return nil, nil, err
	}
	return r.rulings, r.problems, nil
}

func isOverridesHeader(row grid.Row) bool {
	known := 0
	for _, cell := range row.Cells {
		if overrideHeaders[names.Fold(cell)] != "" {
			known++
		}
	}
	return known >= 2
}

type overridesReader struct {
	sheet   grid.Sheet
	columns map[overrideField]int
	width   int
	rulings []schemas.Ruling
	// firstRows has the row of each ruling, keyed by the ruling without it.
	firstRows map[schemas.Ruling]int
	problems  schemas.Problems
}

func (r *overridesReader) report(severity schemas.Severity, row grid.Row, column, message, fix string) {
	r.problems = append(r.problems, schemas.Problem{Severity: severity, File: r.sheet.File, Sheet: r.sheet.Name, Row: row.Number, Column: column, Message: message, Fix: fix})
}

func (r *overridesReader) table(header grid.Row, rows []grid.Row) {
	if !r.header(header) {
		return
	}
	for _, row := range rows {
		if filled := row.Filled(); !slices.Equal(filled, header.Filled()) && !strings.HasPrefix(filled[0], "#") {
			r.row(row)
		}
	}
}

func (r *overridesReader) header(row grid.Row) (sound bool) {
	r.columns, r.width = map[overrideField]int{}, len(row.Cells)
	for i, cell := range row.Cells {
		field := overrideHeaders[names.Fold(cell)]
		if _, twice := r.columns[field]; twice {
			r.report(schemas.Error, row, cell, fmt.Sprintf("it is a second column for %q", field), "keep one")
		} else if field != "" {
			r.columns[field] = i
		} else if cell != "" {
			r.report(schemas.Note, row, cell, "it is not read", "")
		}
	}
	for _, field := range []overrideField{playerField, ratingField, valueField} {
		if !r.has(field) && (field != playerField || !r.has(idField)) {
			r.report(schemas.Error, row, "", fmt.Sprintf("there is no %q column", field), overridesLayout)
		}
	}
	return r.problems.Err() == nil
}

func (r *overridesReader) has(field overrideField) bool {
	_, has := r.columns[field]
	return has
}

func (r *overridesReader) cell(row grid.Row, field overrideField) string {
	if !r.has(field) {
		return ""
	}
	return celltext.Unguard(row.Cell(r.columns[field]))
}

func (r *overridesReader) row(row grid.Row) {
	ruling := schemas.Ruling{Player: bb.PlayerID(r.cell(row, idField)), Role: bb.Role(strings.ToLower(r.cell(row, roleField))), File: r.sheet.File, Row: row.Number,
		Override: schemas.Override{Rating: schemas.RatingName(r.cell(row, ratingField)), Where: r.cell(row, whereField),
			Value: plainValue(r.cell(row, valueField)), Reason: r.cell(row, reasonField)}}
	if ruling.Player == "" {
		ruling.Player = bb.PlayerID(r.cell(row, playerField))
	}
	missing := func(field overrideField) {
		r.report(schemas.Error, row, string(field), "it is empty", "fill it in, or start the row with # to skip it")
	}
	switch {
	case slices.ContainsFunc(row.Cells[min(r.width, len(row.Cells)):], func(cell string) bool { return cell != "" }):
		r.report(schemas.Error, row, "", "it has more cells than the header", "put quotation marks around a name or a reason that holds a comma")
	case ruling.Player == "":
		missing(playerField)
	case ruling.Rating == "":
		missing(ratingField)
	case ruling.Value == "":
		missing(valueField)
	case !slices.Contains([]bb.Role{"", bb.Batter, bb.Pitcher}, ruling.Role):
		r.report(schemas.Error, row, string(roleField), fmt.Sprintf("%q is not a role", ruling.Role), "write batter or pitcher, or leave it empty")
	}
	said := ruling
	said.Row = 0
	if first, repeated := r.firstRows[said]; repeated {
		r.report(schemas.Note, row, "", fmt.Sprintf("it repeats row %d, and was counted once", first), "")
		return
	}
	r.firstRows[said], r.rulings = row.Number, append(r.rulings, ruling)
}

// plainValue undoes what spreadsheets and keyboards do to a number. It keeps a
// plus sign, which some ratings are written with.
func plainValue(cell string) string {
	cell = celltext.Bare(cell)
	n, whole := celltext.Whole(cell)
	switch {
	case !whole:
		return cell
	case strings.HasPrefix(cell, "+"):
		return fmt.Sprintf("%+d", n)
	}
	return strconv.Itoa(n)
}
