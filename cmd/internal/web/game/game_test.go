package game_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/webtest"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const hostileName = `<img src=x onerror=alert(1)> "Lefty"`

// serve has a set named "small", in which every club's first batter has a hostile name.
func serve(t *testing.T, game schemas.GameName) *webtest.Server {
	season := testset.SmallSeason(1)
	for i := range season.Players {
		if p := &season.Players[i]; strings.HasSuffix(string(p.ID), "-b1") {
			p.Name = hostileName
		}
	}
	s := webtest.Serve(t)
	s.AddSet("small", testset.Draft(t, season, compile.Options{Game: game}))
	return s
}

func startSeason(s *webtest.Server, with ...string) string {
	path := filepath.Join(s.Dir, "season.db")
	must(saved.Start(saved.Request{Cards: filepath.Join(s.Dir, "small"), Output: path, Manage: []string{"AAA"}, With: with, Seed: 1}, task.Silent{}))
	return path
}

func inSeason[T any](path string, use func(*saved.Season) (T, error)) (T, error) {
	s := must(saved.Open(path))
	defer s.Close()
	return use(s)
}

// client plays through plain forms, as a browser without scripts would.
type client struct {
	*testing.T
	server *webtest.Server
	page   webtest.Answer
}

var (
	turnField   = regexp.MustCompile(`name="turn" value="(\d+)"`)
	chosenField = regexp.MustCompile(`(?s)<select name="((?:pitcher|player|position)-[\d-]+)".*?<option(?: value="([^"]*)")? selected>([^<]*)`)
)

func (c *client) form(fields ...string) url.Values {
	form := url.Values{"turn": {turnField.FindStringSubmatch(c.page.Body)[1]}}
	for _, field := range chosenField.FindAllStringSubmatch(c.page.Body, -1) {
		if form.Set(field[1], field[2]); strings.HasPrefix(field[1], "position") {
			form.Set(field[1], field[3])
		}
	}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return form
}

func (c *client) post(path string, form url.Values) {
	c.Helper()
	if c.page = c.server.Post(path, form); c.page.Status != http.StatusOK {
		c.Fatalf("%s refuses %v: %s", path, form, c.page.Body)
	}
}

func (c *client) do(what string, fields ...string) {
	c.Helper()
	c.post(c.page.Path, c.form(append(fields, "do", what)...))
}

func (c *client) wantRefusal(path string, form url.Values, words string) {
	c.Helper()
	if answer := c.server.Post(path, form); answer.Status/100 != 4 || !strings.Contains(answer.Body, words) {
		c.Errorf("%s answers %v with status %d and not %q:\n%s", path, form, answer.Status, words, answer.Body)
	}
}

