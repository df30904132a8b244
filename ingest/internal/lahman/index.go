package lahman

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Group is some of a year's leagues, which are read as one season, and all who played in them.
type Group struct {
	Leagues []bb.LeagueID
	Players []schemas.Player
	// Teams is nil without the table of teams.
	Teams []schemas.Team
}

// Groups returns a year's AL and NL, and then its other leagues, without reading their statistics.
func (t *Tables) Groups(year int) []Group {
	people, _ := t.people()
	var majors, others Group
	seen := map[Key]bool{}
	for _, lines := range t.lines() {
		rows := lines.in(year)
		idColumn, leagueColumn := rows.Column("playerid"), rows.Column("lgid")
		for _, row := range rows.Rows {
			key, group := Key{Player: bb.PlayerID(row.Cell(idColumn)), League: bb.LeagueID(table.Code(row.Cell(leagueColumn)))}, &others
			if isMajor(key.League) {
				group = &majors
			}
			if !slices.Contains(group.Leagues, key.League) {
				group.Leagues = append(group.Leagues, key.League)
			}
			if !seen[key] {
				seen[key], group.Players = true, append(group.Players, people[key.Player].player(key.Player, year))
			}
		}
	}
	for _, row := range load[teamRow](&database{Options: Options{Year: year}, tables: t}, teamsTable, teamCounts) {
		group := &others
		if isMajor(row.Key.League) {
			group = &majors
		}
		group.Teams = append(group.Teams, schemas.Team{ID: row.Team, League: row.Key.League, Name: row.Name, W: row.W, L: row.L})
	}
	return slices.DeleteFunc([]Group{majors, others}, func(g Group) bool { return g.Leagues == nil })
}

func isMajor(league bb.LeagueID) bool { return league == "AL" || league == "NL" }

// player takes the id too, since a man who is missing from People has an empty row.
func (p personRow) player(id bb.PlayerID, year int) schemas.Player {
	return schemas.Player{ID: id, Name: cmp.Or(strings.TrimSpace(p.First+" "+p.Last), string(id)), Bats: hands[p.Bats], Throws: hands[p.Throws], Identity: p.identity(year)}
}
