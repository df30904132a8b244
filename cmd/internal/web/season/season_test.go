package season_test

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

const home = "/seasons/mine.db"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fields are a form's, and those with a slash in their names are files, as in "rosters/league.csv".
type fields map[string]string

func upload(server *webtest.Server, path string, form fields) webtest.Answer {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name, value := range form {
		if field, file, isFile := strings.Cut(name, "/"); isFile {
			must(io.WriteString(must(parts.CreateFormFile(field, file)), value))
		} else {
			must(0, parts.WriteField(name, value))
		}
	}
	must(0, parts.Close())
	return server.Read(http.Post(server.URL+path, parts.FormDataContentType(), &body))
}

func want(t *testing.T, got webtest.Answer, status int, words string) {
	t.Helper()
	if got.Status != status || !strings.Contains(html.UnescapeString(got.Body), words) {
		t.Errorf("%s answers %d, want %d and %q:\n%s", got.Path, got.Status, status, words, got.Body)
	}
}

func withSet(t *testing.T) *webtest.Server {
	server := webtest.Serve(t)
	server.AddSet("small", testset.Small(t, schemas.BoxSeat))
	return server
}

func withSeason(t *testing.T) *webtest.Server {
	server := withSet(t)
	want(t, upload(server, "/sets/small/season", fields{"name": "mine"}), http.StatusOK, "saved as mine.db")
	return server
}

func opened(t *testing.T, server *webtest.Server) *saved.Season {
	s := must(saved.Open(filepath.Join(server.Dir, "mine.db")))
	t.Cleanup(s.Close)
	return s
}

func TestStartRefusesBadInputAndLeavesNothing(t *testing.T) {
	server := withSet(t)
	must(0, os.WriteFile(filepath.Join(server.Dir, "taken.db"), []byte("mine"), 0o644))
	want(t, upload(server, "/sets/small/season", fields{"name": "taken"}), http.StatusConflict, "already has taken.db")
	want(t, upload(server, "/sets/none/season", fields{"name": "a"}), http.StatusNotFound, "no card set named none")
	for words, form := range map[string]fields{
		"a plain name":                    {"name": "../out"},
		"give the season a plain name":    {"name": " "},
		"not a name inside the folder":    {"name": `a\b`},
		"there is no team":                {"name": "a", "manage": "ZZZZZZ"},
		"is not a date":                   {"name": "a", "from": "June"},
		"is not a seed":                   {"name": "a", "seed": "-1"},
		"nonsense":                        {"name": "a", "with": "nonsense"},
		"needs its rosters":               {"name": "a", "kind": "drafted"},
		">league.csv: no row has the hea": {"name": "a", "kind": "drafted", "rosters/league.csv": "a,b\n1,2\n"},
	} {
		want(t, upload(server, "/sets/small/season", form), http.StatusBadRequest, words)
	}
	if entries := must(os.ReadDir(server.Dir)); len(entries) != 2 || string(must(os.ReadFile(filepath.Join(server.Dir, "taken.db")))) != "mine" {
		t.Errorf("the folder has %v", entries)
	}
}

func TestADraftedLeaguesNamesStayText(t *testing.T) {
	const team = "<b>Owls/1</b>"
	server, rosters := withSet(t), "team,player\n"
	for club, name := range map[string]string{"AAA": team, "BBB": "Herons"} {
		for n := 1; n <= 13; n++ {
			if rosters += fmt.Sprintf("%s,%s-b%d\n", name, club, n); n <= 10 {
				rosters += fmt.Sprintf("%s,%s-p%d\n", name, club, n)
			}
		}
	}
	schedule := fmt.Sprintf("date,away,home,away_runs,home_runs\n2001-04-01,Herons,%s,2,3\n2001-04-08,Herons,%[1]s,,\n2001-04-15,Herons,%[1]s,,\n", team)
	started := upload(server, "/sets/small/season", fields{"name": "mine", "kind": "drafted", "teams": "herons\r\n", "drafted-with": "use-limits",
		"rosters/league.csv": rosters, "schedule/games.csv": schedule})
	want(t, started, http.StatusOK, "note: games.csv: keeping the scores of 1 game")
	s := opened(t, server)
	if now := s.Overview(); !slices.Equal(s.Rules, []string{"use-limits"}) || now.GamesPlayed != 1 || len(now.Next) != 1 {
		t.Errorf("it starts as %+v", now)
	}
	want(t, server.Post(home+"/sim", url.Values{"state": {s.State()}, "to": {"day"}, "play-managed": {"on"}}), http.StatusOK, "Played 1 game.")
	for _, page := range []string{"", "/games", "/games?club=Herons", "/games/2", "/enter", "/leaders", "/status?club=" + url.QueryEscape(team), site.URL("clubs", team), "/players/AAA-b1"} {
		got := server.Get(home + page)
		if want(t, got, http.StatusOK, team); strings.Contains(got.Body, team) {
			t.Errorf("%s has the name as markup", page)
		}
	}
}

