package site

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"sync"

	"github.com/waxpack/waxpack/schemas"
)

// Heading is the top of a page.
type Heading struct {
	Title, About string
	Tabs         []Tab
	// Current names the tab that the page belongs to.
	Current TabName
}

// TabName is the word on a tab.
type TabName string

// Tab is a link to one of the pages of a set or a season.
type Tab struct {
	Name TabName
	URL  string
}

// The tabs of a card set.
const (
	OverviewTab TabName = "Overview"
	CardsTab    TabName = "Cards"
	ChangesTab  TabName = "Changes"
	PlayTab     TabName = "Play a game"
	SeasonTab   TabName = "Start a season"
)

// SetHeading heads the pages of the set that has this name in the folder.
func SetHeading(name string, set *schemas.CardSet, current TabName) Heading {
	title := set.Game.Title()
	if set.Year != 0 {
		title = fmt.Sprintf("%d %s", set.Year, title)
	} else if set.Translation != nil && set.Translation.Picked {
		title += " picks"
	}
	return Heading{
		Title: title, About: name, Current: current,
		Tabs: []Tab{
			{OverviewTab, URL("sets", name)},
			{CardsTab, URL("sets", name, "cards")},
			{ChangesTab, URL("sets", name, "changes")},
			{PlayTab, URL("sets", name, "play")},
			{SeasonTab, URL("sets", name, "season")},
		},
	}
}

// Page is a template that is filled from a T, inside the layout. It defines
// "main", and may define "head" for its styles and scripts.
type Page[T any] struct {
	template func() *template.Template
}

// NewPage parses the named files when the page is first shown, so that other
// commands do not wait for it. Besides funcs, they may call "url" and "file",
// which are [URL] and [FileURL].
func NewPage[T any](from fs.FS, funcs template.FuncMap, names ...string) Page[T] {
	return Page[T]{sync.OnceValue(func() *template.Template {
		layout := template.New("layout.html").Funcs(template.FuncMap{"url": URL, "file": FileURL}).Funcs(funcs)
		return template.Must(template.Must(layout.ParseFS(files, "layout.html")).ParseFS(from, names...))
	})}
}

// Show sends the whole page.
func (p Page[T]) Show(w http.ResponseWriter, heading Heading, data T) error {
	return p.write(w, http.StatusOK, heading, data)
}

// ShowPart sends one of the page's templates, for a script to put in place.
func (p Page[T]) ShowPart(w http.ResponseWriter, name string, data T) error {
	var html bytes.Buffer
	if err := p.template().ExecuteTemplate(&html, name, data); err != nil {
		return statusError{err, http.StatusInternalServerError}
	}
	return send(w, http.StatusOK, html.Bytes())
}

func (p Page[T]) write(w http.ResponseWriter, status int, heading Heading, data T) error {
	var html bytes.Buffer
	err := p.template().Execute(&html, struct {
		Heading Heading
		Data    T
	}{heading, data})
	if err != nil {
		return statusError{err, http.StatusInternalServerError}
	}
	return send(w, status, html.Bytes())
}

func send(w http.ResponseWriter, status int, html []byte) error {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	// A browser that has gone away cannot be told so.
	_, _ = w.Write(html)
	return nil
}
