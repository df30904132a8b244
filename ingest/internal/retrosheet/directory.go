package retrosheet

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// directory holds the names and hands that the games leave to other files.
type directory struct {
	players map[bb.PlayerID]schemas.Player
	teams   map[bb.TeamID]schemas.Team
	parks   map[bb.ParkID]string
}

// Retrosheet writes players' ids in small letters and the others in capitals.
func playerID(text string) bb.PlayerID { return bb.PlayerID(strings.ToLower(text)) }
func teamID(text string) bb.TeamID     { return bb.TeamID(table.Code(text)) }
func parkID(text string) bb.ParkID     { return bb.ParkID(table.Code(text)) }

func (r *reader) readDirectory() {
	d := directory{map[bb.PlayerID]schemas.Player{}, map[bb.TeamID]schemas.Team{}, map[bb.ParkID]string{}}
	r.directory = d
	for at, row := range r.rowsOf(rosterFile) {
		r.addPlayer(at, row.Cell(0), row.Cell(1), row.Cell(2), row.Cell(3), row.Cell(4))
	}
	for _, f := range r.files[playersFile] {
		t := r.readTable(f, playersFile)
		for _, row := range t.Rows {
			cell := func(name string) string { return row.Cell(t.Column(name)) }
			if season := cell("season"); season == "" || season == strconv.Itoa(r.Year) {
				r.addPlayer(place{f.Name, row.Number}, cell("id"), cell("last"), cell("first"), cell("bat"), cell("throw"))
			}
		}
	}
	for at, row := range r.rowsOf(teamFile) {
		if name := strings.TrimSpace(row.Cell(2) + " " + row.Cell(3)); row.Cell(0) != "" && name != "" {
			d.teams[teamID(row.Cell(0))] = schemas.Team{League: leagueID(row.Cell(1)), Name: name}
		} else {
			r.add(schemas.Warning, at, "this is not a team entry, and is left out", "write the id, league, city and nickname, as in BOS,A,Boston,Red Sox")
		}
	}
	for _, row := range r.rowsOf(parkFile) {
		d.parks[parkID(row.Cell(0))] = row.Cell(1)
	}
}

// rowsOf yields the rows of the season's files of one kind.
func (r *reader) rowsOf(kind fileKind) iter.Seq2[place, grid.Row] {
	return func(yield func(place, grid.Row) bool) {
		for _, file := range ofYear(r.files[kind], r.Year) {
			sheets, _, err := grid.Read(file, r.Encoding)
			if err != nil {
				r.add(schemas.Warning, place{}, "a file is left out: "+err.Error(), "")
			}
			for _, sheet := range sheets {
				for _, row := range sheet.Rows {
					if !yield(place{file.Name, row.Number}, row) {
						return
					}
				}
			}
		}
	}
}

func (r *reader) addPlayer(at place, id, last, first, bats, throws string) {
	batSide, batsOK := readHand(bats)
	arm, throwsOK := readHand(throws)
	if id == "" || last == "" || !batsOK || !throwsOK {
		r.add(schemas.Warning, at, "this is not a roster entry, and is left out", "write the id, last name, first name, bats and throws, as in ruthb101,Ruth,Babe,L,L")
		return
	}
	known := r.directory.players[playerID(id)]
	r.directory.players[playerID(id)] = schemas.Player{
		Name:   cmp.Or(known.Name, strings.TrimSpace(first+" "+last)),
		Bats:   cmp.Or(known.Bats, batSide),
		Throws: cmp.Or(known.Throws, arm),
	}
}

func readHand(text string) (bb.Hand, bool) {
	switch text = strings.ToUpper(text); text {
	case "L", "R", "B":
		return bb.Hand(text), true
	case "S":
		return bb.Both, true
	}
	return bb.UnknownHand, text == "" || text == "?" || text == "U" || text == "X"
}

// player returns a player's entry. name serves if no roster has him.
func (d directory) player(id bb.PlayerID, name string) schemas.Player {
	p := d.players[id]
	// Some years' rosters write O'Neill with a grave accent.
	p.ID, p.RetroID, p.Name = id, id, strings.ReplaceAll(cmp.Or(p.Name, name, string(id)), "`", "'")
	return p
}

func (r *reader) warnOfUnknownHands(players []schemas.Player) {
	var unlisted []bb.PlayerID
	for _, p := range players {
		if _, listed := r.directory.players[p.ID]; !listed {
			unlisted = append(unlisted, p.ID)
		}
	}
	if len(unlisted) > 0 {
		r.add(schemas.Warning, place{},
			fmt.Sprintf("no roster gives the hands of %d of the players, such as %s, so left and right splits leave them out", len(unlisted), unlisted[0]),
			"add the season's .ROS files or its allplayers.csv")
	}
}
