package compile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func role(player bb.PlayerID, value string) schemas.Ruling {
	return schemas.Ruling{Player: player, Override: schemas.Override{Rating: "role", Value: value}}
}

func TestOverridesChangeRoles(t *testing.T) {
	const rivera, wetteland, nelson, fox = "rivem002", "wettj001", "nelsj001", "fox-a001"
	set := testset.Draft(t, testset.Embedded(t, 1996), compile.Options{Rulings: []schemas.Ruling{role(nelson, "Long Relief"), role(rivera, "CLOSER"), role(fox, "pinch-runner")}})
	yankees := set.Targets.Plan.Clubs[slices.IndexFunc(set.Targets.Plan.Clubs, func(c schemas.Club) bool { return c.ID == "NYA" })]
	for _, m := range yankees.Roster {
		games := habits.GamesOf(&m)
		if m.ID == nelson && games[habits.Long] != m.Pitching.ReliefGames || m.ID == rivera && games.Relief() != m.Pitching.ReliefGames ||
			m.ID == wetteland && games[habits.Closing] > 0 || m.ID == fox && games[habits.PinchRunner] != games.Bench() {
			t.Errorf("%s has the roles %v", m.ID, m.Roles)
		}
	}
	card := slices.IndexFunc(set.Targets.Pitchers, func(p schemas.PitcherTarget) bool { return p.ID == rivera })
	if got := set.Workings.Pitchers[card].Overrides; !slices.Equal(got, []schemas.Override{{Rating: "Role", Value: "closing"}}) {
		t.Errorf("Rivera's card records %v", got)
	}
	saves, all := map[bb.PlayerID]int{}, 0
	err := engine.Play(t.Context(), set, engine.PlayOptions{Replays: 2, Box: true}, func(c *engine.Scorecard) error {
		for _, side := range c.Sides {
			for _, p := range side.Pitching {
				if side.Team == "NYA" && p.Decision == "S" {
					saves[p.ID], all = saves[p.ID]+1, all+1
				}
			}
		}
		return nil
	})
	if err != nil || 2*saves[rivera] <= all {
		t.Errorf("the saves are %v: %v", saves, err)
	}
}

func TestBadRolesAreRefused(t *testing.T) {
	season := testset.SmallSeason(1)
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = compile.Set(t.Context(), season, targets, compile.Options{Rulings: []schemas.Ruling{
		role("AAA-p9", "fireman"), role("AAA-b1", "closer"), role("AAA-p1", "long"), role("AAA-p10", "long"), role("AAA-p10", "closer")}})
	for _, want := range []string{`"fireman" is not a role; choose from: closing, early closing, set up`, "closing is a role for a pitcher's card", "has no games in relief", "an earlier override sets it to long"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
