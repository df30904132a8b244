package rosters

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func save(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rosters.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// rows gives a team every player of some clubs.
func rows(ps *Players, team string, clubs ...bb.TeamID) (text string) {
	for _, p := range ps.All {
		if len(p.Clubs) > 0 && slices.Contains(clubs, p.Clubs[0]) {
			text += fmt.Sprintf("%s,%s\n", team, p.ID)
		}
	}
	return text
}

func TestARealSeason(t *testing.T) {
	ps := Index(testset.Draft(t, testset.Embedded(t, 1927), compile.Options{}))
	t.Run("usual", func(t *testing.T) {
		u := ps.Usual(ps.Club("NYA"))
		nine := u.Lineups[bb.VsRight]
		got := fmt.Sprintln(u.DH, ps.Get(nine[0].Player).Name, nine[0].Position, ps.Get(nine[2].Player).Name, ps.Get(nine[3].Player).Name, nine[8].Position, ps.Get(u.Rotation[0]).Name)
		if want := "false Earle Combs CF Babe Ruth Lou Gehrig P Waite Hoyt\n"; got != want {
			t.Errorf("the Yankees are %s, want %s", got, want)
		}
		if closer := u.Bullpen[0]; closer.Role != habits.Closing || ps.Get(closer.ID).Name != "Wilcy Moore" {
			t.Errorf("their bullpen starts with %v", closer)
		}
	})
	t.Run("a club with no designated hitter keeps its eight and adds its best bat", func(t *testing.T) {
		mgr := ps.Manager(ps.Club("PHA"))
		eight, nine := mgr.Lineup(bb.VsRight, false, "")[:8], mgr.Lineup(bb.VsRight, true, "")
		for _, spot := range nine {
			if name := ps.Get(spot.Player).Name; !slices.Contains(eight, spot) && (spot.Position != bb.DH || name != "Eddie Collins") {
				t.Errorf("%s comes in at %s", name, spot.Position)
			}
		}
	})
	t.Run("weights", func(t *testing.T) {
		if average := ps.weights.Runs(ps.Set.Targets.League.Average); average < -100 || average > 100 {
			t.Errorf("the average plate appearance is worth %s", average)
		}
		// These are the ranges that published linear weights fall in.
		for outcome, span := range map[bb.Outcome][2]float64{bb.Walk: {.28, .40}, bb.Single: {.44, .54}, bb.HomeRun: {1.33, 1.48}, bb.InPlayOut: {-.33, -.24}} {
			if w := ps.weights[outcome].Float(); w < span[0] || w > span[1] {
				t.Errorf("a %s is worth %v", outcome, w)
			}
		}
	})
	t.Run("staged playing time keeps to the use limits", func(t *testing.T) {
		drafted, _, err := Load(ps.Set, save(t, "team,player\n"+rows(ps, "Herons", "NYA", "BOS")+rows(ps, "Owls", "PIT")))
		if err != nil {
			t.Fatal(err)
		}
		const games, replays = 50, 10
		ds := Index(drafted)
		var fixtures []Fixture
		for day := range games {
			fixtures = append(fixtures, ds.Fixture("Owls", ds.Club("Herons"), bb.DateOf(1927, 5, 1+day), false))
		}
		pa, starts := map[bb.PlayerID]int{}, map[bb.PlayerID]int{}
		err = engine.Play(t.Context(), ds.SetFor(drafted.Targets.Plan.Clubs, fixtures), engine.PlayOptions{Replays: replays, Box: true}, func(c *engine.Scorecard) error {
			starts[c.Sides[1].Pitching[0].ID]++
			for _, b := range c.Sides[1].Batting {
				pa[b.ID] += b.AB + b.BB + b.SH + b.HBP
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range ds.Club("Herons").Roster {
			p := ps.Get(m.ID)
			limit := ps.scaled(max(ps.LineupStarts(p).Times(ps.PAPerStart()).Round(), m.PA), games)
			// A good lineup turns over more often than the league's, and a man may run one start ahead.
			if got := pa[m.ID] / replays; p.Hits() && got > limit*5/4+8 || p.Name == "Babe Ruth" && got < limit*9/10 {
				t.Errorf("%s batted %d times, and his share is %d", p.Name, got, limit)
			}
			if m.Pitching != nil && starts[m.ID]/replays > ps.scaled(ps.PitchingStarts(p).Round(), games)+1 {
				t.Errorf("%s started %d times", p.Name, starts[m.ID]/replays)
			}
		}
	})
}

func TestADraftedTeamKeepsTheHabitsAndHasOneCloser(t *testing.T) {
	ps := Index(testset.Draft(t, testset.Embedded(t, 1996), compile.Options{}))
	drafted, _, err := Load(ps.Set, save(t, "team,player\n"+rows(ps, "Herons", "NYA", "ATL")+rows(ps, "Owls", "PIT")))
	if err != nil {
		t.Fatal(err)
	}
	ds := Index(drafted)
	var fixtures []Fixture
	for day := range 100 {
		fixtures = append(fixtures, ds.Fixture("Owls", ds.Club("Herons"), bb.DateOf(1996, 5, 1+day), false))
	}
	set := ds.SetFor(drafted.Targets.Plan.Clubs, fixtures)
	if plan, chipper := &set.Targets.Plan, Index(set).Get("jonec004"); plan.Habits == nil || plan.SameHand != ps.Set.Targets.Plan.SameHand || chipper.Bunts == nil || chipper.IntentionalWalks == nil {
		t.Error("the league's charts or a batter's habits are lost")
	}
	saves, all := map[string]int{}, 0
	err = engine.Play(t.Context(), set, engine.PlayOptions{Replays: 3, Box: true}, func(c *engine.Scorecard) error {
		for _, p := range c.Sides[1].Pitching {
			if p.Decision == "S" {
				saves[p.Name], all = saves[p.Name]+1, all+1
			}
		}
		return nil
	})
	if err != nil || 2*saves["John Wetteland"] <= all {
		t.Errorf("the saves are %v: %v", saves, err)
	}
}

func TestABenchRoleLastsInOtherGames(t *testing.T) {
	ps := Index(testset.Draft(t, testset.Embedded(t, 1996), compile.Options{}))
	yankees := *ps.Club("NYA")
	yankees.Roster = slices.Clone(yankees.Roster)
	fox := slices.IndexFunc(yankees.Roster, func(m schemas.Member) bool { return m.ID == "fox-a001" })
	yankees.Roster[fox].Roles = []schemas.RoleCount{{Role: "pinch_runner", Games: 60}}
	var fixtures []Fixture
	for day := range 60 {
		f := ps.Fixture("BOS", &yankees, bb.DateOf(1996, 5, 1+day), true)
		f.HomeLineup = ps.Manager(&yankees).Lineup(bb.VsRight, true, "")
		fixtures = append(fixtures, f)
	}
	roles := ps.SetFor([]schemas.Club{yankees, *ps.Club("BOS")}, fixtures).Targets.Plan.Clubs[0].Roster[fox].Roles
	if len(roles) != 1 || roles[0].Role != "pinch_runner" {
		t.Errorf("his roles are %v", roles)
	}
}

func TestLoad(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	ps := Index(set)
	herons := "team,player,franchise,contract\n" + rows(ps, "Herons", "AAA")
	drafted, _, err := Load(set, save(t, herons+"herons,,CCC\nHerons,Some Kid,,prospect\nTotal\n"))
	if err != nil {
		t.Fatal(err)
	}
	clubs := drafted.Targets.Plan.Clubs
	if err := drafted.Check().Err(); err != nil || len(clubs) != 2 || !clubs[1].StandIn || set.Targets.Plan.Clubs[0].ID != "AAA" {
		t.Fatalf("one team gives %d clubs and %v", len(clubs), err)
	}
	if clubs[0].Park != ps.Club("CCC").Park || Index(drafted).UsesDH("Herons") || clubs[0].Roster[0].PA != ps.Get(clubs[0].Roster[0].ID).PA {
		t.Errorf("the Herons lack their franchise's park and rules, or their real playing time")
	}
	for extra, want := range map[string]string{
		"Herons,Nobody Atall": "row 25, column player: Nobody Atall has no card",
		"Owls,AAA-b1":         "is also on row",
		"Owls,BBB-b1":         "Owls, with 1 on its roster, cannot take the field",
		",BBB-b1":             "has no team",
		"Herons,,ZZZ":         `there is no team "ZZZ"`,
		"Herons,BBB-b1,,loan": `"loan" is not a contract`,
	} {
		if _, _, err := Load(set, save(t, herons+extra)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", extra, err, want)
		}
	}
}

func TestTheBarestTeamsCanPlay(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	text := "team,player\nNine,AAA-p1\n"
	for i := 1; i <= 10; i++ {
		if text += fmt.Sprintf("Arms,BBB-p%d\n", i); i <= 8 {
			text += fmt.Sprintf("Nine,AAA-b%d\n", i)
		}
	}
	drafted, problems, err := Load(set, save(t, text))
	if err != nil || !slices.ContainsFunc(problems, func(p schemas.Problem) bool { return strings.Contains(p.Message, "Arms has nobody for C/") }) {
		t.Fatalf("got %v and %v", err, problems)
	}
	ds, played := Index(drafted), 0
	planned := ds.SetFor(drafted.Targets.Plan.Clubs, []Fixture{ds.Fixture("Arms", ds.Club("Nine"), bb.DateOf(2000, 12, 1), true)})
	if err := engine.Play(t.Context(), planned, engine.PlayOptions{Games: 20, Box: true}, func(*engine.Scorecard) error { played++; return nil }); err != nil || played != 20 {
		t.Errorf("played %d games: %v", played, err)
	}
}
