package era

import (
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// FullSeason is the games that playing time is stated for.
const FullSeason = 162

// A busy reliever faces this many batters in this many games of a full season.
// Each start takes the place of startCost such games.
const mostReliefBF, mostReliefGames, startCost = 450, 80, 2

// mostRelief is the most batters and games in relief that a season has room for.
func mostRelief(work *schemas.Workload, seasonGames int) (batters, games int) {
	games = max(mostReliefGames*seasonGames/FullSeason-startCost*work.Starts, 0)
	return games * mostReliefBF / mostReliefGames, games
}

// ShareRelief scales a staff's relief work to the batters that its starters leave,
// since the length of starts differs between eras. Nobody is asked for more than
// he has room for, or for more than mostGrowth times his whole season. It returns
// the batters that are left over.
func ShareRelief(roster []schemas.Member, need, seasonGames int) (left int) {
	const mostGrowth, rounds = 3, 10
	shares, room := make([]int, len(roster)), make([]int, len(roster))
	for i, m := range roster {
		if work := m.Pitching; work != nil {
			batters, _ := mostRelief(work, seasonGames)
			shares[i], room[i] = work.ReliefBF, max(min(batters, mostGrowth*(work.StartBF+work.ReliefBF)), work.ReliefBF)
		}
	}
	// What those at their limit cannot take goes round again.
	for round := 0; ; round++ {
		var total, open int
		for i, share := range shares {
			if total += share; share < room[i] {
				open += share
			}
		}
		if left = need - total; left < 0 {
			open = total
		}
		if round == rounds || left == 0 || open == 0 {
			break
		}
		for i, share := range shares {
			if left < 0 || share < room[i] {
				shares[i] = min(scale(share, bb.Fixed(open), bb.Fixed(open+left)), room[i])
			}
		}
	}
	for i := range roster {
		if work := roster[i].Pitching; work != nil && work.ReliefBF > 0 {
			_, most := mostRelief(work, seasonGames)
			setReliefGames(&roster[i], min(scale(work.ReliefGames, bb.Fixed(work.ReliefBF), bb.Fixed(shares[i])), max(most, work.ReliefGames)))
			work.ReliefBF = max(shares[i], 1)
		}
	}
	return max(left, 0)
}

// setReliefGames keeps each of his roles' share of them. His saves and finishes can only fall.
func setReliefGames(m *schemas.Member, games int) {
	work := m.Pitching
	if games = max(games, min(work.ReliefGames, 1)); games == work.ReliefGames {
		return
	}
	if games < work.ReliefGames {
		work.Saves, work.Finishes = work.Saves*games/work.ReliefGames, work.Finishes*games/work.ReliefGames
	}
	roles := habits.GamesOf(m)
	roles = roles.WithRelief(games)
	work.ReliefGames, m.Roles = games, roles.Named()
}
