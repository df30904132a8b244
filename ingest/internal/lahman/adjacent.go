package lahman

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// addAdjacent adds what the season's position players did in the field and on
// the bases in another year, in the same leagues.
func (db *database) addAdjacent(year int) {
	other := &database{Options: db.Options, tables: db.tables, season: &schemas.Season{}}
	other.Year = year
	batting := other.addHitters(db.season.Fielding)
	other.addFielding(other.appearances())
	if i := slices.IndexFunc(other.problems, func(p schemas.Problem) bool { return p.Severity == schemas.Error }); i >= 0 {
		fault := other.problems[i]
		fault.Severity, fault.Message = schemas.Warning, fmt.Sprintf("%d is not used for fielding and running, because %s", year, fault.Message)
		db.problems = append(db.problems, fault)
		return
	}

	var running []schemas.AdjacentRunningLine
	for _, row := range batting {
		line := schemas.AdjacentRunningLine{Player: row.Key.Player, Year: year, R: row.R, H: row.H, Doubles: row.Doubles, Triples: row.Triples, HR: row.HR, BB: row.BB, SB: row.SB}
		if last := len(running) - 1; last >= 0 && running[last].Player == line.Player {
			counts.Add(&running[last], &line)
		} else {
			running = append(running, line)
		}
	}
	db.season.AdjacentRunning = append(db.season.AdjacentRunning, running...)

	type playerAt struct {
		player   bb.PlayerID
		position bb.Position
	}
	rows := map[playerAt]int{}
	for _, f := range other.season.Fielding {
		line := schemas.AdjacentFieldingLine{Player: f.Player, Year: year, Position: f.Position, G: f.G, GS: f.GS, Outs: f.Outs, PO: f.PO, A: f.A}
		if i, listed := rows[playerAt{f.Player, f.Position}]; listed {
			counts.Add(&db.season.AdjacentFielding[i], &line)
		} else if f.Position != bb.P && f.Position != bb.DH {
			rows[playerAt{f.Player, f.Position}] = len(db.season.AdjacentFielding)
			db.season.AdjacentFielding = append(db.season.AdjacentFielding, line)
		}
	}
}

// addHitters lists the stints of the men who have a line in fielding other than
// as a pitcher, and returns their batting in order of player.
func (db *database) addHitters(fielding []schemas.FieldingLine) []battingRow {
	hitters := map[bb.PlayerID]bool{}
	for _, line := range fielding {
		hitters[line.Player] = hitters[line.Player] || line.Position != bb.P
	}
	db.only = hitters
	batting := slices.DeleteFunc(load[battingRow](db, battingTable, "stint r h doubles triples hr bb sb"), func(row battingRow) bool { return db.leftOut(row.Key) })
	slices.SortStableFunc(batting, func(a, b battingRow) int { return byStint(a.Key, b.Key) })
	joined := map[playerClub]bool{}
	for _, row := range batting {
		if !joined[row.club()] {
			joined[row.club()] = true
			db.season.Stints = append(db.season.Stints, schemas.Stint{Player: row.Key.Player, Team: row.Key.Team})
		}
	}
	return batting
}
