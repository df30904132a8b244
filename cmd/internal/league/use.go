package league

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Limit is how much a part-time player may be used in the league's season.
type Limit struct {
	Team   bb.TeamID   `json:"team"`
	Player string      `json:"player"`
	ID     bb.PlayerID `json:"player_id"`
	// AtBats is a utility player's, against left-handers and right-handers.
	AtBats *[2]int `json:"at_bats,omitempty"`
	// Barred marks the arms that he may not start or pinch-hit against.
	Barred [2]bool `json:"barred,omitzero"`
	// Starts is a spot starter's, and Games the run of games for which a call-up may be on the roster.
	Starts *int `json:"starts,omitempty"`
	Games  *int `json:"games,omitempty"`
	// Used is known only in a saved season.
	Used *Used `json:"-"`
}

// Used is what a player has spent of his limit. Games are numbered from his team's first.
type Used struct {
	AtBats    [2]int
	StartedIn []int
	// CalledUpFor is 0 until he plays.
	CalledUpFor int
}

func (u Limit) String() string {
	switch {
	case u.Starts != nil:
		return plural.Of(*u.Starts, "start")
	case u.Games != nil:
		return "called up for " + plural.Of(*u.Games, "game") + " in a row"
	}
	text := fmt.Sprintf("%d AB vs LH, %d vs RH", u.AtBats[bb.VsLeft], u.AtBats[bb.VsRight])
	if barred := map[[2]bool]string{{true, false}: " vs LH", {false, true}: " vs RH"}[u.Barred]; u.Barred != [2]bool{} {
		text += "; may not start or pinch-hit" + barred
	}
	return text
}

func scaled(u rosters.Use, games, seasonGames int) (limit Limit, limited bool) {
	switch {
	case u.Percent != nil:
		limit.Games = new(rosters.Share(games, *u.Percent, 100))
	case u.Starts != nil:
		limit.Starts = new(rosters.Share(*u.Starts, games, seasonGames))
	case u.AtBats != nil:
		limit.AtBats = new([2]int)
		for _, arm := range bb.Sides {
			limit.AtBats[arm], limit.Barred[arm] = rosters.Share(u.AtBats[arm], games, seasonGames), u.Barred(arm)
		}
	}
	return limit, u != rosters.Use{}
}

// LimitsOf scales a part-time player's Use ratings to a season of so many games.
func LimitsOf(ps *rosters.Players, p *rosters.Player, games int) (all []Limit) {
	for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
		if limit, limited := scaled(ps.Use(p, role), games, ps.SeasonGames); limited && (role == bb.Batter && p.Hits() || role == bb.Pitcher && p.Pitches()) {
			limit.Player, limit.ID = p.Name, p.ID
			all = append(all, limit)
		}
	}
	return all
}

func limits(ps *rosters.Players, teams []*rosters.Team, games int) (all []Limit) {
	for _, t := range teams {
		for _, e := range t.Entries {
			if e.Player == nil || !e.Contract.Held() {
				continue
			}
			for _, limit := range LimitsOf(ps, e.Player, games) {
				limit.Team = t.Name
				all = append(all, limit)
			}
		}
	}
	return all
}
