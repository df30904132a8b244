package export

import (
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type setRow struct {
	SetKey
	Regress      schemas.Regress `parquet:"regress,dict" csv:"regress" doc:"replay or talent"`
	Partial      bool            `parquet:"partial" csv:"partial" doc:"Whether the season is only part of a league, completed with stand-ins"`
	RealSchedule bool            `parquet:"real_schedule" csv:"real_schedule" doc:"Whether the source has the real games and lineups"`
	RegularPA    int32           `parquet:"regular_pa" csv:"regular_pa" doc:"The playing time that makes a player a regular"`
	Sources      string          `parquet:"sources,dict" csv:"sources" doc:"The files that the season was read from, joined with semicolons"`
	Credits      string          `parquet:"credits,dict" csv:"credits" doc:"The notices that the data's owners ask for; pass them on with the tables"`
	Era          *string         `parquet:"era,optional,dict" csv:"era" doc:"A picked or translated set's era: a year, neutral or none"`
}

func (s *source) sets() []setRow {
	t, files := &s.Targets, lists.JoinFunc(s.Sources, "; ", func(file schemas.Source) string { return file.Name })
	var era *string
	if s.Translation != nil {
		era = &s.Translation.Era
	}
	return []setRow{{s.key, t.Regress, t.Partial, t.Plan.RealSchedule, int32(t.League.RegularPA), files, strings.Join(s.Credits, " "), era}}
}

type adjustmentRow struct {
	SetKey
	Name    string  `parquet:"name,dict" csv:"name" doc:"The figure"`
	Value   float64 `parquet:"value" csv:"value" doc:"Its value"`
	Meaning string  `parquet:"meaning,dict" csv:"meaning" doc:"What it does"`
}

func (s *source) adjustments() (rows []adjustmentRow) {
	for _, a := range s.Workings.Adjustments {
		rows = append(rows, adjustmentRow{s.key, a.Name, a.Value.Float(), a.Meaning})
	}
	return rows
}

type teamRow struct {
	SetKey
	Team    bb.TeamID   `parquet:"team,dict" csv:"team" doc:"The club's id"`
	Name    string      `parquet:"name,dict" csv:"name" doc:"Its name"`
	League  bb.LeagueID `parquet:"league,dict" csv:"league" doc:"Its league"`
	Park    bb.ParkID   `parquet:"park,dict" csv:"park" doc:"Its home park"`
	StandIn bool        `parquet:"stand_in" csv:"stand_in" doc:"An average club made up as an opponent"`
	G       *int32      `parquet:"g,optional" csv:"g" doc:"Real games"`
	W       *int32      `parquet:"w,optional" csv:"w" doc:"Real wins"`
	L       *int32      `parquet:"l,optional" csv:"l" doc:"Real losses"`
	R       *int32      `parquet:"r,optional" csv:"r" doc:"Real runs"`
	RA      *int32      `parquet:"ra,optional" csv:"ra" doc:"Real runs allowed"`
	E       *int32      `parquet:"e,optional" csv:"e" doc:"Real errors"`
	DP      *int32      `parquet:"dp,optional" csv:"dp" doc:"Real double plays turned"`
}

func (s *source) teams() (rows []teamRow) {
	for _, c := range s.Targets.Plan.Clubs {
		var t schemas.Team
		if i := slices.IndexFunc(s.Real.Teams, func(t schemas.Team) bool { return t.ID == c.ID }); i >= 0 {
			t = s.Real.Teams[i]
		}
		rows = append(rows, teamRow{s.key, c.ID, c.Name, c.League, c.Park, c.StandIn, known(t.G), known(t.W), known(t.L), known(t.R), known(t.RA), known(t.E), known(t.DP)})
	}
	return rows
}

type rosterRow struct {
	PlayerKey
	Team        bb.TeamID `parquet:"team,dict" csv:"team" doc:"The club"`
	PA          int32     `parquet:"pa" csv:"pa" doc:"The plate appearances that the manager aims to give him"`
	Starts      *int32    `parquet:"starts,optional" csv:"starts" doc:"A pitcher's starts"`
	ReliefGames *int32    `parquet:"relief_games,optional" csv:"relief_games" doc:"A pitcher's games in relief"`
	BF          *int32    `parquet:"bf,optional" csv:"bf" doc:"The batters that a pitcher should face"`
}

func (s *source) rosters() (rows []rosterRow) {
	for _, club := range s.Targets.Plan.Clubs {
		for _, member := range club.Roster {
			row := rosterRow{PlayerKey: s.player(member.ID), Team: club.ID, PA: int32(member.PA)}
			if w := member.Pitching; w != nil {
				row.Starts, row.ReliefGames, row.BF = new(int32(w.Starts)), new(int32(w.ReliefGames)), new(int32(w.StartBF+w.ReliefBF))
			}
			rows = append(rows, row)
		}
	}
	return rows
}

type parkRow struct {
	SetKey
	Park      bb.ParkID `parquet:"park,dict" csv:"park" doc:"The park's id"`
	Name      string    `parquet:"name,dict" csv:"name" doc:"Its name"`
	HRLeft    float64   `parquet:"hr_left" csv:"hr_left" doc:"Home runs by left-handed batters, over an average park's"`
	HRRight   float64   `parquet:"hr_right" csv:"hr_right" doc:"Home runs by right-handed batters, over an average park's"`
	Singles   float64   `parquet:"singles" csv:"singles" doc:"Singles, over an average park's"`
	Doubles   float64   `parquet:"doubles" csv:"doubles" doc:"Doubles, over an average park's"`
	Triples   float64   `parquet:"triples" csv:"triples" doc:"Triples, over an average park's"`
	Estimated bool      `parquet:"estimated" csv:"estimated" doc:"Whether the source has no direct record of the park"`
}

func (s *source) parks() (rows []parkRow) {
	for _, p := range s.Targets.Parks {
		rows = append(rows, parkRow{s.key, p.ID, p.Name, p.HomersLeft.Value.Float(), p.HomersRight.Value.Float(),
			p.Singles.Value.Float(), p.Doubles.Value.Float(), p.Triples.Value.Float(), p.HomersRight.Estimated})
	}
	return rows
}

// day is a date as Parquet keeps it, in days since 1970.
type day int32

var epoch = bb.DateOf(1970, time.January, 1)

func (d day) MarshalText() ([]byte, error) { return (epoch + bb.Date(d)).MarshalText() }

// realGames is empty when the schedule was made up from season totals.
func (s *source) realGames() []schemas.Game {
	if !s.Targets.Plan.RealSchedule {
		return nil
	}
	return s.Targets.Plan.Schedule
}

// GameKey says which game a row is about.
type GameKey struct {
	SetKey
	Number int32 `parquet:"game_number" csv:"game_number" doc:"Its place in the schedule, from 1"`
	Date   day   `parquet:"date,date" csv:"date" doc:"Its date"`
}

type gameRow struct {
	GameKey
	Away          bb.TeamID   `parquet:"away,dict" csv:"away" doc:"The visiting club"`
	Home          bb.TeamID   `parquet:"home,dict" csv:"home" doc:"The home club"`
	Park          bb.ParkID   `parquet:"park,dict" csv:"park" doc:"Where it was played"`
	Night         bool        `parquet:"night" csv:"night" doc:"Whether it was played at night"`
	Innings       int32       `parquet:"innings" csv:"innings" doc:"Its scheduled length, or less if the real game was called early"`
	HomeBatsFirst bool        `parquet:"home_bats_first" csv:"home_bats_first" doc:"A home game made up in the other club's park"`
	AwayPitcher   bb.PlayerID `parquet:"away_pitcher,dict" csv:"away_pitcher" doc:"The visitors' starter"`
	HomePitcher   bb.PlayerID `parquet:"home_pitcher,dict" csv:"home_pitcher" doc:"The home club's starter"`
}

func (s *source) schedule() (rows []gameRow) {
	for i, g := range s.realGames() {
		rows = append(rows, gameRow{GameKey{s.key, int32(i + 1), day(g.Date - epoch)}, g.Away, g.Home, g.Park, g.Night, int32(g.Innings), g.HomeBatsFirst, g.AwayPitcher, g.HomePitcher})
	}
	return rows
}

type lineupRow struct {
	GameKey
	Team     bb.TeamID   `parquet:"team,dict" csv:"team" doc:"His club"`
	Slot     int32       `parquet:"slot" csv:"slot" doc:"His place in the batting order, from 1"`
	PlayerID bb.PlayerID `parquet:"player_id,dict" csv:"player_id" doc:"The player's id"`
	Name     string      `parquet:"name,dict" csv:"name" doc:"His name"`
	Position string      `parquet:"position,dict" csv:"position" doc:"Where he played"`
}

func (s *source) lineups() (rows []lineupRow) {
	for i, g := range s.realGames() {
		add := func(team bb.TeamID, lineup bb.Lineup) {
			for slot, spot := range lineup {
				rows = append(rows, lineupRow{GameKey{s.key, int32(i + 1), day(g.Date - epoch)}, team, int32(slot + 1), spot.Player, s.names[spot.Player], spot.Position.String()})
			}
		}
		add(g.Away, g.AwayLineup)
		add(g.Home, g.HomeLineup)
	}
	return rows
}
