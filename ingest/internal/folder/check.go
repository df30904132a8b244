package folder

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
)

// check runs the season's own checks, and points their problems at the rows
// of this folder instead of at the files that it was first made from.
func check(s *schemas.Season, sheets map[string]*sheet) schemas.Problems {
	type place struct {
		file string
		row  int
	}
	places := map[string]place{}
	relabel := func(file string, i int, origin *schemas.Origin) {
		at := place{sheets[file].file, sheets[file].rows[i].Number}
		origin.Source = fmt.Sprintf("%s, row %d", at.file, at.row)
		places[origin.Source] = at
	}
	here := *s
	here.Batting, here.Pitching, here.Fielding = slices.Clone(s.Batting), slices.Clone(s.Pitching), slices.Clone(s.Fielding)
	for i := range here.Batting {
		relabel("batting.csv", i, &here.Batting[i].Origin)
	}
	for i := range here.Pitching {
		relabel("pitching.csv", i, &here.Pitching[i].Origin)
	}
	for i := range here.Fielding {
		relabel("fielding.csv", i, &here.Fielding[i].Origin)
	}

	problems := here.Check()
	for i := range problems {
		p := &problems[i]
		if at, ok := places[p.File]; ok {
			p.File, p.Row = at.file, at.row
		} else if sh := sheets[strings.ReplaceAll(p.File, " ", "_")+".csv"]; sh != nil {
			p.File = sh.file
			if id := quotedIn(p.Message); id != "" && i < maxProblems {
				sh.pointAt(id, p)
			}
		}
	}
	return problems
}

// checkHabits holds the names in habits.csv and roles.csv against the manager's
// charts now, while their rows are known.
func checkHabits(s *schemas.Season, charts, roles *sheet) {
	firstRows := map[habits.Cell]int{}
	for i, line := range s.Habits {
		row := charts.rows[i].Number
		if cell, err := habits.CellOf(line); err != nil {
			charts.fail(row, "", err.Error(), "")
		} else if first := firstRows[cell]; first != 0 {
			charts.fail(row, "", fmt.Sprintf("row %d is for the same decision, factor and level", first), "remove one of the two")
		} else {
			firstRows[cell] = row
		}
	}
	for i, line := range s.Roles {
		if _, err := habits.RoleNamed(line.Role); err != nil {
			roles.fail(roles.rows[i].Number, "role", err.Error(), "")
		}
	}
}

// quotedIn returns the id that a message quotes, if there is one.
func quotedIn(message string) string {
	quoted, _ := strconv.QuotedPrefix(message[max(0, strings.IndexByte(message, '"')):])
	id, _ := strconv.Unquote(quoted)
	return id
}

// pointAt moves a problem to the first cell that has an id, alone or in a lineup.
func (sh *sheet) pointAt(id string, p *schemas.Problem) {
	for _, r := range sh.rows {
		column := slices.IndexFunc(r.Cells, func(cell string) bool {
			return strings.TrimSpace(cell) == id || strings.Contains(" "+cell, " "+id+":")
		})
		if column >= 0 {
			p.Row, p.Column = r.Number, sh.header.Cell(column)
			return
		}
	}
}
