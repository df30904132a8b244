package retrosheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// season turns the season's totals into tables, each in an order that does not depend
// on the order of the files.
func (totals *seasonTotals) season() *schemas.Season {
	s := &schemas.Season{
		SeasonInfo: schemas.SeasonInfo{SchemaVersion: schemas.SeasonVersion, Year: totals.year, Rules: totals.rules(), Credits: []string{Notice}},
		Teams:      totals.teamTable(), Starts: totals.startsTable(), Opponents: totals.opponentTable(), Series: totals.seriesTable(),
		ParkTotals: totals.parkTotalTable(), Weather: totals.weatherTable(), Plays: totals.playTable(), Games: totals.games,
	}
	s.Parks = totals.parkTable(s.Teams)
	zoned := totals.battedBalls.settle()
	for _, id := range sortedKeys(totals.people) {
		s.Players = append(s.Players, totals.people[id].player())
	}
	slices.SortStableFunc(totals.joined, func(a, b *stint) int { return cmp.Compare(a.ID, b.ID) })
	for _, st := range totals.joined {
		s.Stints = append(s.Stints, schemas.Stint{Player: st.ID, Team: st.team, First: st.first, Last: st.last})
		s.Batting = append(s.Batting, st.battingLines(&totals.conventions)...)
		s.Pitching = append(s.Pitching, st.pitchingLines(&totals.conventions)...)
		s.Fielding = append(s.Fielding, st.fieldingLines(&totals.conventions, zoned)...)
		s.Roles = append(s.Roles, st.roleLines()...)
		if st.running != (runnerTally{}) {
			s.Running = append(s.Running, st.runningLine(&totals.conventions))
		}
	}
	s.Shape, s.Habits = totals.shapeTable(s.Pitching), totals.habitTable()
	return s
}

func (totals *seasonTotals) teamTable() []schemas.Team {
	var teams []schemas.Team
	for _, id := range sortedKeys(totals.clubs) {
		c, listed := totals.clubs[id], totals.directory.teams[id]
		teams = append(teams, schemas.Team{
			ID: id, League: listed.League, Name: cmp.Or(listed.Name, string(id)),
			Park: commonest(c.homeGames),
			G:    bb.Known(c.games), W: bb.Known(c.wins), L: bb.Known(c.losses),
			R: bb.Known(c.runs), RA: bb.Known(c.runsAllowed), E: bb.Known(c.errors), DP: bb.Known(c.doublePlays),
		})
	}
	return teams
}

// parkTable names a park whose name is unknown after the club that was
// at home there most.
func (totals *seasonTotals) parkTable(teams []schemas.Team) []schemas.Park {
	tenants := map[bb.ParkID]schemas.Team{}
	most := map[bb.ParkID]int{}
	for _, t := range teams {
		for park, games := range totals.clubs[t.ID].homeGames {
			if games > most[park] {
				tenants[park], most[park] = t, games
			}
		}
	}
	var parks []schemas.Park
	for _, id := range sortedKeys(tenants) {
		name := tenants[id].Name + " park"
		if tenants[id].Park != id {
			name = fmt.Sprintf("%s (%s)", name, id)
		}
		parks = append(parks, schemas.Park{ID: id, Name: cmp.Or(totals.directory.parkName(id, totals.year), name)})
	}
	return parks
}

func (totals *seasonTotals) parkTotalTable() []schemas.ParkLine {
	var lines []schemas.ParkLine
	for _, v := range slices.SortedFunc(maps.Keys(totals.visits), func(a, b visit) int {
		return cmp.Or(cmp.Compare(a.park, b.park), cmp.Compare(a.team, b.team))
	}) {
		for batSide, t := range totals.visits[v] {
			if t.pa > 0 {
				lines = append(lines, schemas.ParkLine{
					Park: v.park, Team: v.team, Bats: handNames[batSide], PA: int(t.pa), H: int(t.hits()),
					Doubles: int(t.results[double]), Triples: int(t.results[triple]), HR: int(t.results[homeRun]),
					BB: int(t.walks()), SO: int(t.results[strikeout]),
				})
			}
		}
	}
	return lines
}

func (totals *seasonTotals) startsTable() []schemas.StartsLine {
	lines := slices.SortedFunc(maps.Keys(totals.starts), func(a, b schemas.StartsLine) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Team, b.Team),
			cmp.Compare(a.Position, b.Position), a.Slot-b.Slot, cmp.Compare(a.Against, b.Against))
	})
	for i, key := range lines {
		lines[i].Games = totals.starts[key]
	}
	return lines
}

func (totals *seasonTotals) opponentTable() []schemas.OpponentLine {
	var byStint [][]schemas.OpponentLine
	for _, s := range slices.SortedFunc(slices.Values(totals.joined), func(a, b *stint) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.team, b.team))
	}) {
		slices.SortFunc(s.opponents, func(a, b schemas.OpponentLine) int {
			return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Opponent, b.Opponent), cmp.Compare(a.Park, b.Park))
		})
		byStint = append(byStint, s.opponents)
	}
	return slices.Concat(byStint...)
}

func (totals *seasonTotals) seriesTable() []schemas.Series {
	lines := slices.SortedFunc(maps.Keys(totals.series), func(a, b schemas.Series) int {
		return cmp.Or(cmp.Compare(a.Away, b.Away), cmp.Compare(a.Home, b.Home), cmp.Compare(a.Park, b.Park),
			count(a.DH)-count(b.DH), a.Innings-b.Innings)
	})
	for i, key := range lines {
		lines[i].Games = totals.series[key]
	}
	return lines
}
