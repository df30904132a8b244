package lahman

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gocarina/gocsv"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The postseason tables have a round in place of a stint, and so match none of these.
const (
	battingTable     table.Kind = "playerid yearid stint teamid lgid ab"
	pitchingTable    table.Kind = "playerid yearid stint teamid lgid ipouts"
	fieldingTable    table.Kind = "playerid yearid stint teamid pos po"
	outfieldTable    table.Kind = "playerid yearid stint glf gcf grf"
	appearancesTable table.Kind = "playerid yearid teamid gall"
	teamsTable       table.Kind = "yearid lgid teamid franchid name"
	peopleTable      table.Kind = "playerid namefirst namelast bats"
	parksTable       table.Kind = "parkkey parkname"
	homeGamesTable   table.Kind = "yearkey teamkey parkkey games"
)

// otherTables are those besides Batting and Pitching.
var otherTables = []table.Kind{fieldingTable, outfieldTable, appearancesTable, teamsTable, peopleTable, parksTable, homeGamesTable}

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
	"teamkey": "teamid",
}

var (
	// textColumns are the columns read as text. Any other that is read is a count.
	textColumns = strings.Fields("playerid teamid lgid pos name park namefirst namelast bats throws bbrefid retroid parkkey parkname")
	// The tables match on these, which they write in capitals.
	codeColumns = strings.Fields("teamid lgid pos bats throws parkkey")
	// keyColumns are what no two rows of one table and year may share.
	keyColumns = strings.Fields("playerid teamid stint pos parkkey")
)

// load decodes the year's rows from every file that holds the table. counts
// names the counts to read.
func load[Row tableRow](db *database, kind table.Kind, counts string) []Row {
	var all []Row
	seen := map[string][]string{}
	for _, file := range db.tables.byKind[kind]() {
		db.problems = append(db.problems, file.problems...)
		records := db.pick(file.in(db.Year), strings.Fields(counts))
		// Some editions have the same rows in Fielding and FieldingOFsplit.
		records = db.withoutRepeats(records, seen, kind == battingTable || kind == pitchingTable)
		var rows []Row
		if err := gocsv.UnmarshalCSV(&records, &rows); err != nil {
			db.report(schemas.Error, file.header.File, err.Error(), "")
		}
		all = append(all, rows...)
	}
	return all
}

// pick keeps the wanted columns, checks the counts, and
// puts each row's place first.
func (db *database) pick(t table.Table, counts []string) table.Records {
	names, from := []string{"source"}, []int{-1}
	for i, name := range t.Names {
		name = cmp.Or(seasonNames[name], name)
		if (slices.Contains(counts, name) || slices.Contains(textColumns, name)) && !slices.Contains(names, name) {
			names, from = append(names, name), append(from, i)
		}
	}
	picked, player := table.Records{names}, t.Column("playerid")
	for _, row := range t.Rows {
		if db.only != nil && !db.only[bb.PlayerID(row.Cell(player))] {
			continue
		}
		cells := []string{fmt.Sprintf("%s, row %d", filepath.Base(t.File), row.Number)}
		for i := 1; i < len(names); i++ {
			cell := row.Cell(from[i])
			switch name := names[i]; {
			case slices.Contains(counts, name):
				count, err := table.Count(cell)
				if cell = count.String(); err != nil {
					db.problems = append(db.problems, schemas.Problem{Severity: schemas.Error, File: t.File, Row: row.Number, Column: t.Header.Cell(from[i]), Message: err.Error()})
				}
			case cell == "NA" && name != "lgid":
				cell = "" // R's word for unknown is also the National Association's code.
			case slices.Contains(codeColumns, name):
				cell = table.Code(cell)
			}
			cells = append(cells, cell)
		}
		picked = append(picked, cells)
	}
	return picked
}

// withoutRepeats keeps the first of the rows that share a key. seen has those of earlier files.
func (db *database) withoutRepeats(records table.Records, seen map[string][]string, warn bool) table.Records {
	kept, repeats := table.Records{records[0]}, 0
	for _, cells := range records[1:] {
		var key string
		for _, name := range keyColumns {
			if i := slices.Index(records[0], name); i >= 0 {
				key += cells[i] + " "
			}
		}
		switch first := seen[key]; {
		case first == nil:
			seen[key], kept = cells, append(kept, cells)
		case slices.Equal(first[1:], cells[1:]):
			repeats++
		case warn:
			db.report(schemas.Warning, cells[0], "this stint has other figures at "+first[0]+", which is the row that is read", "remove one of the two")
		}
	}
	if warn && repeats > 0 {
		db.report(schemas.Note, "", fmt.Sprintf("rows that are in the tables twice, and counted once: %d", repeats), "")
	}
	return kept
}
