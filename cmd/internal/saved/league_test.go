package saved

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// leagueOf1927 makes a team of each real club, with all its players.
func leagueOf1927(t *testing.T) league.Request {
	t.Helper()
	set, dir := testset.Draft(t, testset.Embedded(t, 1927), compile.Options{Game: schemas.Dynasty}), t.TempDir()
	text := "team,player\n"
	for _, p := range rosters.Index(set).All {
		text += fmt.Sprintf("%s,%s\n", p.Clubs[0], p.ID)
	}
	files := league.Request{Cards: filepath.Join(dir, "cards.json"), Rosters: filepath.Join(dir, "league.csv")}
	if err := (safefile.Saver{}).Write(files.Cards, set.Write); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(files.Rosters, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestALeaguesReplayIsItsSavedSeason(t *testing.T) {
	files := leagueOf1927(t)
	r, err := PlayLeague(t.Context(), files, "", league.ReplayOptions{Seed: 1, With: leagueRules}, task.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Standings) != 4 || len(r.Postseason) != 3 || r.Champion != r.Postseason[2].Teams[0] || !strings.HasSuffix(r.Postseason[0].Name, " playoff") {
		t.Fatalf("%+v", r.Postseason)
	}
	for _, series := range r.Postseason {
		first := series.Games[0]
		if series.Wins[0] != 4 || len(series.Games) != 4+series.Wins[1] {
			t.Errorf("%+v", series)
		}
		for n, g := range series.Games {
			if (g.Home == first.Home) != ("HHAAAHH"[n] == 'H') || g.Date-first.Date != []bb.Date{0, 1, 3, 4, 5, 7, 8}[n] {
				t.Errorf("%s, game %d: %v on %s", series.Name, n+1, g, g.Date)
			}
		}
	}

	path := filepath.Join(t.TempDir(), "league.db")
	if _, err := Start(Request{Cards: files.Cards, Rosters: files.Rosters, Output: path, Seed: 1}, task.Silent{}); err != nil {
		t.Fatal(err)
	}
	s, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, through := range []bb.Date{r.Games[len(r.Games)/2].Date, 0} {
		if _, err := s.Sim(t.Context(), SimOptions{Through: through}, task.Silent{}); err != nil {
			t.Fatal(err)
		}
	}
	if got := s.standings(); fmt.Sprint(got) != fmt.Sprint(r.Standings) {
		t.Errorf("the saved season ends\n%v\nand the replay\n%v", got, r.Standings)
	}
	for _, team := range s.Teams {
		games := slices.DeleteFunc(slices.Clone(s.regular()), func(g *store.Game) bool { return !g.Has(team.ID) })
		for series := range slices.Chunk(games, 3) {
			used := map[bb.PlayerID]bool{}
			for _, g := range series {
				side := g.Side(team.ID)
				for _, line := range slices.Concat(side.Batting, side.Pitching) {
					used[line.Player] = true
				}
			}
			if day := series[0].Date; len(used) > rosters.SeptemberPlayers || len(used) > rosters.ActivePlayers && day < bb.DateOf(1927, 9, 1) {
				t.Errorf("%s used %d men in the series of %s", team.ID, len(used), day)
			}
		}
	}
}
