package league

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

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

// use is a Use rating, for the real season.
type use struct {
	atBats          *[2]int
	starts, percent *int
}

// useNotation is how the rulebook's cards print a Use rating.
var useNotation = regexp.MustCompile(`^(?:(\d+)%|(\d+) GS|(\d+) vs LH, (\d+) vs RH)$`)

func parseUse(text string) (u use) {
	match := useNotation.FindStringSubmatch(text)
	number := func(group int) int { n, _ := strconv.Atoi(match[group]); return n }
	switch {
	case match == nil:
	case match[1] != "":
		u.percent = new(number(1))
	case match[2] != "":
		u.starts = new(number(2))
	default:
		u.atBats = &[2]int{number(3), number(4)}
	}
	return u
}

type cardKey struct {
	id   bb.PlayerID
	role bb.Role
}

// printedUses returns the Use ratings of the cards that have one.
func printedUses(ps *rosters.Players) map[cardKey]use {
	uses := map[cardKey]use{}
	for _, face := range ps.Set.Cards.Faces() {
		if i := slices.IndexFunc(face.Ratings, func(r bb.FaceRating) bool { return rosters.SameName(r.Name, "use") }); i >= 0 {
			uses[cardKey{face.ID, face.Role}] = parseUse(face.Ratings[i].Value)
		}
	}
	return uses
}

// For cards with no Use rating, these mark a full-time player in 162 games.
const fullSeason, fullTimePA, fullTimeStarts = 162, 400, 25

func realUse(ps *rosters.Players, p *rosters.Player, role bb.Role) (u use) {
	switch {
	case role == bb.Pitcher && p.Pitching.Starts > 0 && p.Pitching.Starts*fullSeason < fullTimeStarts*ps.SeasonGames:
		u.starts = &p.Pitching.Starts
	case role == bb.Batter && p.PA*fullSeason < fullTimePA*ps.SeasonGames:
		u.atBats = new(realAtBats(ps, p))
	}
	return u
}

// realAtBats shares them out as the league's pitching was when the source has no splits.
func realAtBats(ps *rosters.Players, p *rosters.Player) [2]int {
	bySplit := map[bb.Split]int{}
	for _, line := range ps.Set.Real.Batting {
		if line.Player == p.ID {
			bySplit[line.Split] += line.AB.Int()
		}
	}
	left, right := bySplit[bb.SplitVsLeft], bySplit[bb.SplitVsRight]
	if left+right > 0 {
		return [2]int{left, right}
	}
	var faced [2]int
	for _, pitcher := range ps.All {
		faced[ps.Arm(pitcher.ID)] += pitcher.BF()
	}
	left = share(bySplit[bb.SplitAll], faced[bb.VsLeft], faced[bb.VsLeft]+faced[bb.VsRight])
	return [2]int{left, bySplit[bb.SplitAll] - left}
}

// share returns n × part/whole, to the nearest whole number.
func share(n, part, whole int) int { return (2*n*part + whole) / max(2*whole, 1) }

// leastAtBats is what a utility player needs against an arm to start or pinch-hit against it.
const leastAtBats = 20

func (u use) scaled(games, seasonGames int) (limit Limit, limited bool) {
	switch {
	case u.percent != nil:
		limit.Games = new(share(games, *u.percent, 100))
	case u.starts != nil:
		limit.Starts = new(share(*u.starts, games, seasonGames))
	case u.atBats != nil:
		limit.AtBats = new([2]int)
		for side, atBats := range u.atBats {
			limit.AtBats[side], limit.Barred[side] = share(atBats, games, seasonGames), atBats < leastAtBats
		}
	}
	return limit, u != use{}
}

// limits scales the Use rating of each part-time player to a season of so many games.
func limits(ps *rosters.Players, teams []*rosters.Team, games int) (all []Limit) {
	printed := printedUses(ps)
	for _, t := range teams {
		for _, e := range t.Entries {
			p := e.Player
			for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
				if p == nil || !e.Contract.Held() || role == bb.Batter && !p.Hits() || role == bb.Pitcher && !p.Pitches() {
					continue
				}
				u, onCard := printed[cardKey{p.ID, role}]
				if !onCard {
					u = realUse(ps, p, role)
				}
				if limit, limited := u.scaled(games, ps.SeasonGames); limited {
					limit.Team, limit.Player, limit.ID = t.Name, p.Name, p.ID
					all = append(all, limit)
				}
			}
		}
	}
	return all
}
