// Package game lets people manage a game: an exhibition, or the next one of a saved season.
package game

import (
	"embed"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/managed"
)

//go:embed *.html static
var files embed.FS

var (
	gamePage   = site.NewPage[*screen](files, funcs, "game.html", "calls.html", "plays.html", "box.html")
	lineupPage = site.NewPage[*lineupScreen](files, funcs, "lineups.html")
	funcs      = template.FuncMap{"next": func(n int) int { return n + 1 }, "label": func(c managed.Call) string { return callWords[c].label }}
)

type pages struct {
	*site.Site
	// mu is held from loading a game to saving it, so that no turn is taken twice.
	mu sync.Mutex
	// tables has the latest first.
	tables []*table
}

// A table holds a whole card set.
const tablesKept = 3

// Register adds the pages to a site.
func Register(s *site.Site) {
	p := &pages{Site: s}
	s.Static("game", files)
	s.Handle("GET /sets/{set}/play", p.showExhibitionForm)
	s.Handle("POST /sets/{set}/play", p.startExhibition)
	s.Handle("GET /seasons/{season}/play", p.showSeasonGames)
	s.Handle("POST /seasons/{season}/play", p.sitDown)
	for address, find := range map[string]finder{"/games/{game}": p.findExhibition, "/seasons/{season}/play/{number}": p.findSeasonGame} {
		s.Handle("GET "+address, p.at(find, show))
		s.Handle("POST "+address, p.at(find, takeTurn))
		s.Handle("GET "+address+"/card", p.at(find, sendCard))
	}
}

// finder checks the names in a request. It returns the game's address, and a slow way to open it.
type finder func(*http.Request) (address string, open func() (*table, error), err error)

// elsewhere is the error of a game that is now shown on another page.
type elsewhere string

func (e elsewhere) Error() string { return "this game is at " + string(e) }

type tableHandler func(http.ResponseWriter, *http.Request, *table, managed.Game) error

func (p *pages) at(find finder, handle tableHandler) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		p.mu.Lock()
		defer p.mu.Unlock()
		t, game, err := p.load(r, find)
		if address, moved := errors.AsType[elsewhere](err); moved {
			return site.Redirect(w, r, string(address))
		} else if err != nil {
			return err
		}
		return handle(w, r, t, game)
	}
}

// load reads the game from its file each time, since another program may have played on.
func (p *pages) load(r *http.Request, find finder) (*table, managed.Game, error) {
	address, open, err := find(r)
	if err != nil {
		return nil, nil, err
	}
	if at := slices.IndexFunc(p.tables, func(t *table) bool { return t.URL == address }); at >= 0 {
		t := p.tables[at]
		if game, err := t.keeper.Load(); !errors.Is(err, managed.ErrMoved) {
			return t, game, err
		}
		p.tables = slices.Delete(p.tables, at, at+1)
	}
	t, err := open()
	if err != nil {
		return nil, nil, err
	}
	game, err := t.keeper.Load()
	if err == nil {
		p.tables = append([]*table{t}, p.tables[:min(len(p.tables), tablesKept-1)]...)
	}
	return t, game, err
}

func show(w http.ResponseWriter, _ *http.Request, t *table, game managed.Game) error {
	v := game.View()
	if !v.Begun {
		return lineupPage.Show(w, t.heading, t.lineupScreen(game, v))
	}
	return gamePage.Show(w, t.heading, t.screen(game, v))
}

func takeTurn(w http.ResponseWriter, r *http.Request, t *table, game managed.Game) error {
	if r.PostFormValue("turn") != strconv.Itoa(game.Log().Turn) {
		return site.Conflict(errors.New("the game had moved on since this page was drawn, so nothing was played"))
	}
	begun := game.Log().Begun
	if err := command(game, r.PostForm); err != nil {
		return err
	}
	if err := t.keeper.Save(game); err != nil {
		return err
	}
	if v := game.View(); begun && v.Begun && site.FromScript(r) {
		return gamePage.ShowPart(w, "main", t.screen(game, v))
	}
	return site.Redirect(w, r, t.URL)
}
