package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

// gamesFolder holds a folder for each exhibition.
const gamesFolder = "games"

// Listed is an exhibition in the folder.
type Listed struct {
	URL string
	*play.Exhibition
	played time.Time
}

// Exhibitions lists those that can be read, from the one that was played last.
func Exhibitions(folder *site.Folder) (games []Listed) {
	// A folder with no games has nothing to list.
	entries, _ := fs.ReadDir(folder.FS(), gamesFolder)
	for _, entry := range entries {
		dir, err := folder.Path(gamesFolder, entry.Name())
		if err != nil {
			continue
		}
		file, err := os.Stat(filepath.Join(dir, play.ExhibitionName))
		if err != nil {
			continue
		}
		if e, err := play.ReadExhibition(dir); err == nil {
			games = append(games, Listed{site.URL("games", entry.Name()), e, file.ModTime()})
		}
	}
	slices.SortStableFunc(games, func(a, b Listed) int { return b.played.Compare(a.played) })
	return games
}

type exhibitionForm struct {
	// Clubs starts with the two that the form first offers, as visitors and as the person's club.
	Clubs          []schemas.Club
	Months         []time.Month
	Rules, Tactics []site.Option
}

// seasonRules follow from earlier games or move a game to another day, so a single game has no use for them.
var seasonRules = []string{"pitcher-rest", "use-limits", "rest-and-rust", "rainouts"}

var exhibitionPage = site.NewPage[exhibitionForm](files, nil, "exhibition.html")

func (p *pages) showExhibitionForm(w http.ResponseWriter, r *http.Request) error {
	set, err := p.Set(r.PathValue("set"))
	if err != nil {
		return err
	}
	_, rules := set.Game.OptionalRules()
	rules = slices.DeleteFunc(slices.Clone(rules), func(rule string) bool { return slices.Contains(seasonRules, rule) })
	form := exhibitionForm{Clubs: slices.Clone(set.Targets.Plan.Clubs), Rules: site.RuleOptions(rules), Tactics: site.TacticsOptions(set)}
	slices.SortFunc(form.Clubs, func(a, b schemas.Club) int { return cmp.Compare(a.Name, b.Name) })
	// A set of one club has a made-up opponent, which nobody came to manage.
	if at := slices.IndexFunc(form.Clubs, func(c schemas.Club) bool { return c.StandIn }); at > 0 {
		form.Clubs = slices.Concat(form.Clubs[at:at+1], form.Clubs[:at], form.Clubs[at+1:])
	}
	for month := time.April; month <= time.October; month++ {
		form.Months = append(form.Months, month)
	}
	return exhibitionPage.Show(w, site.SetHeading(r.PathValue("set"), set, site.PlayTab), form)
}

func conditionsOf(r *http.Request) (c play.Conditions, err error) {
	c = play.Conditions{Night: r.PostFormValue("night") != "", Tactics: schemas.Tactics(r.PostFormValue("tactics"))}
	if dh := r.PostFormValue("dh"); dh != "" {
		c.DH = new(dh == "yes")
	}
	if text := r.PostFormValue("month"); text != "" {
		month, err := strconv.Atoi(text)
		if c.Month = time.Month(month); err != nil || month < 1 || month > 12 {
			return c, errors.New("the month must be from 1 to 12")
		}
	}
	// A new one is short enough to copy, for playing the same dice again.
	if c.Seed, err = site.ReadSeed(r.PostFormValue("seed"), rand.Uint64N(1_000_000)); err != nil {
		return c, err
	}
	return c, c.Tactics.Check()
}

func (p *pages) startExhibition(w http.ResponseWriter, r *http.Request) error {
	cards, err := p.Existing("card set", r.PathValue("set"))
	if err != nil {
		return err
	}
	conditions, err := conditionsOf(r)
	if err != nil {
		return err
	}
	people := [2]bool{r.PostFormValue("away-manager") == "person", r.PostFormValue("home-manager") == "person"}
	if !people[0] && !people[1] {
		return errors.New("choose a person to manage one club or both; he can hand over to the computer at any time")
	}
	away, home := play.Request{Team: r.PostFormValue("away")}, play.Request{Team: r.PostFormValue("home")}
	if away == home {
		return errors.New("a club cannot play itself; choose two")
	}
	matchup, err := play.Open(r.Context(), play.Files{Cards: cards, With: r.PostForm["with"]}, away, home, conditions, task.Silent{})
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	name := p.Unused(path.Join(gamesFolder, "exhibition"), "")
	dir, err := p.Path(name)
	if err == nil {
		err = matchup.SaveExhibition(dir, conditions.Seed, people)
	}
	if err != nil {
		return err
	}
	return site.Redirect(w, r, site.URL("games", path.Base(name)))
}

func (p *pages) findExhibition(r *http.Request) (string, func() (*table, error), error) {
	address := site.URL("games", r.PathValue("game"))
	dir, err := p.Existing("game", gamesFolder, r.PathValue("game"))
	return address, func() (*table, error) {
		e, err := play.OpenExhibition(dir)
		if err != nil {
			return nil, err
		}
		t, err := newTable(address, e, e.Set)
		if err != nil {
			return nil, err
		}
		t.heading = site.Heading{Title: e.Names[0] + " at " + e.Names[1], About: fmt.Sprintf("Exhibition · %s · seed %d", e.Game.Title(), e.Seed)}
		t.After = []link{{"Back to your sets and seasons", "/"}}
		return t, nil
	}, err
}
