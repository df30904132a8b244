package saved

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Race is the regular season so far, day by day.
type Race struct {
	// Days are the eve of the first game, and then each day that has one.
	Days []bb.Date
	// Margins has each club's wins less its losses at the end of each of the days.
	Margins map[bb.TeamID][]int
}

// Race has no days before a game is played.
func (s *Season) Race() Race {
	race, margin := Race{Margins: map[bb.TeamID][]int{}}, map[bb.TeamID]int{}
	endDay := func(day bb.Date) {
		race.Days = append(race.Days, day)
		for _, t := range s.Teams {
			race.Margins[t.ID] = append(race.Margins[t.ID], margin[t.ID])
		}
	}
	games := slices.DeleteFunc(slices.Clone(s.regular()), unplayed)
	slices.SortStableFunc(games, func(a, b *store.Game) int { return cmp.Compare(a.Date, b.Date) })
	for i, g := range games {
		if i == 0 {
			endDay(g.Date - 1)
		}
		for n, side := range g.Sides {
			margin[side.Team] += cmp.Compare(side.Runs, g.Sides[1-n].Runs)
		}
		if i == len(games)-1 || games[i+1].Date != g.Date {
			endDay(g.Date)
		}
	}
	return race
}