func TestAFormSentTwiceActsOnce(t *testing.T) {
	server := withSeason(t)
	twice := func(path string, form url.Values, played int) {
		t.Helper()
		form.Set("state", opened(t, server).State())
		var statuses [2]int
		var both sync.WaitGroup
		for i := range statuses {
			both.Go(func() { statuses[i] = server.Post(home+path, form).Status })
		}
		both.Wait()
		slices.Sort(statuses[:])
		if got := opened(t, server).Overview().GamesPlayed; statuses != [2]int{http.StatusOK, http.StatusConflict} || got != played {
			t.Errorf("%s answers %v and leaves %d games played, want %d", path, statuses, got, played)
		}
	}
	twice("/sim", url.Values{"to": {"day"}}, 2)
	third := must(opened(t, server).Schedule("")).Games[2]
	twice("/enter", url.Values{"game": {"3"}, "away": {string(third.Away)}, "home": {string(third.Home)}, "away_runs": {"2"}, "home_runs": {"1"}}, 3)
	twice("/undo", url.Values{}, 2)
	twice("/undo", url.Values{"day": {""}}, 0)
}

func TestADownloadedSheetIsEnteredOnce(t *testing.T) {
	server := withSeason(t)
	blank := server.Get(home + "/sheet?kind=scores&games=2&format=csv").Body
	want(t, upload(server, home+"/sheet", fields{"sheets/april.csv": blank}), http.StatusBadRequest, ">april.csv: no game in it has been filled in")
	filled := fields{"sheets/april.csv": strings.ReplaceAll(blank, ",,,,", ",5,3,,")}
	want(t, upload(server, home+"/sheet", filled), http.StatusOK, "Entered 2 games.")
	want(t, upload(server, home+"/sheet", filled), http.StatusOK, "game 2 already has this score")
	if race := opened(t, server).Race(); len(race.Days) != 2 || fmt.Sprint(race.Margins[must(opened(t, server).Schedule("")).Games[0].Away]) != "[0 1]" {
		t.Errorf("the race is %v", race)
	}
}

func TestBadRequestsAreRefusedWithAReason(t *testing.T) {
	server := withSeason(t)
	for path, words := range map[string]string{
		"/seasons/none.db": "no season named none.db", "/seasons/small": "not a saved season", home + "/games/0": "no game 0",
		home + "/clubs/ZZZZZZ": "there is no team", home + "/status?club=ZZZZZZ": "there is no team", home + "/players/Nobody": "Nobody",
	} {
		want(t, server.Get(path), http.StatusNotFound, words)
	}
	for path, words := range map[string]string{
		"/seasons/..%2Fmine.db": "not a name inside the folder", home + "/games?date=soon": "is not a date", home + "/enter?game=x": "not a whole number",
		home + "/sheet?games=41": "from 1 to 40", home + "/sheet?format=exe": "would not open as a spreadsheet",
	} {
		want(t, server.Get(path), http.StatusBadRequest, words)
	}
	s := opened(t, server)
	first := must(s.Schedule("")).Games[0]
	for _, c := range []struct{ path, form, words string }{
		{"/sim", "to=date", "choose the last day"},
		{"/sim", "to=date&through=1800-01-01", "before the season"},
		{"/undo", "", "nothing to undo"},
		{"/enter", "", "nothing has been filled in"},
		{"/enter", "away_runs=3", "only one team has a score"},
		{"/enter", "box=", "lacks some of its fields"},
		{"/enter", "box=&away-batting-player_id=x", "lacks some of its fields"},
	} {
		form := must(url.ParseQuery(fmt.Sprintf("%s&state=%s&game=1&away=%s&home=%s", c.form, s.State(), first.Away, first.Home)))
		want(t, server.Post(home+c.path, form), http.StatusBadRequest, c.words)
	}
}

func TestNoLinkLeadsASeasonOutOfTheFolder(t *testing.T) {
	server, outside := withSeason(t), t.TempDir()
	for _, name := range []string{"mine.db-wal", "mine-game-1.csv", "mine-tables"} {
		link := filepath.Join(server.Dir, name)
		if err := os.Symlink(filepath.Join(outside, name), link); err != nil {
			t.Skip(err)
		}
		want(t, server.Post(home+"/export", url.Values{"format": {"csv"}}), http.StatusBadRequest, "cannot use "+name)
		must(0, os.Remove(link))
	}
	if entries := must(os.ReadDir(outside)); len(entries) > 0 {
		t.Errorf("it wrote %v", entries)
	}
}
