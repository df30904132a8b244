package newset_test

import (
	"context"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

const sent = "/new/uploads/2001-batting"

func contents(dir string) (names []string) {
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names[1:]
}

func TestARefusedUploadLeavesNothing(t *testing.T) {
	s := webtest.Serve(t)
	for words, files := range map[string][]file{
		"limit of 64 MB":   {{"small.csv", "x"}, {"large.csv", strings.Repeat("x", 64<<20+1)}},
		"cannot be a file": {{`..\out.csv`, "x"}},
		"rename the file":  {{"..", "x"}},
		"two of the files": {{"a.csv", "x"}, {"A.csv", "y"}},
	} {
		want(t, send(s, "/new", nil, files...), http.StatusBadRequest, words)
	}
	want(t, send(s, "/new/picks/sources", nil, file{".hidden", "x"}), http.StatusBadRequest, "rename the file")
	want(t, send(s, "/new", url.Values{"name": {strings.Repeat("x", 1<<20)}}), http.StatusBadRequest, "limit of 1 MB")
	if left := contents(s.Dir); len(left) > 0 {
		t.Errorf("the folder has %q", left)
	}
}

func TestNamesStayInside(t *testing.T) {
	s := webtest.Serve(t)
	outside := filepath.Dir(write(filepath.Join(t.TempDir(), "batting.csv"), league("h", "h")[0].text))
	up := must(filepath.Rel(filepath.Join(s.Dir, "uploads"), outside))
	files := league("h", "h")
	files[0].name = "../../" + files[0].name
	want(t, send(s, "/new", nil, files...), http.StatusOK, "4 teams")
	before := contents(s.Dir)

	for _, name := range []string{up, outside, ".."} {
		for _, field := range []string{"name", "context", "era-from", "built-in"} {
			if a := send(s, sent, url.Values{"make": {"set"}, field: {name}}); a.Status != http.StatusBadRequest {
				t.Errorf("%s=%s gave %d", field, name, a.Status)
			}
		}
		escaped := strings.ReplaceAll(url.PathEscape(name), ".", "%2E")
		for _, a := range []webtest.Answer{s.Get("/new/uploads/" + escaped), s.Get("/sets/" + escaped), send(s, "/new/uploads/"+escaped, nil, files...),
			s.Post("/sets/"+escaped+"/verify", nil), s.Post("/sets/"+escaped+"/pdf", nil), s.Post("/sets/"+escaped+"/tables", nil)} {
			want(t, a, http.StatusBadRequest, "not a name inside the folder")
		}
	}
	if after := contents(s.Dir); !slices.Equal(before, after) || len(contents(outside)) != 1 {
		t.Errorf("the folder has %q, and the one outside %q", after, contents(outside))
	}

	write(filepath.Join(s.Dir, "picks-sources.txt"), up+"\n")
	want(t, s.Get("/new/picks"), http.StatusOK, "Searching 1927, 1961, 1982, 1996, 2022.")
	if os.Symlink(filepath.Join(outside, "batting.csv"), filepath.Join(s.Dir, "uploads", "2001-batting", "link.csv")) == nil {
		want(t, s.Get(sent), http.StatusBadRequest, "only what is inside the folder")
	}
}

func TestAYearIsNeverAFolder(t *testing.T) {
	s := webtest.Serve(t)
	t.Chdir(filepath.Dir(write(filepath.Join(t.TempDir(), "1927"), "not a season")))
	send(s, "/new", nil, league("h", "h")...)
	want(t, s.Get(sent+"?context=1927&era=1927"), http.StatusOK, "4 teams")
}

func TestOptionsAreRefusedInTheForm(t *testing.T) {
	s := webtest.Serve(t)
	send(s, "/new", nil, league("h", "h")...)
	write(filepath.Join(s.Dir, "mine", "cards.json"), "mine")
	for _, c := range []struct{ field, value, words string }{
		{"replays", "many", "from 1 to 1,000,000"}, {"year", "96", "all four digits"}, {"era", "steroid", "is not an era"}, {"game", "chess", "is not a game"},
		{"paper", "a9", "a4"}, {"regress", "most", "talent"}, {"with-boxseat", "rain", "not an optional rule"}, {"name", "uploads", "cannot be a set"},
	} {
		want(t, send(s, sent, url.Values{"make": {"set"}, c.field: {c.value}}), http.StatusBadRequest, c.words)
	}
	want(t, send(s, sent, url.Values{"make": {"set"}, "name": {"mine"}}), http.StatusConflict, "such as mine-2")

	// The usual name moves aside too, but not for a second click.
	write(filepath.Join(s.Dir, "2001-boxseat", "cards.json"), "mine")
	form := url.Values{"make": {"set"}, "replays": {"1000000"}}
	job := send(s, sent, form)
	want(t, send(s, sent, form), http.StatusConflict, "2001-boxseat-2 is busy")
	want(t, finish(s, s.Post(job.Path+"/cancel", nil)), http.StatusOK, "Cancelled")
	if read(s, "mine/cards.json")+read(s, "2001-boxseat/cards.json") != "minemine" {
		t.Error("a set was replaced")
	}
}

func TestCorrections(t *testing.T) {
	s := webtest.Serve(t)
	const page, saved = "/new/uploads/club", "uploads/club/columns.toml"
	a := send(s, "/new", nil, file{"club.csv", "Our season\nWho,Turns,Knocks,<i>\nAl Vask,40,12,3\nBo Korr,30,9,1\n"}, file{"notes.txt", "Bring the bats"})
	want(t, a, http.StatusOK, "no table of statistics was found", "If row 2 has its headers", "Al Vask", "&lt;i&gt;")

	form := url.Values{"corrected": {"club.csv"}, "column-Who": {"name"}, "column-Turns": {"ab"}, "column-Knocks": {"", "h"}, "skip": {"notes.txt"}}
	want(t, send(s, page, form), http.StatusOK, "batting, 2 rows", "--context")
	want(t, send(s, page, url.Values{"corrected": {"club.csv"}, "kind": {"ignore"}, "column-Who": {""}}), http.StatusOK, "left out, 2 rows")
	if got := read(s, saved); strings.Contains(got, "Who") || !strings.Contains(got, "Knocks = 'h'") {
		t.Errorf("after one was undone, the corrections are %q", got)
	}

	write(filepath.Join(s.Dir, saved), "# Mine\n[columns]\nturns = 'ab'\n")
	want(t, send(s, page, form), http.StatusOK, "columns.toml.bak", "batting, 2 rows")
}

func TestPublishedTableBesideAYear(t *testing.T) {
	s := webtest.Serve(t)
	year := url.Values{"built-in": {"1927"}}
	want(t, send(s, "/new", year, file{"speed.csv", "Name,sprint_speed\nBabe Ruth,26.5\n"}), http.StatusOK, "1927, as it was read", "published measures, 1 row")
	year["corrected"], year["kind"] = []string{"speed.csv"}, []string{"ignore"}
	want(t, send(s, "/new/uploads/speed", year), http.StatusOK, "This table is left out")
}

func TestVerdictOfTheCommands(t *testing.T) {
	s := webtest.Serve(t)
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.BoxSeat})
	dir := s.AddSet("set", set)
	write(filepath.Join(s.Dir, "one.json"), read(s, "set/cards.json"))
	opts := pipeline.VerifyOptions{Options: engine.Options{Replays: 3, Seed: 7, Tactics: schemas.NativeTactics}}
	for page, cards := range map[string]string{"/sets/set": dir, "/sets/one.json": filepath.Join(s.Dir, "one.json")} {
		want(t, s.Get(page), http.StatusOK, "have not been verified", "has no PDF yet")
		v := must(pipeline.Verify(context.Background(), cards, []string{"home-field"}, opts, "", task.Silent{}))
		want(t, s.Get(page), http.StatusOK, "3 replays of the season, seed 7, with home-field", map[bool]string{true: ">Pass<", false: ">Fail<"}[v.Passed])
	}
	want(t, finish(s, s.Post("/sets/one.json/pdf", url.Values{"team": {"AAA"}})), http.StatusOK, "/files/one-files/cards-AAA.pdf")
	want(t, finish(s, s.Post("/sets/set/pdf", url.Values{"team": {"../../x"}})), http.StatusOK, "--team")

	write(filepath.Join(dir, "cards.json"), read(s, "set/cards.json")+"\n")
	must(0, os.Chtimes(filepath.Join(dir, "teams.parquet"), time.Time{}, time.Unix(1e9, 0)))
	want(t, s.Get("/sets/set"), http.StatusOK, "The cards have changed since", "older than the cards")

	checks := read(s, "set/checks.parquet")
	for _, damaged := range []string{"", checks[:len(checks)/2], checks[:20] + strings.Repeat("x", 200) + checks[220:]} {
		write(filepath.Join(dir, "checks.parquet"), damaged)
		want(t, s.Get("/sets/set"), http.StatusOK, "set/checks.parquet is damaged")
	}
}

