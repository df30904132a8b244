package cards_test

import (
	"bytes"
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
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const markup = `<img src=x onerror=alert(1)>`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(text)
}

// smallSeason has two clubs and few games, which are quick to fit. Its first batter is named in markup.
func smallSeason() *schemas.Season {
	season := testset.SmallSeason(1)
	other := func(id string) bool { return id >= "CCC" }
	season.Teams = season.Teams[:2]
	for i := range season.Teams {
		season.Teams[i].G = bb.Known(20)
	}
	season.Players = slices.DeleteFunc(season.Players, func(p schemas.Player) bool { return other(string(p.ID)) })
	season.Batting = slices.DeleteFunc(season.Batting, func(l schemas.BattingLine) bool { return other(string(l.Team)) })
	season.Pitching = slices.DeleteFunc(season.Pitching, func(l schemas.PitchingLine) bool { return other(string(l.Team)) })
	season.Players[0].Name, season.Batting[0].Name, season.Teams[1].Name = markup, markup, "New York Yankees"
	return season
}

func writeSeason(t *testing.T, dir string) string {
	files, err := ingest.EncodeFolder(smallSeason())
	check(t, err)
	for name, content := range files {
		write(t, filepath.Join(dir, name), string(content))
	}
	return dir
}

// build makes the set "small" as the command does, and returns its folder.
func build(t *testing.T, s *webtest.Server, opts pipeline.CompileOptions) string {
	dir := filepath.Join(s.Dir, "small")
	_, err := pipeline.Build(t.Context(), pipeline.BuildOptions{Compile: opts, Paper: pipeline.PaperOptions{Size: "letter"},
		Verify: pipeline.VerifyOptions{Options: engine.Options{Replays: 1, Tactics: schemas.NativeTactics}}}, dir, task.Silent{})
	check(t, err)
	return dir
}

// finish waits for any job that a form has started.
func finish(s *webtest.Server, a webtest.Answer) webtest.Answer {
	for strings.Contains(a.Body, "<progress") {
		time.Sleep(20 * time.Millisecond)
		a = s.Get(a.Path)
	}
	return a
}

func want(t *testing.T, a webtest.Answer, status int, words string) {
	t.Helper()
	if _, page, _ := strings.Cut(a.Body, "<main"); a.Status != status || !strings.Contains(page, words) {
		t.Fatalf("%s gave %d, want %d and %q:\n%.2000s", a.Path, a.Status, status, words, page)
	}
}

func change(do, rating, value string) url.Values {
	return url.Values{"do": {do}, "rating": {rating}, "value": {value}, "seen": {value}, "reason": {"House rule"}}
}

var quickRefit = url.Values{"replays": {"1"}}

