package game

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"path"
	"strconv"
	"strings"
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
}

// Exhibitions lists those that can be read.
func Exhibitions(folder *site.Folder) (games []Listed) {
	// A folder with no games has nothing to list.
	entries, _ := fs.ReadDir(folder.FS(), gamesFolder)
	for _, entry := range entries {
		if dir, err := folder.Path(gamesFolder, entry.Name()); err == nil {
			if e, err := play.ReadExhibition(dir); err == nil {
				games = append(games, Listed{site.URL("games", entry.Name()), e})
			}
		}
	}
	return games
}

type exhibitionForm struct {
	Clubs   []schemas.Club
	Months  []time.Month
	Rules   []string
	Tactics []schemas.Tactics
}

var exhibitionPage = site.NewPage[exhibitionForm](files, nil, "exhibition.html")

func (p *pages) showExhibitionForm(w http.ResponseWriter, r *http.Request) error {
	set, err := p.Set(r.PathValue("set"))
	if err != nil {
		return err
	}
	form := exhibitionForm{Clubs: set.Targets.Plan.Clubs}
	_, form.Rules = set.Game.OptionalRules()
	for month := time.April; month <= time.October; month++ {
		form.Months = append(form.Months, month)
	}
	for _, tactics := range []schemas.Tactics{schemas.NativeTactics, schemas.HistoryMakerTactics, schemas.FittedTactics, schemas.QuantumTactics} {
		if tactics.CheckFor(set) == nil {
			form.Tactics = append(form.Tactics, tactics)
		}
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
	seed := strings.TrimSpace(r.PostFormValue("seed"))
	if seed == "" {
		// Short enough to copy, for playing the same dice again.
		c.Seed = rand.Uint64N(1_000_000)
	} else if c.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
		return c, fmt.Errorf("%q is not a seed; type a whole number, or nothing for new dice", seed)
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
	matchup, err := play.Open(r.Context(), play.Files{Cards: cards, With: r.PostForm["with"]},
		play.Request{Team: r.PostFormValue("away")}, play.Request{Team: r.PostFormValue("home")}, conditions, task.Silent{})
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