func TestPicksKeepTheUsersSheet(t *testing.T) {
	s := webtest.Serve(t)
	send(s, "/new/picks/sources", nil, league("h", "h")...)
	want(t, s.Post("/new/picks", nil), http.StatusBadRequest, "nobody is picked")
	write(filepath.Join(s.Dir, "picks.csv"), "My league\nSeason;Name;Why\nsoon;Nobody;a typo\n2001;AAA-b1;my favourite\n")
	pick := url.Values{"team": {"=Aces"}, "year": {"2001"}, "club": {"BBB"}}
	want(t, s.Post("/new/picks/add", pick), http.StatusOK, "picks.csv.bak")
	s.Post("/new/picks/add", pick)
	s.Post("/new/picks/remove", url.Values{"year": {"soon"}, "player": {"Nobody"}})
	want(t, s.Post("/new/picks/add", url.Values{"year": {"1975"}, "club": {"CIN"}}), http.StatusBadRequest, "no source has 1975")
	want(t, s.Post("/new/picks/add", url.Values{"year": {"2001"}, "last": {"1999"}, "player": {"AAA-b1"}}), http.StatusBadRequest, "is not a year")
	if got, want := read(s, "picks.csv"), "My league\nSeason,Name,Why,team,club\n2001,AAA-b1,my favourite,,\n2001,,,'=Aces,BBB\n"; got != want {
		t.Errorf("picks.csv is %q, want %q", got, want)
	}
}
