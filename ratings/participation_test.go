package ratings

import (
	"fmt"
	"testing"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestAbsencesAreLongGapsInASteadyJob(t *testing.T) {
	opening := bb.DateOf(2001, 4, 1)
	starts := map[bb.PlayerID]func(game int) bool{
		"iron": func(int) bool { return true },
		"hurt": func(game int) bool { return game < 40 || game >= 60 },
		"sub":  func(game int) bool { return game%20 == 0 },
		"late": func(game int) bool { return game >= 75 },
	}
	plan := &schemas.Plan{RealSchedule: true, Clubs: []schemas.Club{{ID: "A", Roster: []schemas.Member{{ID: "iron"}, {ID: "hurt"}, {ID: "sub"}, {ID: "late", First: opening + 75}}}}}
	for game := range 100 {
		g := schemas.Game{Date: opening + bb.Date(game), Away: "A", Home: "B"}
		for id, plays := range starts {
			if plays(game) {
				g.AwayLineup = append(g.AwayLineup, bb.Spot{Player: id})
			}
		}
		plan.Schedule = append(plan.Schedule, g)
	}
	a := participationOf(plan)
	for id, want := range map[bb.PlayerID]string{"iron": "0 false 1", "hurt": "0.2 false 1", "sub": "0.1 true 1", "late": "0 false 0.25"} {
		traits := a.traits(id, 100, 400)
		if got := fmt.Sprint(traits.Absences.Value, traits.Absences.Estimated, traits.Presence); got != want {
			t.Errorf("%s: absences, estimated and presence are %s, want %s", id, got, want)
		}
	}
}
