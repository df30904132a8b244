package colours

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	mainColumn sheet.Column = "colour"
	trimColumn sheet.Column = "trim"
)

var layout = sheet.Layout{
	Needed: []sheet.Column{rosters.TeamColumn, mainColumn}, Optional: []sheet.Column{trimColumn},
	Aliases: map[string]sheet.Column{
		"tm": rosters.TeamColumn, "club": rosters.TeamColumn, "team name": rosters.TeamColumn,
		"color": mainColumn, "main": mainColumn, "primary": mainColumn, "primary color": mainColumn, "primary colour": mainColumn,
		"accent": trimColumn, "secondary": trimColumn, "secondary color": trimColumn, "secondary colour": trimColumn,
	},
}

// Read loads a user's table for a set's clubs, and returns its warnings too. An empty
// cell keeps the usual colour. A team that the set lacks is no error, so one table serves many seasons.
func Read(path string, set *schemas.CardSet) (Table, schemas.Problems, error) {
	file, err := sheet.Read(path, layout)
	if err != nil {
		return nil, nil, err
	}
	table, clubs, rows := Table{}, rosters.Index(set), map[bb.TeamID]int{}
	for _, row := range file.Rows {
		club, err := clubs.FindClub(file.Text(row, rosters.TeamColumn))
		if err != nil {
			file.Warn(row, rosters.TeamColumn, "the row is not used: "+err.Error(), "")
			continue
		}
		usual := Table(nil).Of(club, set.Year)
		chosen := paper.Colours{Main: readInk(file, row, mainColumn, usual.Main), Trim: readInk(file, row, trimColumn, usual.Trim)}
		if earlier, twice := table[club.ID]; twice && earlier != chosen {
			file.Fail(row, rosters.TeamColumn, fmt.Sprintf("%s has other colours on row %d", club.ID, rows[club.ID]), "keep one row for each team")
		}
		table[club.ID], rows[club.ID] = chosen, row.Number
	}
	return table, file.Problems, file.Problems.Err()
}

// Three digits need their #, or they may be six whose leading zeros a spreadsheet dropped.
var hexColour = regexp.MustCompile(`^(?:#?([0-9a-f]{6})|#([0-9a-f])([0-9a-f])([0-9a-f]))$`)

func readInk(file *sheet.Table, row sheet.Row, column sheet.Column, usual paper.Ink) paper.Ink {
	text := strings.ToLower(file.Text(row, column))
	if named, known := colornames.Map[strings.ReplaceAll(names.Fold(text), " ", "")]; known {
		return paper.Ink{R: named.R, G: named.G, B: named.B}
	}
	if hexColour.MatchString(text) {
		rgb, _ := strconv.ParseUint(hexColour.ReplaceAllString(text, "$1$2$2$3$3$4$4"), 16, 32)
		return ink(uint32(rgb))
	}
	if text != "" {
		file.Fail(row, column, fmt.Sprintf("%q is not a colour", file.Text(row, column)), "write a # and six hex digits, as in #0C2340, or a web colour's name, such as navy")
	}
	return usual
}
