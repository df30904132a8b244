package saved

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func enterBoxes(t *testing.T, path string, games ...*store.Game) error {
	var forms []typed.Form
	for _, g := range games {
		forms = append(forms, typed.Form{Number: g.Number, Game: &g.Game})
	}
	file := filepath.Join(t.TempDir(), "box.csv")
	must(0, sheet.Write(safefile.Saver{}, file, "", typed.BoxRows(forms)))
	_, err := sitting(path, func(s *Season) (*Change, error) { return s.Enter(Results{Sheets: []string{file}}, quiet) })
	return err
}

// typable is a game less what a sheet has no column for.
func typable(g *store.Game) string {
	for i := range g.Sides {
		side := &g.Sides[i]
		side.ByInning = nil
		for _, lines := range [][]boxscore.Line{side.Batting, side.Pitching} {
			for n := range lines {
				lines[n].Role, lines[n].Counts[boxscore.InningsCaught] = "", bb.Count{}
			}
		}
	}
	return string(must(json.Marshal(g.Game)))
}

func TestTheEnginesBoxScoresBalanceAndReadBack(t *testing.T) {
	rolled := started(t, schemas.Dynasty, Request{With: []string{injuriesRule}}, func(set *schemas.CardSet) {
		set.Rules.ExtraInningRunner = true
		set.Targets.Plan.Schedule[3].HomeBatsFirst = true
	})
	entered := copyOf(t, rolled)
	sim(t, rolled, SimOptions{})
	games := gamesOf(rolled)
	if err := enterBoxes(t, entered, games...); err != nil {
		t.Fatal(err)
	}
	for i, g := range gamesOf(entered) {
		if got, want := typable(g), typable(games[i]); got != want || g.PlayedBy != store.Typed {
			t.Fatalf("game %d is entered as\n%s\nand was played as\n%s", g.Number, got, want)
		}
	}
}

func TestAGamesNumberSettlesADateThatASpreadsheetRewrote(t *testing.T) {
	fresh := started(t, schemas.BoxSeat, Request{}, func(set *schemas.CardSet) {
		for i := range set.Targets.Plan.Schedule {
			set.Targets.Plan.Schedule[i].Date = bb.DateOf(1996, 6, 1) + bb.Date(i)
		}
	})
	first := gamesOf(fresh)[0]
	for cells, entered := range map[string]bool{"1,6/1/1996": true, "1,01/06/96": true, "1.0,6/1/1996": true, ",6/1/1996": false, "1,6/2/1996": false} {
		path, file := copyOf(t, fresh), filepath.Join(t.TempDir(), "scores.csv")
		must(0, os.WriteFile(file, fmt.Appendf(nil, "game_number,date,away,home,away_runs,home_runs\n%s,%s,%s,5,4\n", cells, first.Away(), first.Home()), 0o644))
		_, err := sitting(path, func(s *Season) (*Change, error) { return s.Enter(Results{Sheets: []string{file}}, quiet) })
		if gamesOf(path)[0].Played() != entered || !entered && !strings.Contains(fmt.Sprint(err), "the day or the month first") {
			t.Errorf("%s gives %v", cells, err)
		}
	}
}

func TestABoxScoreThatDoesNotBalanceIsRefused(t *testing.T) {
	empty := started(t, schemas.BoxSeat, Request{})
	rolled := copyOf(t, empty)
	sim(t, rolled, SimOptions{Through: gamesOf(empty)[1].Date})
	for want, spoil := range map[string]func(away, home *boxscore.Side){
		"but only ab":             func(away, _ *boxscore.Side) { away.Batting[0].Counts.Add(boxscore.H, 9) },
		"but only r":              func(away, _ *boxscore.Side) { away.Pitching[0].Counts.Add(boxscore.ER, 30) },
		"have r":                  func(away, _ *boxscore.Side) { away.Batting[0].Counts.Add(boxscore.R, 1) },
		"have bf":                 func(_, home *boxscore.Side) { home.Pitching[0].Counts.Add(boxscore.BF, 1) },
		"has rbi":                 func(away, _ *boxscore.Side) { away.Batting[0].Counts.Add(boxscore.RBI, 30) },
		"not a whole game":        func(_, home *boxscore.Side) { home.Pitching[0].Counts.Add(boxscore.Outs, 1) },
		"outs and those of":       func(away, _ *boxscore.Side) { away.Pitching[0].Counts.Add(boxscore.Outs, 3) },
		"no batting order allows": func(away, _ *boxscore.Side) { away.Batting[0].Counts.Add(boxscore.AB, 2) },
		"nobody bats in place 1": func(away, _ *boxscore.Side) {
			away.Batting = slices.DeleteFunc(away.Batting, func(l boxscore.Line) bool { return l.Order == 1 })
		},
		"already has such a line": func(away, _ *boxscore.Side) {
			away.Batting[1].Player, away.Batting[1].Name = away.Batting[0].Player, away.Batting[0].Name
		},
		"has no pitcher's card": func(away, _ *boxscore.Side) {
			away.Pitching[0].Player, away.Pitching[0].Name = away.Batting[0].Player, away.Batting[0].Name
		},
		"in a game that ended": func(away, home *boxscore.Side) {
			away.Pitching[0].Counts.Add(boxscore.W, 1)
			home.Pitching[0].Counts.Add(boxscore.W, 1)
		},
		"on base": func(away, home *boxscore.Side) {
			away.Pitching[0].Counts.Add(boxscore.Outs, 60)
			home.Pitching[0].Counts.Add(boxscore.Outs, 60)
		},
	} {
		games := gamesOf(rolled)[:2]
		spoil(&games[1].Sides[boxscore.Away], &games[1].Sides[boxscore.Home])
		if err := enterBoxes(t, empty, games...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if gamesOf(empty)[0].Played() {
		t.Error("the good game of a refused sheet was saved")
	}
}

func TestATradedManPlaysForOneClubAtATime(t *testing.T) {
	const traded bb.PlayerID = "AAA-p10"
	var day bb.Date
	path := started(t, schemas.BoxSeat, Request{}, func(set *schemas.CardSet) {
		plan := &set.Targets.Plan
		first, last := plan.Schedule[0].Date, plan.Schedule[len(plan.Schedule)-1].Date
		day = (first + last) / 2
		plan.Clubs[0].Roster, plan.Clubs[1].Roster = slices.Clone(plan.Clubs[0].Roster), slices.Clone(plan.Clubs[1].Roster)
		old := &plan.Clubs[0].Roster[slices.IndexFunc(plan.Clubs[0].Roster, func(m schemas.Member) bool { return m.ID == traded })]
		moved := *old
		old.First, old.Last, moved.First, moved.Last = first, day, day+1, last
		plan.Clubs[1].Roster = append(plan.Clubs[1].Roster, moved)
	})
	sim(t, path, SimOptions{})
	for _, g := range gamesOf(path) {
		for _, side := range g.Sides {
			if slices.ContainsFunc(side.Pitching, func(l boxscore.Line) bool { return l.Player == traded }) && (side.Team == "AAA") != (g.Date <= day) {
				t.Errorf("he pitched for %s on %s, and was traded after %s", side.Team, g.Date, day)
			}
		}
	}
	if p := must(opened(t, path).Player(string(traded))); len(p.Pitching) != 2 {
		t.Errorf("his lines are %+v", p.Pitching)
	}
}