func exhibitionForm(fields ...string) url.Values {
	form := url.Values{"away": {"CCC"}, "home": {"DDD"}, "away-manager": {"person"}, "seed": {"5"}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return form
}

func exhibition(t *testing.T, s *webtest.Server) *client {
	c := &client{T: t, server: s}
	c.post("/sets/small/play", exhibitionForm())
	c.do("play-ball")
	return c
}

func TestAnExhibitionHandedOverIsTheCommandsGame(t *testing.T) {
	for _, game := range schemas.Games() {
		s := serve(t, game)
		matchup := must(play.Open(t.Context(), play.Files{Cards: filepath.Join(s.Dir, "small")}, play.Request{Team: "CCC"}, play.Request{Team: "DDD"}, play.Conditions{Seed: 5}, task.Silent{}))
		want := must(matchup.Play(t.Context(), 1, 5, false)).Games[0]

		c := exhibition(t, s)
		// The game has its own cards.
		must(0, os.RemoveAll(filepath.Join(s.Dir, "small")))
		s.Restart()
		c.do("hand-over", "span", "game")
		if final := fmt.Sprintf("Final: CCC %d, DDD %d", want.Sides[0].Runs, want.Sides[1].Runs); !strings.Contains(s.Get("/").Body, final) {
			t.Errorf("the first page lacks %q", final)
		}
		if got := strings.Count(c.page.Body[strings.Index(c.page.Body, `id="play-by-play"`):], "<li"); got != len(want.Plays) {
			t.Errorf("%s has %d lines of play-by-play, and the command %d", game, got, len(want.Plays))
		}
	}
}

func TestTheFirstPageStartsWithTheGamePlayedLast(t *testing.T) {
	s := serve(t, schemas.BoxSeat)
	for range 2 {
		s.Post("/sets/small/play", exhibitionForm())
	}
	must(0, os.Chtimes(filepath.Join(s.Dir, "games", "exhibition", play.ExhibitionName), time.Time{}, time.Unix(1, 0)))
	if got := regexp.MustCompile(`/games/[^"]+`).FindAllString(s.Get("/").Body, -1); !slices.Equal(got, []string{"/games/exhibition-2", "/games/exhibition"}) {
		t.Errorf("the games are %v", got)
	}
}

func TestOneTurnIsTakenOnce(t *testing.T) {
	c := exhibition(t, serve(t, schemas.BoxSeat))
	form := c.form("do", "swing")
	var statuses [8]int
	var sending sync.WaitGroup
	for i := range statuses {
		sending.Go(func() { statuses[i] = c.server.Post(c.page.Path, form).Status })
	}
	sending.Wait()
	if got := fmt.Sprint(statuses); strings.Count(got, "200") != 1 || strings.Count(got, "409") != len(statuses)-1 {
		t.Errorf("the same swing is answered with %s", got)
	}
	// Undoing comes back to the same batter, but not to the same turn.
	c.page = c.server.Get(c.page.Path)
	c.do("undo")
	c.wantRefusal(c.page.Path, form, "had moved on")
}

func TestBadFormsAreRefusedAndChangeNothing(t *testing.T) {
	s := serve(t, schemas.BoxSeat)
	c := exhibition(t, s)
	for words, form := range map[string]url.Values{
		"cannot play itself": exhibitionForm("home", "CCC"), "--home: ": exhibitionForm("home", "Nowhere"), "is not a seed": exhibitionForm("seed", "-1"),
		"from 1 to 12": exhibitionForm("month", "13"), "choose a person": exhibitionForm("away-manager", ""), "wild": exhibitionForm("tactics", "wild"),
		"flying": exhibitionForm("with", "flying"),
	} {
		c.wantRefusal("/sets/small/play", form, words)
	}
	if games := must(os.ReadDir(filepath.Join(s.Dir, "games"))); len(games) != 1 {
		t.Errorf("the folder has the games %v", games)
	}
	for words, form := range map[string]url.Values{
		"not a legal choice": c.form("do", "steal", "base", "1"), "small numbers": c.form("do", "swing", "side", "-1"), "no dice are wanted": c.form("do", "roll", "dice", "347"),
		"not a part of a game": c.form("do", "hand-over", "span", "week"), "has begun": c.form("do", "play-ball"),
	} {
		c.wantRefusal(c.page.Path, form, words)
	}
	if s.Get(c.page.Path).Body != c.page.Body {
		t.Error("the game has changed")
	}
	for _, path := range []string{"/games/nothing", "/games/..%2Fsmall", c.page.Path + "/card?player=nobody&role=batter", c.page.Path + "/card?flip=999", "/seasons/small/play/1"} {
		if status := s.Get(path).Status; status/100 != 4 {
			t.Errorf("%s has status %d", path, status)
		}
	}
}

func TestASeasonKeepsAHalfPlayedGame(t *testing.T) {
	s := serve(t, schemas.Dynasty)
	path, c := startSeason(s, "pitcher-rest"), &client{T: t, server: s}
	sim := func() *saved.Sitting {
		return must(inSeason(path, func(s *saved.Season) (*saved.Sitting, error) {
			return s.Sim(t.Context(), saved.SimOptions{PlayManaged: true, Before: 9}, task.Silent{})
		}))
	}
	next := sim().Next[0].Number
	c.wantRefusal("/seasons/season.db/play", url.Values{"game": {"60"}, "manage": {"AAA"}}, "play that one first")
	c.wantRefusal("/seasons/season.db/play", url.Values{"game": {fmt.Sprint(next)}}, "choose to manage")
	c.post("/seasons/season.db/play", url.Values{"game": {fmt.Sprint(next)}, "manage": {"AAA"}})
	resting := regexp.MustCompile(`<select name="(pitcher-\d)">.*?<option value="([^"]+)" disabled>[^<]*not rested until`).FindStringSubmatch(c.page.Body)
	if resting == nil {
		t.Fatal("no pitcher is shown to be resting")
	}
	c.wantRefusal(c.page.Path, c.form("do", "play-ball", resting[1], resting[2]), "from starting")
	c.do("play-ball")
	c.do("hand-over", "span", "inning")

	sitting := must(inSeason(path, func(s *saved.Season) (*saved.Sitting, error) {
		return s.Sim(t.Context(), saved.SimOptions{PlayManaged: true}, task.Silent{})
	}))
	if sitting.InProgress != next {
		t.Errorf("the simulator stopped at %v, and not at game %d", sitting.Waiting, next)
	}
	_, err := inSeason(path, func(s *saved.Season) (*saved.Change, error) {
		return s.Undo(saved.UndoOptions{Number: 1}, task.Silent{})
	})
	if err == nil || !strings.Contains(err.Error(), "half played") {
		t.Errorf("taking back an earlier game gives %v", err)
	}

	playedBy := func() string {
		box, err := inSeason(path, func(s *saved.Season) (*saved.Box, error) { return s.Box(next) })
		if err != nil {
			return ""
		}
		return string(box.PlayedBy)
	}
	for _, step := range [][2]string{{"hand-over", "managed"}, {"undo", ""}, {"hand-over", "managed"}} {
		if c.do(step[0], "span", "game"); playedBy() != step[1] {
			t.Errorf("after %s the game was played by %q", step[0], playedBy())
		}
	}
	s.Restart()
	if got, want := s.Get(c.page.Path).Path, fmt.Sprint("/seasons/season.db/games/", next); got != want {
		t.Errorf("the finished game is at %s, want %s", got, want)
	}
}