func TestARefitIsWhatTheCommandCompiles(t *testing.T) {
	s := webtest.Serve(t)
	kit, err := compile.StandardKit(schemas.Dynasty)
	check(t, err)
	var kitFile bytes.Buffer
	check(t, schemas.WriteKit(&kitFile, kit))
	// None of these inputs is in the served folder.
	elsewhere := t.TempDir()
	opts := pipeline.CompileOptions{Source: pipeline.Source{Paths: []string{writeSeason(t, filepath.Join(elsewhere, "season"))}},
		Game: schemas.Dynasty, Regress: schemas.RegressTalent, With: []string{"injuries"}, Without: []string{"weather"}, Era: pipeline.EraOptions{Name: "neutral"},
		Kit:       write(t, filepath.Join(elsewhere, "kit.json"), strings.Replace(kitFile.String(), `"name": "`, `"name": "Our own `, 1)),
		Overrides: write(t, filepath.Join(elsewhere, "old.csv"), "player,rating,value,reason\nAAA batter 2,power,f,Earlier\nAAA-p7,role,closer,\nNobody,Use,1,\nBBB-p1,hold steal,-2,House rule\n")}
	dir := build(t, s, opts)
	before := read(t, dir, task.CardsName)

	const card, refit = "/sets/small/changes/pitcher-BBB-p1", "/sets/small/changes/refit"
	want(t, s.Post(refit, quickRefit), http.StatusConflict, "already have every override")
	want(t, s.Post(card, change("take-back", "Hold steal", "")), http.StatusOK, "lack 1 change")
	want(t, finish(s, s.Post(refit, quickRefit)), http.StatusOK, "1 card changed since before refit 1")

	unseen := change("save", "Hold steal", "-2")
	unseen.Set("seen", "-1")
	want(t, s.Post(card, unseen), http.StatusOK, "Safe steals in 100 tries, against him")
	want(t, s.Post(refit, quickRefit), http.StatusConflict, "already have every override")
	want(t, s.Post(card, change("save", "Hold steal", "-2")), http.StatusOK, "lack 1 change")
	want(t, finish(s, s.Post(refit, quickRefit)), http.StatusOK, "1 card changed since before refit 2")
	if read(t, dir, task.CardsName) != before || read(t, dir, pipeline.EarlierName(1)) != before {
		t.Error("with the same overrides the set is not the one that was built, or the earlier one was not kept")
	}

	// A season that was corrected since gives another set.
	s.Restart()
	players := filepath.Join(dir, "season", "players.csv")
	write(t, players, strings.ReplaceAll(read(t, players), ",L,", ",R,"))
	want(t, finish(s, s.Post(card, change("try", "Jam", "yes"))), http.StatusOK, "a refit would change more than the overrides do")
}

func TestRefusals(t *testing.T) {
	s, set := webtest.Serve(t), testset.Draft(t, smallSeason(), compile.Options{})
	dir := s.AddSet("bare", set)
	write(t, filepath.Join(s.Dir, "one.json"), read(t, dir, task.CardsName))
	for _, name := range []string{"edited", "outside"} {
		writeSeason(t, filepath.Join(s.AddSet(name, set), "season"))
	}
	write(t, filepath.Join(s.Dir, "edited", task.CardsName), strings.Replace(read(t, dir, task.CardsName), `"sbf": 4`, `"sbf": 3`, 1))
	write(t, filepath.Join(s.Dir, "outside", "recipe.json"), `{"context": "../../league.csv"}`)
	for name, reason := range map[string]string{"bare": "no season folder", "one.json": "no season folder", "edited": "undo the hand edits to 1 card", "outside": "outside this folder"} {
		for _, page := range []string{"/cards/batter-AAA-b1", "/changes"} {
			want(t, s.Get("/sets/"+name+page), http.StatusOK, reason)
		}
		want(t, s.Post("/sets/"+name+"/changes/batter-AAA-b1", change("save", "SBR", "1")), http.StatusBadRequest, reason)
		want(t, s.Post("/sets/"+name+"/changes/refit", quickRefit), http.StatusBadRequest, reason)
	}
	for path, words := range map[string]string{
		"/sets/none/cards":                                          "no card set named none",
		"/sets/bare/cards/batter-nobody":                            "no card named batter-nobody",
		"/sets/bare/cards/batter-AAA-b1/front.png?part=-1":          "no such picture",
		"/sets/bare/cards/batter-AAA-b1/front.png?since=../../bare": "no cards from before",
	} {
		want(t, s.Get(path), http.StatusNotFound, words)
	}
	want(t, s.Get("/sets/..%2Fbare/cards"), http.StatusBadRequest, "not a name inside the folder")
	want(t, s.Get("/sets/bare/changes/batter-AAA-b1?rating=Luck"), http.StatusBadRequest, "choose from: Type, Range at CF")
	for _, page := range []string{"cards", "cards/batter-AAA-b1", "changes/batter-AAA-b1?rating=SBR&reason=" + url.QueryEscape(`">`+markup)} {
		if a := s.Get("/sets/bare/" + page); a.Status != http.StatusOK || strings.Contains(a.Body, markup) {
			t.Errorf("%s gave %d, or holds a name as markup", page, a.Status)
		}
	}
}
