package newset

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
)

// picksFile is the sheet that --pick takes.
const picksFile = "picks.csv"

var picksPage = site.NewPage[picksForm](files, nil, "picks.html", "options.html")

type picksForm struct {
	Options optionsForm
	// Sources are the chosen uploads, and Years the seasons that can be picked from.
	Sources []string
	Years   string
	// Problem is with the sources.
	Problem string
	Query   string
	results
	// Teams has the picks of each team. NextTeam is the one that a player last joined.
	Teams    [][]picks.Entry
	NextTeam string
	Backups  []string
}

// Uses reports whether an upload is among the sources.
func (f picksForm) Uses(upload string) bool { return slices.Contains(f.Sources, upload) }

func (p *pages) openPicks() (*picks.List, error) {
	path, err := p.Path(picksFile)
	if err != nil {
		return nil, err
	}
	return picks.OpenList(path)
}

func (p *pages) showPicks(w http.ResponseWriter, r *http.Request) error {
	list, err := p.openPicks()
	if err != nil {
		return err
	}
	page := picksForm{Options: p.optionsForm(choicesIn(r.Form)), Query: strings.TrimSpace(r.FormValue("q")), NextTeam: "Legends", Backups: p.takeBackups(),
		Teams: lists.GroupBy(list.Entries, func(e picks.Entry) string { return e.Team })}
	page.Options.Picked = true
	for _, entry := range list.Entries {
		if entry.Player != "" {
			page.NextTeam = entry.Team
		}
	}
	if page.Sources, err = p.chosenSources(); err != nil {
		return err
	}
	err = p.withLibrary(func(library *picks.Library) (err error) {
		if page.Years = picks.Runs(library.Years()); page.Query != "" {
			page.results, err = search(library, page.Query)
		}
		return err
	})
	if err != nil {
		page.Problem = p.Shorten(err.Error())
	}
	return picksPage.Show(w, heading(picksTab, "Clubs, peaks and careers of any years, in one era's conditions"), page)
}

func entryIn(r *http.Request) picks.Entry {
	text := func(field string) string { return strings.Join(strings.Fields(r.FormValue(field)), " ") }
	return picks.Entry{Team: text("team"), Year: text("year"), Club: text("club"), Player: text("player")}
}

func (p *pages) addPick(w http.ResponseWriter, r *http.Request) error {
	entry := entryIn(r)
	if last := r.FormValue("last"); last != "" && entry.Year != picks.Career.String() {
		entry.Year += "-" + last
	}
	years, err := picks.ParseYears(entry.Year)
	if err != nil {
		return err
	}
	pick := picks.Pick{Team: entry.Team, Years: years, Club: entry.Club, Player: entry.Player}
	if err := p.withLibrary(func(library *picks.Library) error { return library.Check(pick) }); err != nil {
		return err
	}
	return p.changePicks(w, r, func(list *picks.List) { list.Add(pick.Entry()) })
}

func (p *pages) removePick(w http.ResponseWriter, r *http.Request) error {
	return p.changePicks(w, r, func(list *picks.List) { list.Remove(entryIn(r)) })
}

func (p *pages) changePicks(w http.ResponseWriter, r *http.Request, change func(*picks.List)) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	list, err := p.openPicks()
	if err != nil {
		return err
	}
	change(list)
	if err := list.Save(p.saver("picks")); err != nil {
		return err
	}
	return site.Redirect(w, r, "/new/picks")
}

func (p *pages) buildPicks(w http.ResponseWriter, r *http.Request) error {
	c := choicesIn(r.Form)
	opts, err := p.compileOptions(c)
	if err != nil {
		return err
	}
	if opts.Source, err = p.pickSource(); err != nil {
		return err
	}
	if list, err := p.openPicks(); err != nil {
		return err
	} else if len(list.Entries) == 0 {
		return errors.New("nobody is picked yet; search for a club or a player to add")
	}
	if opts.Pick, err = p.Path(picksFile); err != nil {
		return err
	}
	return p.build(w, r, c, opts, "/new/picks")
}
