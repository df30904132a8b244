package lahman

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gocarina/gocsv"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// table is known by columns that no other table has together. The postseason
// tables have a round in place of a stint, and so match none.
type table string

const (
	battingTable     table = "playerid yearid stint teamid lgid ab"
	pitchingTable    table = "playerid yearid stint teamid lgid ipouts"
	fieldingTable    table = "playerid yearid stint teamid pos po"
	outfieldTable    table = "playerid yearid stint glf gcf grf"
	appearancesTable table = "playerid yearid teamid gall"
	teamsTable       table = "yearid lgid teamid franchid name"
	peopleTable      table = "playerid namefirst namelast bats"
	parksTable       table = "parkkey parkname"
	homeGamesTable   table = "yearkey teamkey parkkey games"
)

func (t table) holds(file source.File) bool {
	var headers []string
	for cell := range strings.FieldsFuncSeq(grid.FirstLine(file.Data), func(c rune) bool { return strings.ContainsRune(",;\t|", c) }) {
		headers = append(headers, plainHeader(cell))
	}
	return !slices.ContainsFunc(strings.Fields(string(t)), func(column string) bool { return !slices.Contains(headers, column) })
}

// plainHeader evens out the editions: park.key and parkkey, R's X2B and 2B.
func plainHeader(header string) string {
	letters := strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, header)
	return strings.TrimPrefix(letters, "x")
}

// Key is how the tables say whose row it is. It is exported for gocsv.
type Key struct {
	Player bb.PlayerID `csv:"playerid"`
	Team   bb.TeamID   `csv:"teamid"`
	League bb.LeagueID `csv:"lgid"`
	Stint  bb.Count    `csv:"stint"`
	Source string      `csv:"source"`
}

// seasonNames gives the season folder's names to the columns that differ, so
// that the tables decode straight into its lines.
var seasonNames = map[string]string{
	"2b": "doubles", "3b": "triples", "ipouts": "outs", "innouts": "outs", "bfp": "bf", "bpf": "park_factor",
	"yearkey": "yearid", "teamkey": "teamid",
}

// textColumns are the columns read as text. Any other that is read is a count.
var textColumns = strings.Fields("playerid teamid lgid pos name park namefirst namelast bats throws parkkey parkname")

// load decodes the year's rows from every file that holds the table. columns
// names the counts to read.
func load[Row tableRow](db *database, t table, columns string) []Row {
	var all []Row
	for _, file := range db.files {
		if !t.holds(file) {
			continue
		}
		sheets, problems, err := grid.Read(file, db.Encoding)
		db.problems = append(db.problems, problems...)
		var rows []Row
		if err == nil && len(sheets) == 1 && len(sheets[0].Rows) > 0 {
			err = gocsv.UnmarshalCSV(db.pick(sheets[0], strings.Fields(columns)), &rows)
		}
		if err != nil {
			db.fail(file.Name, err)
		}
		all = append(all, rows...)
	}
	return all
}

// pick keeps the year's rows and the wanted columns, checks the counts, and
// adds each row's place.
func (db *database) pick(sheet grid.Sheet, counts []string) *records {
	header := sheet.Rows[0]
	names, from, yearColumn := []string{"source"}, []int{-1}, -1
	for i, cell := range header.Cells {
		name := plainHeader(cell)
		if renamed, ok := seasonNames[name]; ok {
			name = renamed
		}
		if name == "yearid" {
			yearColumn = i
		} else if (slices.Contains(counts, name) || slices.Contains(textColumns, name)) && !slices.Contains(names, name) {
			names, from = append(names, name), append(from, i)
		}
	}
	picked, year := records{names}, strconv.Itoa(db.Year)
	for _, row := range sheet.Rows[1:] {
		if yearColumn >= 0 && row.Cell(yearColumn) != year {
			continue
		}
		cells := []string{fmt.Sprintf("%s, row %d", filepath.Base(sheet.File), row.Number)}
		for i := 1; i < len(names); i++ {
			cell := row.Cell(from[i])
			if slices.Contains(counts, names[i]) {
				cell = db.count(cell, schemas.Problem{File: sheet.File, Row: row.Number, Column: header.Cells[from[i]]})
			} else if cell == "NA" && names[i] != "lgid" {
				cell = "" // R's word for unknown is also the National Association's code.
			}
			cells = append(cells, cell)
		}
		picked = append(picked, cells)
	}
	return &picked
}

// count returns a cell that will decode, and reports one that would not.
func (db *database) count(cell string, at schemas.Problem) string {
	if cell == "NA" || cell == "NULL" {
		return ""
	}
	cell = strings.TrimSuffix(cell, ".0")
	if err := new(bb.Count).UnmarshalText([]byte(cell)); err != nil {
		at.Severity, at.Message = schemas.Error, err.Error()
		db.problems = append(db.problems, at)
		return ""
	}
	return cell
}

// records feeds rows that are already cut into cells to gocsv.
type records [][]string

func (r *records) Read() ([]string, error) {
	if len(*r) == 0 {
		return nil, io.EOF
	}
	row := (*r)[0]
	*r = (*r)[1:]
	return row, nil
}

func (r *records) ReadAll() ([][]string, error) { return *r, nil }
