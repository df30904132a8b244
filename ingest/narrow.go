package ingest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Narrow applies a year and leagues, as [Options] has them, to a season that
// came from elsewhere. It changes the season in place and returns warnings.
func Narrow(season *schemas.Season, year int, leagues []string) (schemas.Problems, error) {
	if season.Year == 0 {
		season.Year = year
	}
	if year != 0 && year != season.Year {
		return nil, fmt.Errorf("the source holds the season of %d, not %d; leave out --year, or give another source", season.Year, year)
	}
	if len(leagues) == 0 {
		return nil, nil
	}
	kept, err := clubsIn(season, leagueIDs(leagues))
	if err != nil || len(kept) == len(season.Teams) {
		return nil, err
	}
	if slices.ContainsFunc(season.Series, func(s schemas.Series) bool { return kept[s.Away] != kept[s.Home] }) ||
		slices.ContainsFunc(season.Games, func(g schemas.Game) bool { return kept[g.Away] != kept[g.Home] }) {
		return nil, errors.New("the leagues played each other, so one cannot be replayed alone; leave out --league")
	}
	before := len(season.Players)
	clubless := playersWhere(season, func(team bb.TeamID) bool { return team == "" })
	keepClubs(season, kept)
	for _, player := range season.Players {
		delete(clubless, player.ID)
	}
	if len(clubless) == 0 {
		return nil, nil
	}
	return schemas.Problems{{
		Severity: schemas.Warning,
		Message:  fmt.Sprintf("--league left out %d of the %d players because they have no single club", len(clubless), before),
		Fix:      "export a row for each club that they played for",
	}}, nil
}

func leagueIDs(names []string) []bb.LeagueID {
	var ids []bb.LeagueID
	for _, name := range names {
		if id := bb.LeagueID(strings.ToUpper(strings.TrimSpace(name))); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func clubsIn(season *schemas.Season, leagues []bb.LeagueID) (map[bb.TeamID]bool, error) {
	var present []string
	kept := map[bb.TeamID]bool{}
	for _, team := range season.Teams {
		league := strings.ToUpper(string(team.League))
		if league != "" && !slices.Contains(present, league) {
			present = append(present, league)
		}
		if slices.Contains(leagues, bb.LeagueID(league)) {
			kept[team.ID] = true
		}
	}
	if present == nil {
		return nil, errors.New("the source does not say which league each club is in; leave out --league, or add a League column")
	}
	slices.Sort(present)
	for _, league := range leagues {
		if !slices.Contains(present, string(league)) {
			return nil, fmt.Errorf("the source has no league %q; choose from --league %s", league, strings.Join(present, ","))
		}
	}
	return kept, nil
}

func playersWhere(s *schemas.Season, wanted func(bb.TeamID) bool) map[bb.PlayerID]bool {
	players := map[bb.PlayerID]bool{}
	add := func(player bb.PlayerID, team bb.TeamID) {
		if wanted(team) {
			players[player] = true
		}
	}
	for _, l := range s.Batting {
		add(l.Player, l.Team)
	}
	for _, l := range s.Pitching {
		add(l.Player, l.Team)
	}
	for _, l := range s.Fielding {
		add(l.Player, l.Team)
	}
	for _, l := range s.Stints {
		add(l.Player, l.Team)
	}
	return players
}

// keepClubs leaves Plays and Habits whole, since they are not kept by club.
func keepClubs(s *schemas.Season, kept map[bb.TeamID]bool) {
	players := playersWhere(s, func(team bb.TeamID) bool { return kept[team] })
	s.Players = slices.DeleteFunc(s.Players, func(p schemas.Player) bool { return !players[p.ID] })
	s.Published = slices.DeleteFunc(s.Published, func(l schemas.PublishedLine) bool { return !players[l.Player] })
	s.Teams = slices.DeleteFunc(s.Teams, func(t schemas.Team) bool { return !kept[t.ID] })
	s.Batting = slices.DeleteFunc(s.Batting, func(l schemas.BattingLine) bool { return !kept[l.Team] })
	s.Pitching = slices.DeleteFunc(s.Pitching, func(l schemas.PitchingLine) bool { return !kept[l.Team] })
	s.Fielding = slices.DeleteFunc(s.Fielding, func(l schemas.FieldingLine) bool { return !kept[l.Team] })
	s.Running = slices.DeleteFunc(s.Running, func(l schemas.RunningLine) bool { return !kept[l.Team] })
	s.Stints = slices.DeleteFunc(s.Stints, func(l schemas.Stint) bool { return !kept[l.Team] })
	s.Starts = slices.DeleteFunc(s.Starts, func(l schemas.StartsLine) bool { return !kept[l.Team] })
	s.Opponents = slices.DeleteFunc(s.Opponents, func(l schemas.OpponentLine) bool { return !kept[l.Team] })
	s.Series = slices.DeleteFunc(s.Series, func(l schemas.Series) bool { return !kept[l.Home] })
	s.Games = slices.DeleteFunc(s.Games, func(g schemas.Game) bool { return !kept[g.Home] })
	s.ParkTotals = slices.DeleteFunc(s.ParkTotals, func(l schemas.ParkLine) bool { return !kept[l.Team] })
	s.Shape = slices.DeleteFunc(s.Shape, func(l schemas.ShapeLine) bool { return !kept[l.Team] })
	s.Roles = slices.DeleteFunc(s.Roles, func(l schemas.RoleLine) bool { return !kept[l.Team] })
	s.AdjacentFielding = slices.DeleteFunc(s.AdjacentFielding, func(l schemas.AdjacentFieldingLine) bool { return !players[l.Player] })
	s.AdjacentRunning = slices.DeleteFunc(s.AdjacentRunning, func(l schemas.AdjacentRunningLine) bool { return !players[l.Player] })

	parks := map[bb.ParkID]bool{}
	for _, team := range s.Teams {
		parks[team.Park] = true
	}
	for _, series := range s.Series {
		parks[series.Park] = true
	}
	for _, game := range s.Games {
		parks[game.Park] = true
	}
	s.Parks = slices.DeleteFunc(s.Parks, func(p schemas.Park) bool { return !parks[p.ID] })
	s.Weather = slices.DeleteFunc(s.Weather, func(l schemas.WeatherLine) bool { return !parks[l.Park] })
}
