package rosters

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Series groups a schedule's games, by their indexes, into runs between the same
// two clubs in one park. The games of a series are at most a day off apart.
func Series(schedule []schemas.Game) (all [][]int) {
	const longest, mostDaysApart = 4, 2
	latest := map[bb.TeamID]int{}
	for i, g := range schedule {
		if n, begun := latest[g.Home]; begun && n == latest[g.Away] {
			if last := schedule[all[n][len(all[n])-1]]; last.Home == g.Home && last.Away == g.Away && g.Date-last.Date <= mostDaysApart && len(all[n]) < longest {
				all[n] = append(all[n], i)
				continue
			}
		}
		latest[g.Away], latest[g.Home], all = len(all), len(all), append(all, []int{i})
	}
	return all
}
