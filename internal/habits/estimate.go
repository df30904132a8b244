package habits

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// EmergencyStart is the batters given to a man who never started, if he must: twice through the order.
const EmergencyStart = 18

// Worth is the weighted on-base average of a card's odds, with the usual weights.
func Worth(o bb.Odds) bb.Fixed {
	return (70*(o[bb.Walk]+o[bb.HitByPitch]) + 90*o[bb.Single] + 125*o[bb.Double] + 160*o[bb.Triple] + 200*o[bb.HomeRun]) / 100
}

// ClubRoles returns the roles of each man on a roster. Where the set has none for
// a reliever, they come from his saves, his games finished, the length of his
// outings and how his card ranks in the bullpen.
func ClubRoles(club *schemas.Club, pitchers []schemas.PitcherTarget) []RoleGames {
	allowed := map[bb.PlayerID]bb.Fixed{}
	for i := range pitchers {
		allowed[pitchers[i].ID] = Worth(pitchers[i].Plate.Neutral)
	}
	roles := make([]RoleGames, len(club.Roster))
	var bullpen []int
	games := 0
	for i := range club.Roster {
		member := &club.Roster[i]
		if roles[i] = GamesOf(member); member.Pitching != nil && member.Pitching.ReliefGames > 0 {
			bullpen, games = append(bullpen, i), games+member.Pitching.ReliefGames
		}
	}
	slices.SortStableFunc(bullpen, func(a, b int) int { return cmp.Compare(allowed[club.Roster[a].ID], allowed[club.Roster[b].ID]) })
	better := 0
	for _, i := range bullpen {
		member := &club.Roster[i]
		if roles[i].Relief() == 0 {
			estimateRelief(&roles[i], member, 100*(2*better+member.Pitching.ReliefGames)/(2*games))
		}
		better += member.Pitching.ReliefGames
	}
	return roles
}

// PositionPlayer reports whether a man who pitched did so only to spare the staff.
func PositionPlayer(member *schemas.Member) bool {
	return member.Pitching.Starts == 0 && member.PA > member.Pitching.ReliefBF && len(member.Positions) > 0
}

// BenchGames returns the games off the bench that bring so many plate appearances.
func BenchGames(pa int) int { return pa * 11 / 10 }

// EstimateBench shares out a man's games off the bench, by the plate appearances that they brought and his speed as a score.
func EstimateBench(roles *RoleGames, games, pa int, speed bb.Fixed, fields bool) {
	if games = max(games, 0); !fields {
		roles[PinchHitter] = games
		return
	}
	roles[PinchHitter] = min(max(pa*3/4, games/3), games*3/4)
	others := games - roles[PinchHitter]
	if roles[PinchRunner] = others / 8; speed > 0 {
		roles[PinchRunner] = others / 3
	}
	roles[Defense] = others - roles[PinchRunner]
}

// estimateRelief is for a man whose rank is from 0, the bullpen's best, to 100. The weights are judgement.
func estimateRelief(roles *RoleGames, member *schemas.Member, rank int) {
	work := member.Pitching
	if PositionPlayer(member) {
		roles[Rout] = work.ReliefGames
		return
	}
	// About one chance in seven is blown.
	roles[Closing] = min(work.Saves*7/6, work.ReliefGames)
	left := work.ReliefGames - roles[Closing]
	closes, finishes := 100*roles[Closing]/work.ReliefGames, 100*max(work.Finishes-work.Saves, 0)/max(left, 1)
	trusted, length := min(110-rank+closes, 110), work.ReliefBF/work.ReliefGames
	weights := RoleGames{
		EarlyClosing: trusted/2 + 2*closes, SetUp: trusted * (100 - finishes/2) / 100, Seventh: trusted * (100 - closes) / 150, Tied: trusted + 2*closes, Trailing: 60 + finishes,
		Middle: 100 - closes, Long: max(length-4, 0) * (100 - closes) / 4, Ahead: 50 + finishes/2, MopUp: (120 - trusted) * (100 + finishes) / 100,
	}
	for role, total := EarlyClosing, weights.Relief(); total > 0; role++ {
		roles[role] = (left*weights[role] + total/2) / total
		left, total = left-roles[role], total-weights[role]
	}
}
