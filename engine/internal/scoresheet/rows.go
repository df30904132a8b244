package scoresheet

import (
	"cmp"
	"time"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var epoch = bb.DateOf(1970, time.January, 1)

// Key says which game of which replay a row is from.
type Key struct {
	schemas.ReplayKey
	Number int32
	// Home is the side that is the home club.
	Home int
}

func idOf(p *game.Player) *string {
	if p == nil {
		return nil
	}
	return (*string)(&p.Member.ID)
}

// GameRow returns the row of a finished game.
func GameRow(g *game.Game, key Key) schemas.ReplayGame {
	away, home := &g.Book.Teams[1-key.Home], &g.Book.Teams[key.Home]
	row := schemas.ReplayGame{ReplayKey: key.ReplayKey, Number: key.Number, Date: int32(g.Fixture.Date - epoch),
		Away: string(g.Sides[1-key.Home].Club.Plan.ID), Home: string(g.Sides[key.Home].Club.Plan.ID), Innings: int32(g.Inning),
		AwayR: int32(away.Runs), AwayH: int32(away.Hits), AwayE: int32(away.Errors),
		HomeR: int32(home.Runs), HomeH: int32(home.Hits), HomeE: int32(home.Errors)}
	for i := range g.Sides {
		for n, p := range g.Sides[i].Pitchers {
			switch g.Book.Teams[i].Outings[n].Decision {
			case scoring.Win:
				row.Winner = idOf(p)
			case scoring.Loss:
				row.Loser = idOf(p)
			case scoring.Save:
				row.Save = idOf(p)
			}
		}
	}
	return row
}

// AppendRows adds a row for each entry.
func (s *Sheet) AppendRows(rows []schemas.ReplayPlay, key Key) []schemas.ReplayPlay {
	for i, e := range s.Entries {
		row := schemas.ReplayPlay{ReplayKey: key.ReplayKey, Game: key.Number, Number: int32(i + 1), Inning: int32(e.Inning), Bottom: e.Bottom,
			Team: string(s.Sides[e.Batting()].pitching().Club.Plan.ID), Outs: int32(e.Outs), Bases: e.Bases.String(), Pitcher: *idOf(e.Pitcher),
			AwayScore: int32(e.Score[1-key.Home]), HomeScore: int32(e.Score[key.Home]), Text: e.Text}
		switch {
		case e.Play != nil:
			row.FielderID, row.ErrorBy = idOf(e.FieldedBy), idOf(e.ErrorBy)
			addPlay(&row, e.Play)
		case e.Substitution != nil:
			row.Kind, row.PlayerIn, row.PlayerOut = e.Substitution.Kind.String(), idOf(e.Substitution.In), idOf(e.Substitution.Out)
		case e.Removal.BackOn == 0:
			row.Kind, row.PlayerOut = "ejection", idOf(e.Removal.Player)
		default:
			row.Kind, row.PlayerOut = "injury", idOf(e.Removal.Player)
		}
		rows = append(rows, row)
	}
	return rows
}

func addPlay(row *schemas.ReplayPlay, p *game.Play) {
	row.Kind, row.Runs, row.RBI = kindOf(p), int32(p.Runs), int32(p.RBI)
	if p.Fielder != bb.NoPosition {
		row.Fielder = new(p.Fielder.String())
	}
	if p.Result != scoring.NoResult {
		row.Batter, row.Result, row.BatterTo = idOf(p.Batter()), new(p.Result.String()), destination(p.Advances[scoring.Plate])
	}
	runner := func(base scoring.Base) (id, to *string) {
		if !p.Bases.Has(base) {
			return nil, nil
		}
		return idOf(p.Runners[base]), destination(p.Advances[base])
	}
	row.OnFirst, row.FirstTo = runner(scoring.First)
	row.OnSecond, row.SecondTo = runner(scoring.Second)
	row.OnThird, row.ThirdTo = runner(scoring.Third)
}

// A batter counts as on first when the inning ends before he gets there.
var destinations, out = [...]string{"first", "first", "second", "third", "home"}, "out"

func destination(a scoring.Advance) *string {
	if a.Out {
		return &out
	}
	return &destinations[a.To]
}

func kindOf(p *game.Play) string {
	if p.Result != scoring.NoResult {
		return "plate appearance"
	}
	for _, advance := range p.Advances {
		switch advance.Cause {
		case scoring.StolenBase:
			return "stolen base"
		case scoring.CaughtStealing:
			return "caught stealing"
		case scoring.Pickoff:
			return "pickoff"
		}
	}
	return cmp.Or(pitchNames[p.Pitch], "error")
}
