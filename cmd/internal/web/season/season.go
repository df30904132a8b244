// Package season starts and follows saved seasons.
package season

import (
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

//go:embed *.html static
var files embed.FS

var funcs = template.FuncMap{"day": dayText, "fullDay": fullDayText, "base": path.Base, "join": strings.Join}

func newPage[T any](name string) site.Page[T] {
	return site.NewPage[T](files, funcs, "parts.html", name)
}

type pages struct {
	site *site.Site
	// changing makes the check of a season and the change to it one step.
	changing sync.Mutex
	notices  notices
}

// Register adds the pages to a site.
func Register(s *site.Site) {
	p := &pages{site: s}
	s.Static("season", files)
	s.Handle("GET /sets/{set}/season", p.showStart)
	s.HandleUpload("POST /sets/{set}/season", p.start)

	s.Handle("GET /seasons/{season}", p.reading(showStandings))
	s.Handle("GET /seasons/{season}/games", p.reading(showSchedule))
	s.Handle("GET /seasons/{season}/games/{game}", p.reading(showBox))
	s.Handle("GET /seasons/{season}/leaders", p.reading(showLeaders))
	s.Handle("GET /seasons/{season}/clubs/{club}", p.reading(showClub))
	s.Handle("GET /seasons/{season}/players/{player}", p.reading(showPlayer))
	s.Handle("GET /seasons/{season}/status", p.reading(showStatus))
	s.Handle("GET /seasons/{season}/enter", p.reading(showEntry))
	s.Handle("GET /seasons/{season}/sheet", p.reading(sendSheet))

	s.Handle("POST /seasons/{season}/sim", p.writing(p.sim))
	s.Handle("POST /seasons/{season}/undo", p.writing(p.undo))
	s.Handle("POST /seasons/{season}/enter", p.writing(p.enter))
	s.HandleUpload("POST /seasons/{season}/sheet", p.writing(p.enterSheets))
	s.Handle("POST /seasons/{season}/export", p.writing(p.export))
}

// handler answers a request about a season that is open.
type handler func(http.ResponseWriter, *http.Request, *view) error

func (p *pages) reading(h handler) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, err := p.open(r.PathValue("season"))
		if err != nil {
			return err
		}
		defer v.Close()
		if r.URL.Query().Has(doneQuery) {
			v.Notice = p.notices.about(v)
		}
		return h(w, r, v)
	}
}

func (p *pages) writing(h handler) site.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		p.changing.Lock()
		defer p.changing.Unlock()
		if err := p.site.Idle(r.PathValue("season")); err != nil {
			return err
		}
		return p.reading(h)(w, r)
	}
}

func (p *pages) open(name string) (*view, error) {
	s, err := Open(p.site, name)
	if err != nil {
		return nil, err
	}
	return &view{Season: s, File: name}, nil
}

// Open opens the season that has this name in the folder. Close it when done.
func Open(s *site.Site, name string) (*saved.Season, error) {
	file, err := s.Existing("season", name)
	if err != nil {
		return nil, err
	}
	if strings.Contains(name, "/") || !saved.Is(file) {
		return nil, site.NotFound(errors.New(name + " is not a saved season in this folder"))
	}
	// SQLite's logs and the box scores that are undone are written beside it.
	entries, err := fs.ReadDir(s.FS(), ".")
	for _, entry := range entries {
		if other := entry.Name(); err == nil && (strings.HasPrefix(other, name+"-") || strings.HasPrefix(other, stemOf(name)+"-game-")) {
			_, err = s.Path(other)
		}
	}
	if err != nil {
		return nil, err
	}
	return saved.Open(file)
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
