package leaderboard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// addFigures takes each matched row's ids and its figures. It returns the
// headers that were used, and for how many players.
func (t *board) addFigures(m *matching, figures tally) (used []string, players int) {
	columns, shared := t.columns(), cmp.Or(t.Position, m.sharedPosition())
	counted, seen := map[*player]bool{}, map[string]bool{}
	for i, row := range t.Rows {
		p, text := m.player(i), strings.Join(row.Cells, "\t")
		if p == nil || seen[text] {
			continue
		}
		seen[text], p.Identity = true, p.Identity.Or(row.Identity)
		position := shared
		if len(row.Positions) == 1 && !t.PrimaryPositions {
			position = row.Positions[0]
		}
		for _, f := range t.figuresIn(row, columns, position) {
			line := schemas.PublishedLine{Player: p.ID, Position: position, Statistic: f.Name, Value: f.value, Outs: row.Outs, Source: t.source()}
			switch {
			case f.Skill == published.Running:
				line.Position, line.Outs = bb.NoPosition, bb.Count{}
			case len(f.Positions) == 1:
				line.Position = f.Positions[0]
			}
			// Savant has no row of totals: it marks a traded man's only row at a position.
			figures.add(part{line, t, row.Team, row.Total && !t.PrimaryPositions})
			if header := fmt.Sprintf("%s for %s", t.Header.Cell(f.index), f.Skill); !slices.Contains(used, header) {
				used = append(used, header)
			}
			counted[p] = true
		}
	}
	if shared != bb.NoPosition && used != nil {
		used[len(used)-1] += ", at " + shared.String()
	}
	return used, len(counted)
}

// figure is a row's value in a column.
type figure struct {
	column
	value float64
}

// mostErrors are reported for one table, which may be wrong on every row.
const mostErrors = 50

// figuresIn returns the most direct measure that a row has of each skill.
func (t *board) figuresIn(row spreadsheet.ListedRow, columns []column, position bb.Position) (found []figure) {
	for _, c := range columns {
		// A catcher's arm and an outfielder's are two skills.
		if !c.Rates(position) || slices.ContainsFunc(found, func(f figure) bool { return f.Skill == c.Skill && f.Rates(bb.C) == c.Rates(bb.C) }) {
			continue
		}
		value, known, ok := row.Figure(c.index)
		// Some tables write a speed that was not measured as 0.
		if ok && (!known || value == 0 && !c.IsTotal()) {
			continue
		}
		err := c.Check(value)
		if !ok {
			err = fmt.Errorf("%q is not a number", row.Cell(c.index))
		}
		if header := t.Header.Cell(c.index); err == nil {
			found = append(found, figure{c, value})
		} else if len(t.problems) < mostErrors {
			t.problems = append(t.problems, schemas.Problem{Severity: schemas.Error, File: t.File, Sheet: t.Sheet, Row: row.Number, Column: header,
				Message: err.Error(), Fix: fmt.Sprintf("correct it, or leave the column out with --map %s=ignore", header)})
		}
	}
	return found
}

// sharedPosition finds the position of a table that does not name it: the only
// one that nearly all its men played, or else the outfield if they played there.
func (m *matching) sharedPosition() bb.Position {
	const nearlyAll = 0.95 // The sources may differ on a man who played an inning.
	var shared bb.Positions
	for position := bb.P; position <= bb.OF; position++ {
		played, matched := 0, 0
		for i := range m.rows {
			if p := m.player(i); p != nil && p.fielded != nil {
				if matched++; p.played(position) {
					played++
				}
			}
		}
		if position != bb.DH && matched > 0 && float64(played) >= nearlyAll*float64(matched) {
			shared = append(shared, position)
		}
	}
	switch {
	case len(shared) == 0, len(shared) > 1 && !shared[0].Outfield():
		return bb.NoPosition
	case len(shared) > 2:
		return bb.OF
	}
	return shared[0]
}

// lineKey is what no two of a season's published lines share.
type lineKey struct {
	player    bb.PlayerID
	statistic string
	position  bb.Position
}

func keyOf(l schemas.PublishedLine) lineKey { return lineKey{l.Player, l.Statistic, l.Position} }

// part is a row's share of a line.
type part struct {
	schemas.PublishedLine
	table *board
	team  string
	total bool
}

// tally gathers the parts of each line, over all the tables.
type tally map[lineKey][]part

// add leaves out a part that another table has given already.
func (t tally) add(p part) {
	key := keyOf(p.PublishedLine)
	if !slices.ContainsFunc(t[key], func(other part) bool {
		return other.table != p.table && (other.team == p.team || other.Value == p.Value && other.Outs == p.Outs)
	}) {
		t[key] = append(t[key], p)
	}
}

// sum counts a traded player once: by his total if there is one, and else by his parts.
func sum(parts []part) schemas.PublishedLine {
	if i := slices.IndexFunc(parts, func(p part) bool { return p.total }); i >= 0 {
		return parts[i].PublishedLine
	}
	line := parts[0].PublishedLine
	if published.Named(line.Statistic).IsTotal() {
		for _, p := range parts[1:] {
			line.Value, line.Outs = bb.Fix(line.Value+p.Value).Float(), line.Outs.Plus(p.Outs)
		}
	}
	return line
}

// replace returns the tally's lines with the saved ones that they do not repeat, in a fixed order.
func (t tally) replace(saved []schemas.PublishedLine) []schemas.PublishedLine {
	lines := map[lineKey]schemas.PublishedLine{}
	for _, line := range saved {
		lines[keyOf(line)] = line
	}
	for key, parts := range t {
		lines[key] = sum(parts)
	}
	return slices.SortedFunc(maps.Values(lines), func(a, b schemas.PublishedLine) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Statistic, b.Statistic), cmp.Compare(a.Position, b.Position))
	})
}
