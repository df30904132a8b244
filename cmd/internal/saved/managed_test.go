package saved

import (
	"strings"
	"testing"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestSitDownNamesTheGameThatHoldsTheComputerUp(t *testing.T) {
	s := opened(t, started(t, schemas.BoxSeat, Request{Manage: []string{"AAA"}}, func(set *schemas.CardSet) {
		// AAA plays only the first game, and the two idle clubs meet on later days.
		games := []schemas.Game{set.Targets.Plan.Schedule[0]}
		for _, g := range set.Targets.Plan.Schedule {
			if g.Away == "CCC" && g.Home == "DDD" && g.Date > games[0].Date {
				games = append(games, g)
			}
		}
		set.Targets.Plan.Schedule = games
	}))
	last := s.games[len(s.games)-1]
	if err := s.SitDown(t.Context(), last.Number, []bb.TeamID{last.Home()}, quiet); err == nil || !strings.Contains(err.Error(), "until game 1,") {
		t.Errorf("got %v", err)
	}
}
