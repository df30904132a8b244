package fit

import (
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Hitter is the hitting card that a player uses, and the side that he bats from.
type Hitter struct {
	Card int32
	Bats bb.Hand
}

// Thrower is a pitcher's card and his arm.
type Thrower struct {
	Card   int32
	Throws bb.Hand
}

// PlannedMeetings estimates who meets whom from the schedule alone, without
// playing it. Each starter meets the other starter and his bullpen by their
// shares of the game, and each club's bench meets the staffs that the club does.
func PlannedMeetings(plan *schemas.Plan, hitters map[bb.PlayerID]Hitter, throwers map[bb.PlayerID]Thrower, parks map[bb.ParkID]int) (meetings []trials.Meeting) {
	// A whole game's plate appearances by one batter, in the units of a Count.
	const perGame, gameBF = 400, 38
	type series struct{ batting, fielding, park int }
	clubs, order := map[bb.TeamID]int{}, []series{}
	starters, games := map[series]map[bb.PlayerID]int{}, map[series]int{}
	played := make([]int, len(plan.Clubs))
	for i, club := range plan.Clubs {
		clubs[club.ID] = i
	}
	for _, g := range plan.Schedule {
		for i, starter := range []bb.PlayerID{g.HomePitcher, g.AwayPitcher} {
			teams := [2]bb.TeamID{g.Away, g.Home}
			key := series{clubs[teams[i]], clubs[teams[1-i]], parks[g.Park]}
			if starters[key] == nil {
				starters[key], order = map[bb.PlayerID]int{}, append(order, key)
			}
			starters[key][starter]++
			games[key]++
			played[key.batting]++
		}
	}
	for _, key := range order {
		for _, pitcher := range plan.Clubs[key.fielding].Roster {
			work := pitcher.Pitching
			if work == nil {
				continue
			}
			faced := perGame * (starters[key][pitcher.ID]*work.StartBF*played[key.fielding]/max(work.Starts, 1) + games[key]*work.ReliefBF) / (gameBF * played[key.fielding])
			for _, batter := range plan.Clubs[key.batting].Roster {
				if count := faced * batter.PA / (4 * played[key.batting]); count > 0 {
					h, p := hitters[batter.ID], throwers[pitcher.ID]
					m := trials.Meeting{Batter: h.Card, Pitcher: p.Card, Defense: int16(key.fielding), Park: int16(key.park), Count: int32(count)}
					m.BatterColumn, m.PitcherColumn = bb.Matchup(h.Bats, p.Throws)
					meetings = append(meetings, m)
				}
			}
		}
	}
	return meetings
}

// GamesByPark lists the games that each park hosts.
func GamesByPark(plan *schemas.Plan) map[bb.ParkID][]*schemas.Game {
	games := map[bb.ParkID][]*schemas.Game{}
	for i, g := range plan.Schedule {
		games[g.Park] = append(games[g.Park], &plan.Schedule[i])
	}
	return games
}

// PlannedExposure is the usual one, at the stages that a pitcher's work reaches.
func PlannedExposure(startBF, reliefBF int) trials.Exposure {
	e := UsualExposure
	for stage := range bb.InRelief {
		e.Stages[stage] = e.Stages[stage] * int64(startBF+1) / Sum(UsualExposure.Stages[:bb.InRelief])
	}
	e.Stages[bb.InRelief] = int64(reliefBF + 1)
	return e
}

// CardOdds returns a card's odds from its two sides and its meetings on each.
func CardOdds(id bb.PlayerID, role bb.Role, sides [2]bb.Odds, met [2]int64) schemas.CardOdds {
	left := UsualShares[role][0]
	if met[0]+met[1] > 0 {
		left = bb.Ratio(met[0], met[0]+met[1])
	}
	c := schemas.CardOdds{ID: id, Role: role, VsLeft: sides[0], VsRight: sides[1]}
	for o := range c.Overall {
		c.Overall[o] = left.Times(sides[0][o]) + (bb.One - left).Times(sides[1][o])
	}
	return c
}
