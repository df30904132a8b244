package cards

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/cmd/internal/overrides"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/rulings"
	"github.com/waxpack/waxpack/schemas"
)

var changePage = site.NewPage[changeView](files, funcs, "change.html", "parts.html")

type changeView struct {
	Name   string
	Player cardview.Player
	schemas.Override
	Label, Now string
	Values     []string
	IsRole     bool
	// After is empty until a value has been tried.
	Before, After []picture
	Problem       string
	// Others are the card's overrides that wait for a refit, and that After has too.
	Others []overrides.Change
	Script []audit.Section
}

func (p *pages) showChange(w http.ResponseWriter, r *http.Request, s namedSet) error {
	c, err := s.proposal(r)
	if err != nil {
		return err
	}
	list, err := s.overrides()
	if err != nil {
		return err
	}
	view := changeView{Name: s.name, Player: c.player, Override: c.Override, Label: labelOf(c.Override), Now: c.now, Values: s.valuesOf(c), IsRole: c.Rating == rulings.RoleRating}
	view.Others = slices.DeleteFunc(list.Changes(), func(other overrides.Change) bool {
		return other.Card != c.card || other.Status == overrides.Applied || labelOf(other.Override) == view.Label
	})
	front := s.url("cards", c.player.Anchor, frontFile)
	if view.Before, err = s.fronts(c.card, front, nil); err != nil {
		return err
	}
	if c.Value != "" {
		tried, err := p.try(s, c)
		if err == nil {
			view.Script = audit.Effect(s.index, tried.index, c.card.Key())
			view.After, err = tried.fronts(tried.index.Card(c.card.Key()), front, c.query())
		}
		if err != nil && err != errNoFit {
			view.Problem = p.Shorten(err.Error())
		}
	}
	return changePage.Show(w, s.heading(site.ChangesTab), view)
}

// change answers the buttons that try, save, take back and keep an override.
func (p *pages) change(w http.ResponseWriter, r *http.Request, s namedSet) error {
	c, err := s.proposal(r)
	if err == nil {
		err = p.built(s).CheckRefit()
	}
	if err != nil {
		return err
	}
	switch r.FormValue("do") {
	case "take-back":
		return p.edit(w, r, s, func(list *overrides.List) { list.Remove(c.card, c.Override) })
	case "keep":
		return p.edit(w, r, s, func(list *overrides.List) {
			for _, o := range c.card.Overrides() {
				if labelOf(o) == labelOf(c.Override) {
					list.Put(c.card, o)
				}
			}
		})
	}
	if c.Value == "" {
		return errors.New("the value is empty; write the rating as the card prints it")
	}
	preview := s.url("changes", c.player.Anchor) + "?" + c.query().Encode()
	switch _, err := p.try(s, c); {
	case err == errNoFit:
		return p.Start(w, r, site.Job{Title: "Fitting " + s.name + " once, to try ratings on", On: s.name, Back: preview,
			Run: func(ctx context.Context, listener task.Listener) (string, error) {
				return preview, p.fit(ctx, s, listener)
			}})
	case err != nil:
		return err
	// Only a value whose effect has been shown is saved.
	case r.FormValue("do") != "save" || r.FormValue("seen") != c.Value:
		return site.Redirect(w, r, preview)
	case c.Reason == "":
		return errors.New("the reason is empty; give one, which the audit and the report will show")
	}
	return p.edit(w, r, s, func(list *overrides.List) { list.Put(c.card, c.Override) })
}

// edit changes a set's file of overrides, and leads to the list.
func (p *pages) edit(w http.ResponseWriter, r *http.Request, s namedSet, change func(*overrides.List)) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	list, err := s.overrides()
	if err != nil {
		return err
	}
	change(list)
	if err := list.Save(); err != nil {
		return err
	}
	return site.Redirect(w, r, s.url("changes"))
}
