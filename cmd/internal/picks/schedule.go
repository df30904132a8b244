package picks

import (
	"time"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A season is of games of nine innings, and runs for about this many days from April.
const innings, seasonDays = 9, 180

// balancedSchedule has every team meet every other equally often, in as near
// to a full season as that allows. It returns each team's number of games too.
func balancedSchedule(players *rosters.Players, dh bool) (fixtures []rosters.Fixture, games int) {
	clubs := players.Set.Targets.Plan.Clubs
	meetings := max(rosters.Share(era.FullSeason, 1, len(clubs)-1), 1)
	// In the circle method the last team stays still. If their number is odd, that place is a day off.
	last := len(clubs) + len(clubs)%2 - 1
	days := meetings * last
	for day := range days {
		// Each meeting starts one round later, so that a rotation does not keep step with its opponents.
		meeting := day / last
		round := (day + meeting) % last
		date := bb.DateOf(players.Year(), time.April, 1+day*max(seasonDays, days)/days)
		for pair := range (last + 1) / 2 {
			a, b := (round+pair)%last, (round+last-pair)%last
			if pair == 0 {
				b = last
			}
			if a, b = min(a, b), max(a, b); b == len(clubs) {
				continue
			}
			if (a+b+meeting)%2 == 0 {
				a, b = b, a
			}
			f := players.Fixture(clubs[a].ID, &clubs[b], date, dh)
			// Two games in three are at night, as in other built schedules.
			f.Night = day%3 != 0
			fixtures = append(fixtures, f)
		}
	}
	return fixtures, meetings * (len(clubs) - 1)
}
