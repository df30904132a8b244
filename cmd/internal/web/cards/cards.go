// Package cards shows a set's cards, and changes their ratings.
package cards

import (
	"embed"
	"html/template"
	"net/http"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

//go:embed *.html static
var files embed.FS

var funcs = template.FuncMap{
	"anchor": func(id bb.PlayerID, role bb.Role) string { return cardview.Anchor(audit.Key{ID: id, Role: role}) },
	"label":  audit.RatingLabel,
	"plural": plural.Of[int],
}

type pages struct {
	*site.Site
	recent recentSets
	fits   lastFit
	// writing is held from reading a file of overrides to saving it.
	writing sync.Mutex
}

// Register adds the pages to a site.
func Register(s *site.Site) {
	p := &pages{Site: s}
	s.Static("cards", files)
	s.Static("cardview", cardview.Files)
	for pattern, handler := range map[string]func(http.ResponseWriter, *http.Request, namedSet) error{
		"GET /sets/{set}/cards":               p.showCards,
		"GET /sets/{set}/cards/{card}":        p.showCard,
		"GET /sets/{set}/cards/{card}/{side}": p.showPicture,
		"GET /sets/{set}/changes":             p.showChanges,
		"GET /sets/{set}/changes/{card}":      p.showChange,
		"POST /sets/{set}/changes/{card}":     p.change,
		"POST /sets/{set}/changes/refit":      p.refit,
		"POST /sets/{set}/changes/print":      p.printChanged,
	} {
		s.Handle(pattern, func(w http.ResponseWriter, r *http.Request) error {
			set, err := p.open(r.PathValue("set"))
			if err != nil {
				return err
			}
			return handler(w, r, set)
		})
	}
}
