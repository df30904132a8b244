package rosters

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestRosterMoves(t *testing.T) {
	ps := Index(testset.Draft(t, testset.SmallSeason(1), compile.Options{}))
	// The Herons have 25, and two pitchers in the minors. Every man of DDD is a scrub.
	text := "team,player,contract\n" + rows(ps, "Herons", "AAA") + "Herons,BBB-p1\nHerons,BBB-p2\nHerons,BBB-p3,minor\nHerons,BBB-p4,minor\n" + rows(ps, "Owls", "CCC")
	drafted, _, err := Load(ps.Set, save(t, text))
	if err != nil {
		t.Fatal(err)
	}
	ps.AddScrubs(drafted, slices.DeleteFunc(slices.Clone(ps.All), func(p *Player) bool { return !strings.HasPrefix(string(p.ID), "DDD") }))
	ds := Index(drafted)
	// Each weekend has a series, and the seventh is September's first.
	weekend := func(n int) bb.Date { return bb.DateOf(2000, time.July, 21) + bb.Date(7*n) }
	var fixtures []Fixture
	for game := range 7 * 3 {
		fixtures = append(fixtures, ds.Fixture("Owls", ds.Club("Herons"), weekend(game/3)+bb.Date(game%3), true))
	}
	set := ds.SetFor(drafted.Targets.Plan.Clubs, fixtures)
	if err := set.Check().Err(); err != nil {
		t.Fatal(err)
	}
	for _, g := range set.Targets.Plan.Schedule[:18] {
		if g.HomePitcher == "BBB-p3" || strings.Contains(fmt.Sprint(g.HomeLineup, g.HomePitcher), "DDD") {
			t.Fatalf("a reserve is to start on %s", g.Date)
		}
	}
	injuries := map[bb.PlayerID][2]bb.Date{
		// The first misses one series, and the second two.
		"AAA-b2": {weekend(0) + 3, weekend(2)}, "AAA-b1": {weekend(0) + 3, weekend(3)}, "AAA-p1": {weekend(3) + 1, weekend(5)},
	}
	active := NewActive(set, false)
	for game, g := range set.Targets.Plan.Schedule {
		today := active.For(game, func(_ bb.TeamID, id bb.PlayerID) availability.Player {
			if hurt := injuries[id]; g.Date >= hurt[0] && g.Date < hurt[1] {
				return availability.Player{Out: true, BackOn: hurt[1]}
			}
			return availability.Player{Resting: strings.HasPrefix(string(id), "BBB") && g.Date == weekend(5)}
		})
		playing := 0
		for _, m := range ds.Club("Herons").Roster {
			if !today("Herons", m.ID).Out {
				playing++
			}
		}
		if limit := map[bool]int{false: 25, true: 27}[g.Date.Month() == time.September]; playing > limit || len(active.rosters["Herons"]) != limit {
			t.Errorf("on %s the Herons have %d who can play, and %d active", g.Date, playing, len(active.rosters["Herons"]))
		}
	}
	var got []string
	for _, m := range active.Moves {
		got = append(got, fmt.Sprintf("%d %s %s", int(m.Date-weekend(0))/7, m.What, m.Player))
	}
	want := []string{
		"1 deactivates AAA-b1", "1 deactivates AAA-b2", "1 calls up BBB-p3", "1 signs the scrub DDD-b1",
		"2 activates AAA-b2", "2 sends down BBB-p3",
		"3 activates AAA-b1", "3 releases the scrub DDD-b1",
		"4 deactivates AAA-p1", "4 calls up BBB-p3",
		// He needs rest in the next series, so the man whom he replaced waits for September.
		"6 activates AAA-p1", "6 calls up BBB-p4",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the moves are\n%s", strings.Join(got, "\n"))
	}
}

func TestATeamOfTooManyKeepsItsBusiest25(t *testing.T) {
	ps := Index(testset.Draft(t, testset.SmallSeason(1), compile.Options{}))
	drafted, _, err := Load(ps.Set, save(t, "team,player\n"+rows(ps, "Herons", "AAA", "BBB")))
	if err != nil {
		t.Fatal(err)
	}
	active := slices.DeleteFunc(drafted.Targets.Plan.Clubs[0].Roster, func(m schemas.Member) bool { return m.Reserve != "" })
	if pitchers := len(slices.DeleteFunc(slices.Clone(active), func(m schemas.Member) bool { return m.Pitching == nil })); len(active) != 25 || pitchers < 10 || len(ps.gaps(active)) > 0 {
		t.Errorf("%d are active, with %d pitchers and nobody for %v", len(active), pitchers, ps.gaps(active))
	}
}
