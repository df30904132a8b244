package saved

import (
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Table is batting or pitching as a scorer writes it. RealHeadings is nil if the real season is a row.
type Table struct {
	Title                  string
	Headings, RealHeadings []string
	Rows                   []Row
}

// HasReal reports whether a column has a real one to be compared with.
func (t Table) HasReal(column int) bool { return slices.Contains(t.RealHeadings, t.Headings[column]) }

// Row is a line of a Table. It has a Player or a Team if that is what its label names.
type Row struct {
	Label       string
	Player      bb.PlayerID
	Team        bb.TeamID
	IsReal      bool
	Cells, Real []string
}

// Tables has a row for each man, and then the totals.
func (c *Club) Tables() (tables []Table) {
	add := func(title string, lines []Line, headings, real []string) {
		if len(lines) == 0 {
			return
		}
		t := Table{Title: title, Headings: headings, RealHeadings: real}
		for _, l := range lines {
			t.Rows = append(t.Rows, Row{Label: l.Name, Player: l.PlayerID, Cells: cells(headings, &l.Counts), Real: cells(real, l.Real)})
		}
		total := sum(lines)
		// Players' games do not add up to anything.
		total[boxscore.G] = bb.Count{}
		t.Rows = append(t.Rows, Row{Label: "Totals", Cells: cells(headings, total)})
		tables = append(tables, t)
	}
	add("Batting", c.Batting, battingFigures, realBatting)
	add("Pitching", c.Pitching, pitchingFigures, realPitching)
	return tables
}

// Tables has a row for each of his clubs, and then his total, real season and postseason.
func (p *Player) Tables() (tables []Table) {
	add := func(title string, headings []string, regular, october []Line, real *boxscore.Counts) {
		t := Table{Title: title, Headings: headings}
		for _, l := range regular {
			t.Rows = append(t.Rows, Row{Label: string(l.Team), Team: l.Team, Cells: cells(headings, &l.Counts)})
		}
		if len(regular) > 1 {
			t.Rows = append(t.Rows, Row{Label: "Total", Cells: cells(headings, sum(regular))})
		}
		if real != nil {
			t.Rows = append(t.Rows, Row{Label: "Real season", IsReal: true, Cells: cells(headings, real)})
		}
		if len(october) > 0 {
			t.Rows = append(t.Rows, Row{Label: "Postseason", Cells: cells(headings, sum(october))})
		}
		if t.Rows != nil {
			tables = append(tables, t)
		}
	}
	add("Batting", battingFigures, p.Batting, p.Postseason.Batting, p.RealBatting)
	add("Pitching", pitchingFigures, p.Pitching, p.Postseason.Pitching, p.RealPitching)
	return tables
}

func (t Table) print(w io.Writer) {
	line := func(label string, cells []string, divider string, real []string) []string {
		if real != nil {
			real = append([]string{divider}, real...)
		}
		return slices.Concat([]string{label}, cells, real)
	}
	rows := [][]string{nil, line(t.Title, t.Headings, "| Real", t.RealHeadings)}
	for _, r := range t.Rows {
		rows = append(rows, line(r.Label, r.Cells, "|     ", r.Real))
	}
	columns.Print(w, "lr", rows)
}
