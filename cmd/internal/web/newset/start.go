package newset

import (
	"errors"
	"net/http"

	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/ingest"
)

var startPage = site.NewPage[startForm](files, nil, "start.html", "options.html")

type startForm struct{ Options optionsForm }

// RememberedFor is what a fan knows a built-in year by.
func (startForm) RememberedFor(year int) string {
	return map[int]string{1927: "Ruth hits 60", 1961: "Maris and Mantle", 1982: "Rickey steals 130", 1996: "Jeter's rookie year", 2022: "Judge hits 62"}[year]
}

// Notice must go wherever the built-in years do.
func (startForm) Notice() string { return ingest.RetrosheetNotice }

func heading(current site.TabName, about string) site.Heading {
	return site.Heading{Title: "Make a set", About: about, Current: current, Tabs: []site.Tab{{Name: seasonTab, URL: "/new"}, {Name: picksTab, URL: "/new/picks"}}}
}

const (
	seasonTab site.TabName = "One season"
	picksTab  site.TabName = "Great teams and players"
)

func (p *pages) showStart(w http.ResponseWriter, r *http.Request) error {
	return startPage.Show(w, heading(seasonTab, "A card for every player, proved by replaying the season"), startForm{p.optionsForm(choicesIn(r.Form))})
}

// start makes a built-in year at once. Files are first shown as they were read.
func (p *pages) start(w http.ResponseWriter, r *http.Request) error {
	name, form, err := p.receive(r)
	if err != nil {
		return err
	}
	c := choicesIn(form)
	if name != "" {
		return site.Redirect(w, r, c.at(uploadURL(name)))
	}
	opts, err := p.compileOptions(c)
	if err != nil {
		return err
	}
	if opts.Paths == nil {
		return errors.New("choose a year, or add the files of a season")
	}
	return p.build(w, r, c, opts, "/new")
}
