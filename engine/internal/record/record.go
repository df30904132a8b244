// Package record plays one replay and writes down its lines, games and plays.
package record

import (
	"time"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/engine/internal/verdict"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Detail chooses what to write down.
type Detail struct{ Lines, Games, Plays bool }

// playsInAGame is room enough for most seasons, so that the list is not copied as it grows.
const playsInAGame = 96

var epoch = bb.DateOf(1970, time.January, 1)

// Season plays the schedule once, in a league that has played nothing.
func Season(set *schemas.CardSet, league *ballgame.League, key schemas.ReplayKey, detail Detail) *schemas.Replay {
	r, g := new(schemas.Replay), league.Game
	if detail.Plays {
		g.Log, r.Plays = new(ballgame.Log), make([]schemas.ReplayPlay, 0, playsInAGame*len(league.Schedule))
	}
	league.BeginSeason(ballgame.NewDice(key.Seed, int(key.Replay)))
	for i := range league.Schedule {
		league.Play(&league.Schedule[i])
		played := game{g, key, int32(i + 1), 0, 1}
		if set.Targets.Plan.Schedule[i].HomeBatsFirst {
			played.away, played.home = 1, 0
		}
		if detail.Games {
			r.Games = append(r.Games, played.result())
		}
		if detail.Plays {
			r.Plays = played.appendPlays(r.Plays)
			g.Log.Entries = g.Log.Entries[:0]
		}
	}
	if detail.Lines {
		r.Batting, r.Pitching = verdict.New(set, league, 1).Lines(key)
	}
	return r
}

// game is one that has just ended. Its away and home index the sides.
type game struct {
	*ballgame.Game
	key        schemas.ReplayKey
	number     int32
	away, home int
}

func idOf(p *ballgame.Player) *string { return (*string)(&p.Member.ID) }

func (g game) result() schemas.ReplayGame {
	away, home := &g.Sides[g.away], &g.Sides[g.home]
	row := schemas.ReplayGame{ReplayKey: g.key, Number: g.number, Date: int32(g.Fixture.Date - epoch),
		Away: string(away.Club.Plan.ID), Home: string(home.Club.Plan.ID), Innings: int32(g.Inning),
		AwayR: int32(away.Runs), AwayH: int32(away.Hits), AwayE: int32(away.Errors),
		HomeR: int32(home.Runs), HomeH: int32(home.Hits), HomeE: int32(home.Errors)}
	for i := range g.Sides {
		for _, o := range g.Sides[i].Outings {
			switch o.Decision {
			case ballgame.Win:
				row.Winner = idOf(o.Pitcher)
			case ballgame.Loss:
				row.Loser = idOf(o.Pitcher)
			case ballgame.Save:
				row.Save = idOf(o.Pitcher)
			}
		}
	}
	return row
}

var runners = [...]string{"---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"}

func (g game) appendPlays(plays []schemas.ReplayPlay) []schemas.ReplayPlay {
	for i, e := range g.Log.Entries {
		offense := &g.Sides[0]
		if e.Bottom {
			offense = &g.Sides[1]
		}
		row := schemas.ReplayPlay{ReplayKey: g.key, Game: g.number, Number: int32(i + 1), Inning: int32(e.Inning), Bottom: e.Bottom,
			Team: string(offense.Club.Plan.ID), Outs: int32(e.Outs), Bases: runners[e.Bases/ballgame.OnFirst], Pitcher: *idOf(e.Pitcher),
			Runs: int32(e.Runs), RBI: int32(e.RBI), AwayScore: int32(e.Score[g.away]), HomeScore: int32(e.Score[g.home]), Text: e.Text}
		if e.Batter != nil {
			row.Batter, row.Result = idOf(e.Batter), new(e.Result.String())
		}
		plays = append(plays, row)
	}
	return plays
}
