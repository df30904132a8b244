// Package realgames says whether a season's real games can be replayed with its
// rosters. They may not be after a user has corrected one table and not another.
package realgames

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Check returns what is wrong with the first game that cannot be played.
func Check(s *schemas.Season) error {
	if len(s.Games) == 0 {
		return nil
	}
	r := rostersOf(s)
	for _, g := range s.Games {
		err := cmp.Or(r.check(g.Away, g.AwayPitcher, g.AwayLineup), r.check(g.Home, g.HomePitcher, g.HomeLineup))
		if g.Park == "" {
			err = errors.New("it has no park")
		}
		if err != nil {
			return fmt.Errorf("%s at %s on %s cannot be played: %w", g.Away, g.Home, cmp.Or(g.Date.String(), "an unknown date"), err)
		}
	}
	return nil
}

type stint struct {
	team   bb.TeamID
	player bb.PlayerID
}

// rosters has every stint, and says whether he pitched in it.
type rosters map[stint]bool

func rostersOf(s *schemas.Season) rosters {
	r := rosters{}
	for _, row := range s.Stints {
		r[stint{row.Team, row.Player}] = false
	}
	for _, row := range s.Starts {
		r[stint{row.Team, row.Player}] = false
	}
	for _, row := range s.Batting {
		r[stint{row.Team, row.Player}] = false
	}
	for _, row := range s.Pitching {
		// A line against either hand can stand in for the whole one.
		key := stint{row.Team, row.Player}
		r[key] = r[key] || row.Split == bb.SplitAll || row.Split == bb.SplitVsLeft || row.Split == bb.SplitVsRight
	}
	return r
}

func (r rosters) check(team bb.TeamID, pitcher bb.PlayerID, lineup bb.Lineup) error {
	if !r[stint{team, pitcher}] {
		return fmt.Errorf("the starter, %q, has no pitching line for %s", pitcher, team)
	}
	if err := lineup.CheckWith(pitcher); err != nil {
		return fmt.Errorf("the lineup of %s %w", team, err)
	}
	for _, spot := range lineup {
		if _, member := r[stint{team, spot.Player}]; !member {
			return fmt.Errorf("%q is in the lineup of %s and not on its roster", spot.Player, team)
		}
	}
	return nil
}
