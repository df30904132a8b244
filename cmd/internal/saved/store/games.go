package store

import (
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PlayedBy says where a game's result came from.
type PlayedBy string

// The sources of a result. Managed is for a game that a person plays through the engine.
const (
	Sim     PlayedBy = "sim"
	Managed PlayedBy = "managed"
	Typed   PlayedBy = "typed"
	Real    PlayedBy = "real"
)

// Game is a game of the schedule, and its result once it has one.
type Game struct {
	// Number counts from 1. Round is empty in the regular season.
	Number    int      `json:"game_number"`
	Round     string   `json:"round,omitempty"`
	Scheduled bb.Date  `json:"scheduled_date"`
	Night     bool     `json:"night"`
	PlayedBy  PlayedBy `json:"played_by,omitempty"`
	// Revision is higher for a result that was saved later.
	Revision int `json:"-"`
	boxscore.Game
	// Moves were made before it.
	Moves []Move `json:"moves,omitempty"`
}

// Move puts a man on a drafted team's active roster, or takes him off.
type Move struct {
	Team   bb.TeamID   `json:"team"`
	Player bb.PlayerID `json:"player_id"`
	Active bool        `json:"active"`
}

// Fixture returns a game that is yet to be played.
func Fixture(number int, day bb.Date, away, home bb.TeamID, night bool) *Game {
	return &Game{Number: number, Scheduled: day, Night: night, Game: boxscore.Game{Date: day, Sides: [2]boxscore.Side{{Team: away}, {Team: home}}}}
}

// Played reports whether it has a result.
func (g *Game) Played() bool { return g.PlayedBy != "" }

// Away is the visiting club.
func (g *Game) Away() bb.TeamID { return g.Sides[boxscore.Away].Team }

// Home is the home club.
func (g *Game) Home() bb.TeamID { return g.Sides[boxscore.Home].Team }

// Has reports whether a club plays in it.
func (g *Game) Has(team bb.TeamID) bool { return g.Away() == team || g.Home() == team }

// Side returns the part of a club that plays in it.
func (g *Game) Side(team bb.TeamID) *boxscore.Side {
	if g.Away() == team {
		return &g.Sides[boxscore.Away]
	}
	return &g.Sides[boxscore.Home]
}

// Score is unknown until the game is played.
func (g *Game) Score() (away, home bb.Count) {
	if !g.Played() {
		return away, home
	}
	return bb.Known(g.Sides[boxscore.Away].Runs), bb.Known(g.Sides[boxscore.Home].Runs)
}

// gameRow has as counts what is null until a game is played.
type gameRow struct {
	Game
	revision bb.Count
	runs     [2]bb.Count
}

const gameColumns = `game_number, round, scheduled_date, night, away, home, date, played_by, revision, innings,
	away_r, away_pitcher, away_line, away_left_on, home_r, home_pitcher, home_line, home_left_on`

func (r *gameRow) fields() []any {
	fields := []any{&r.Number, optional(&r.Round), date{&r.Scheduled}, &r.Night, &r.Sides[boxscore.Away].Team, &r.Sides[boxscore.Home].Team,
		date{&r.Date}, optional(&r.PlayedBy), count{&r.revision}, count{&r.Innings}}
	for i := range r.Sides {
		side := &r.Sides[i]
		fields = append(fields, count{&r.runs[i]}, optional(&side.Starter), list[int]{&side.ByInning}, count{&side.LeftOn})
	}
	return fields
}

// Games returns them in order of number, without their lines.
func (f *File) Games() (games []*Game, err error) {
	err = each(f, gameRow{}, func(r gameRow) {
		r.Revision, r.Sides[boxscore.Away].Runs, r.Sides[boxscore.Home].Runs = r.revision.Int(), r.runs[boxscore.Away].Int(), r.runs[boxscore.Home].Int()
		games = append(games, &r.Game)
	}, "SELECT "+gameColumns+" FROM games ORDER BY game_number")
	return games, err
}

// Save writes the results of games, in one transaction.
func (f *File) Save(games ...*Game) error {
	return f.write(func(revision int) error {
		for _, g := range games {
			g.Revision = revision
			if err := f.put(g); err != nil {
				return err
			}
		}
		return nil
	})
}

func (f *File) put(g *Game) error {
	row := gameRow{Game: *g}
	if row.runs[boxscore.Away], row.runs[boxscore.Home] = g.Score(); g.Played() {
		row.revision = bb.Known(g.Revision)
	}
	if err := f.insert("games", row.fields()...); err != nil {
		return err
	}
	return f.putLines(g)
}

// Clear takes away the results of games, in one transaction.
func (f *File) Clear(games ...*Game) error {
	return f.write(func(int) error {
		for _, g := range games {
			if err := f.clear(g); err != nil {
				return err
			}
		}
		return nil
	})
}

func (f *File) clear(g *Game) error {
	tables := []string{Batting.table, Pitching.table, "injuries", "moves", "games"}
	if g.PlayedBy == Managed {
		tables = append(tables, "managed")
	}
	for _, table := range tables {
		if err := f.exec("DELETE FROM "+table+" WHERE game_number = ?", g.Number); err != nil {
			return err
		}
	}
	if g.Round != "" {
		return nil
	}
	return f.put(Fixture(g.Number, g.Scheduled, g.Away(), g.Home(), g.Night))
}
