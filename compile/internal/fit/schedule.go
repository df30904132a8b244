package fit

import (
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// UsualGamePA is one club's plate appearances in a game.
const UsualGamePA = 38

// PlannedMeetings estimates who meets whom from the schedule alone, without
// playing it. A club's batters share each game by their playing time, and face
// that game's starter and his bullpen by theirs.
func PlannedMeetings(plan *schemas.Plan, cards *Directory) (meetings Meetings) {
	// A batter's four plate appearances in a game count as perGame, to keep the fractions.
	const perGame = 400
	type series struct{ batting, fielding, park int }
	var order []series
	clubs, starters, games := clubIndexes(plan), map[series]map[bb.PlayerID]int{}, map[series]int{}
	played := make([]int, len(plan.Clubs))
	add := func(batting, fielding bb.TeamID, park bb.ParkID, starter bb.PlayerID) {
		key := series{clubs[batting], clubs[fielding], cards.Parks[park]}
		if starters[key] == nil {
			starters[key], order = map[bb.PlayerID]int{}, append(order, key)
		}
		starters[key][starter]++
		games[key]++
		played[key.batting]++
	}
	for _, g := range plan.Schedule {
		add(g.Away, g.Home, g.Park, g.HomePitcher)
		add(g.Home, g.Away, g.Park, g.AwayPitcher)
	}
	for _, key := range order {
		for _, pitcher := range plan.Clubs[key.fielding].Roster {
			work := pitcher.Pitching
			if work == nil {
				continue
			}
			faced := perGame * (starters[key][pitcher.ID]*work.StartBF*played[key.fielding]/max(work.Starts, 1) + games[key]*work.ReliefBF) / (UsualGamePA * played[key.fielding])
			for _, batter := range plan.Clubs[key.batting].Roster {
				if count := faced * batter.PA / (4 * played[key.batting]); count > 0 {
					b, p := cards.Batters[batter.ID], cards.Pitchers[pitcher.ID]
					m := trials.Meeting{Batter: int32(b.Index), Pitcher: int32(p.Index), Defense: int16(key.fielding), Park: int16(key.park), Count: int32(count)}
					m.BatterColumn, m.PitcherColumn = bb.Matchup(b.Hand, p.Hand)
					meetings = append(meetings, m)
				}
			}
		}
	}
	return meetings
}

func clubIndexes(plan *schemas.Plan) map[bb.TeamID]int {
	indexes := map[bb.TeamID]int{}
	for i, club := range plan.Clubs {
		indexes[club.ID] = i
	}
	return indexes
}

// ScheduleGroups gives the same number to clubs that the schedule connects,
// such as a league before interleague play or a region in 2020.
func ScheduleGroups(plan *schemas.Plan) []int {
	index, groups := clubIndexes(plan), indexes(len(plan.Clubs))
	for _, g := range plan.Schedule {
		if from, to := groups[index[g.Away]], groups[index[g.Home]]; from != to {
			for i := range groups {
				if groups[i] == from {
					groups[i] = to
				}
			}
		}
	}
	return groups
}

// LineupsByClub lists each club's starting lineups.
func LineupsByClub(plan *schemas.Plan) map[bb.TeamID][]bb.Lineup {
	lineups := map[bb.TeamID][]bb.Lineup{}
	for _, g := range plan.Schedule {
		lineups[g.Away] = append(lineups[g.Away], g.AwayLineup)
		lineups[g.Home] = append(lineups[g.Home], g.HomeLineup)
	}
	return lineups
}

// GamesByPark lists the games that each park hosts.
func GamesByPark(plan *schemas.Plan) map[bb.ParkID][]*schemas.Game {
	games := map[bb.ParkID][]*schemas.Game{}
	for i, g := range plan.Schedule {
		games[g.Park] = append(games[g.Park], &plan.Schedule[i])
	}
	return games
}

// PlannedExposures gives each pitcher the usual exposure, shared between starts and relief as his work is.
func PlannedExposures(plan *schemas.Plan, cards *Directory) []trials.Exposure {
	startBF, reliefBF := map[int]int{}, map[int]int{}
	for _, club := range plan.Clubs {
		for _, m := range club.Roster {
			if work := m.Pitching; work != nil {
				startBF[cards.Pitchers[m.ID].Index] += work.StartBF
				reliefBF[cards.Pitchers[m.ID].Index] += work.ReliefBF
			}
		}
	}
	exposures := slices.Repeat([]trials.Exposure{UsualExposure}, len(cards.Pitchers))
	for i := range exposures {
		stages := &exposures[i].Stages
		for stage := range bb.InRelief {
			stages[stage] = stages[stage] * int64(startBF[i]+1) / Sum(UsualExposure.Stages[:bb.InRelief])
		}
		stages[bb.InRelief] = int64(reliefBF[i] + 1)
	}
	return exposures
}

// CardOdds weighs a card's two sides by its plate appearances on each.
func CardOdds(id bb.PlayerID, role bb.Role, sides [2]bb.Odds, met [2]int64) schemas.CardOdds {
	left := UsualShares[role][0]
	if met[0]+met[1] > 0 {
		left = bb.Ratio(met[0], met[0]+met[1])
	}
	return schemas.CardOdds{ID: id, Role: role, VsLeft: sides[0], VsRight: sides[1], Overall: Mix([2]bb.Fixed{left, bb.One - left}, &sides)}
}
