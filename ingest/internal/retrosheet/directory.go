package retrosheet

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// directory holds the names and hands that event files leave to other files.
type directory struct {
	players map[bb.PlayerID]schemas.Player
	teams   map[bb.TeamID]schemas.Team
	parks   map[bb.ParkID]string
}

func readDirectory(files [fileKinds][]source.File, year int, log *problemLog) directory {
	d := directory{map[bb.PlayerID]schemas.Player{}, map[bb.TeamID]schemas.Team{}, map[bb.ParkID]string{}}
	for at, f := range entries(files[rosterFile], year) {
		bats, batsOK := readHand(f[3])
		throws, throwsOK := readHand(f[4])
		if f[0] == "" || f[1] == "" || !batsOK || !throwsOK {
			log.add(schemas.Error, at, "this is not a roster entry", "write the id, last name, first name, bats and throws, as in ruthb101,Ruth,Babe,L,L")
			continue
		}
		id := bb.PlayerID(f[0])
		known := d.players[id]
		d.players[id] = schemas.Player{
			Name:   cmp.Or(known.Name, strings.TrimSpace(f[2]+" "+f[1])),
			Bats:   cmp.Or(known.Bats, bats),
			Throws: cmp.Or(known.Throws, throws),
		}
	}
	for at, f := range entries(files[teamFile], year) {
		if f[0] == "" || f[2]+f[3] == "" {
			log.add(schemas.Error, at, "this is not a team entry", "write the id, league, city and nickname, as in BOS,A,Boston,Red Sox")
			continue
		}
		d.teams[bb.TeamID(f[0])] = schemas.Team{League: leagueID(f[1]), Name: strings.TrimSpace(f[2] + " " + f[3])}
	}
	for _, f := range entries(files[parkFile], year) {
		d.parks[bb.ParkID(f[0])] = f[1]
	}
	return d
}

// entries yields the records of the files, except those named for another year.
func entries(files []source.File, year int) iter.Seq2[place, fields] {
	return func(yield func(place, fields) bool) {
		for _, file := range files {
			if named := yearInName.FindStringSubmatch(baseName(file)); named != nil && named[1] != strconv.Itoa(year) {
				continue
			}
			for r := range records(decode(file)) {
				if f, _ := r.split(); !yield(place{file.Name, r.line}, f) {
					return
				}
			}
		}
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

func leagueID(code string) bb.LeagueID {
	if code == "A" || code == "N" || code == "F" {
		code += "L"
	}
	return bb.LeagueID(code)
}

func (l *ledger) warnOfUnknownHands(log *problemLog) {
	var unlisted []bb.PlayerID
	for _, id := range sortedKeys(l.people) {
		if _, listed := l.directory.players[id]; !listed {
			unlisted = append(unlisted, id)
		}
	}
	if len(unlisted) > 0 {
		log.add(schemas.Warning, place{},
			fmt.Sprintf("no roster gives the hands of %d of the players, such as %s, so left and right splits leave them out", len(unlisted), unlisted[0]),
			"add the season's .ROS files")
	}
}
