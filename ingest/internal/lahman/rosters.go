package lahman

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var hands = map[string]bb.Hand{"L": bb.Left, "R": bb.Right, "B": bb.Both, "S": bb.Both}

type people map[bb.PlayerID]personRow

func (t *Tables) readPeople() (people, schemas.Problems) {
	db := &database{tables: t}
	byID := people{}
	for _, person := range load[personRow](db, peopleTable, personCounts) {
		byID[person.Player] = person
	}
	return byID, db.problems
}

// addPlayers lists the players and their stints, and returns their names.
func (db *database) addPlayers(stints []Key) map[bb.PlayerID]string {
	people, problems := db.tables.people()
	db.problems = append(db.problems, problems...)
	slices.SortStableFunc(stints, byStint)
	names, joined, unnamed := map[bb.PlayerID]string{}, map[playerClub]bool{}, 0
	for _, stint := range stints {
		id := stint.Player
		if _, listed := names[id]; !listed {
			person, found := people[id]
			if !found {
				unnamed++
			}
			player := person.player(id, db.Year)
			names[id], db.season.Players = player.Name, append(db.season.Players, player)
		}
		if !joined[stint.club()] {
			joined[stint.club()] = true
			db.season.Stints = append(db.season.Stints, schemas.Stint{Player: id, Team: stint.Team})
		}
	}
	if unnamed > 0 {
		db.report(schemas.Warning, "", fmt.Sprintf("%d players have no name or hands", unnamed), "give the database's People.csv too")
	}
	return names
}

// identity has his age on 30 June, as the publishers of statistics give it.
func (p personRow) identity(year int) schemas.Identity {
	identity := schemas.Identity{RetroID: p.RetroID, BBRefID: p.BBRefID}
	age := year - p.BirthYear.Int()
	if p.BirthMonth.Int() > int(time.June) {
		age--
	}
	if p.BirthYear.Int() > 0 && p.BirthMonth.Int() > 0 && age > 0 {
		identity.Age = bb.Known(age)
	}
	return identity
}

func (db *database) addTeams(stints []Key) {
	leagues := map[bb.TeamID]bb.LeagueID{}
	for _, stint := range stints {
		leagues[stint.Team] = stint.League
	}
	records := map[bb.TeamID]schemas.Team{}
	for _, row := range load[teamRow](db, teamsTable, teamCounts) {
		records[row.Team] = row.Record
	}
	homes, parkNames := db.homeParks()
	parks := map[bb.ParkID]string{}
	for _, id := range slices.Sorted(maps.Keys(leagues)) {
		team := records[id]
		team.ID, team.League, team.Name = id, leagues[id], cmp.Or(team.Name, string(id))
		// A few clubs are listed with fewer games than decisions.
		if decisions := team.W.Plus(team.L); decisions.Int() > team.G.Int() {
			team.G = decisions
		}
		// Teams has the name that the park bore that year.
		parkName := cmp.Or(string(team.Park), parkNames[homes[id]])
		if team.Park = homes[id]; team.Park == "" && parkName != "" {
			team.Park = bb.ParkID(id)
		}
		if team.Park != "" {
			parks[team.Park] = cmp.Or(parks[team.Park], parkName, string(team.Park))
		}
		db.season.Teams = append(db.season.Teams, team)
	}
	for _, id := range slices.Sorted(maps.Keys(parks)) {
		db.season.Parks = append(db.season.Parks, schemas.Park{ID: id, Name: parks[id]})
	}
}

// homeParks returns where each club played most of its home games.
func (db *database) homeParks() (homes map[bb.TeamID]bb.ParkID, names map[bb.ParkID]string) {
	homes, names = map[bb.TeamID]bb.ParkID{}, map[bb.ParkID]string{}
	most := map[bb.TeamID]int{}
	for _, row := range load[parkRow](db, homeGamesTable, "games") {
		if row.Games.Int() > most[row.Team] {
			homes[row.Team], most[row.Team] = row.Park, row.Games.Int()
		}
	}
	for _, row := range load[parkRow](db, parksTable, "") {
		names[row.Park] = row.Name
	}
	return homes, names
}
