package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/game"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

//go:embed home.html
var files embed.FS

var homePage = site.NewPage[home](files, nil, "home.html")

type home struct {
	Jobs    []site.JobStatus
	Sets    []listedSet
	Seasons []listedSeason
	Games   []game.Listed
}

// listedSet has no Game if its file cannot be read. Its page says why.
type listedSet struct {
	Name string
	Year int
	Game schemas.GameName
}

type listedSeason struct {
	Name     string
	Overview *saved.Overview
	Problem  string
}

func showHome(w http.ResponseWriter, s *site.Site) error {
	entries, err := fs.ReadDir(s.FS(), ".")
	if err != nil {
		return err
	}
	page := home{Jobs: s.Running(), Games: game.Exhibitions(s.Folder)}
	for _, entry := range entries {
		name := entry.Name()
		info, err := fs.Stat(s.FS(), name)
		switch {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			if set, found := peekSet(s.FS(), name, path.Join(name, task.CardsName)); found {
				page.Sets = append(page.Sets, set)
			}
		case strings.EqualFold(path.Ext(name), ".json"):
			if set, _ := peekSet(s.FS(), name, name); set.Game != "" {
				page.Sets = append(page.Sets, set)
			}
		default:
			if path, err := s.Path(name); err == nil && saved.Is(path) {
				page.Seasons = append(page.Seasons, peekSeason(s, name, path))
			}
		}
	}
	return homePage.Show(w, site.Heading{Title: "Your sets and seasons", About: s.Dir()}, page)
}

// peekSet reads no further than the year and the game, since a set is megabytes long.
func peekSet(folder fs.FS, name, file string) (set listedSet, found bool) {
	set.Name = name
	if info, err := fs.Stat(folder, file); err != nil || !info.Mode().IsRegular() {
		return set, false
	}
	f, err := folder.Open(file)
	if err != nil {
		return set, true
	}
	defer f.Close()
	d := jsontext.NewDecoder(f)
	_, err = d.ReadToken()
	// A set of picks has the year 0.
	hasYear := false
	for err == nil && d.PeekKind() == '"' {
		var key string
		if json.UnmarshalDecode(d, &key) != nil {
			break
		}
		switch key {
		case "year":
			err, hasYear = json.UnmarshalDecode(d, &set.Year), true
		case "game":
			err = json.UnmarshalDecode(d, &set.Game)
		default:
			err = d.SkipValue()
		}
		if err == nil && hasYear && set.Game.Title() != "" {
			return set, true
		}
	}
	return listedSet{Name: name}, true
}

func peekSeason(s *site.Site, name, path string) listedSeason {
	season, err := saved.Open(path)
	if err != nil {
		return listedSeason{Name: name, Problem: s.Shorten(err.Error())}
	}
	defer season.Close()
	return listedSeason{Name: name, Overview: season.Overview()}
}
