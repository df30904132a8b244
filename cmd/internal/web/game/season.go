package game

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/season"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// seasonGame is one that the season offers.
type seasonGame struct {
	saved.Manageable
	Day, URL string
	// Clubs starts with the visitors.
	Clubs [2]store.Team
}

var seasonPage = site.NewPage[[]seasonGame](files, nil, "season.html")

func gameURL(name string, number int) string {
	return site.URL("seasons", name, "play", strconv.Itoa(number))
}

func gameNumber(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return 0, fmt.Errorf("%q is not a game's number; choose a game from the schedule", text)
	}
	return number, nil
}

func clubsOf(s *saved.Season, game saved.Score) (clubs [2]store.Team) {
	for _, team := range s.Teams {
		switch team.ID {
		case game.Away:
			clubs[0] = team
		case game.Home:
			clubs[1] = team
		}
	}
	return clubs
}

func (p *pages) showSeasonGames(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("season")
	number, err := gameNumber(cmp.Or(r.FormValue("game"), "0"))
	if err != nil {
		return err
	}
	s, err := season.Open(p.Site, name)
	if err != nil {
		return err
	}
	defer s.Close()
	games, err := s.Manageable(number)
	if err != nil {
		return err
	}
	var offered []seasonGame
	for _, g := range games {
		offered = append(offered, seasonGame{g, longDate(g.Date), gameURL(name, g.Number), clubsOf(s, g.Score)})
	}
	return seasonPage.Show(w, season.Heading(name, s, season.PlayTab), offered)
}

func longDate(day bb.Date) string { return day.Format("Monday, January 2") }

func (p *pages) sitDown(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("season")
	number, err := gameNumber(r.PostFormValue("game"))
	if err = cmp.Or(err, p.Idle(name)); err != nil {
		return err
	}
	var people []bb.TeamID
	for _, team := range r.PostForm["manage"] {
		people = append(people, bb.TeamID(team))
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	s, err := season.Open(p.Site, name)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.SitDown(r.Context(), number, people, task.Silent{}); err != nil {
		return err
	}
	return site.Redirect(w, r, gameURL(name, number))
}

func (p *pages) findSeasonGame(r *http.Request) (string, func() (*table, error), error) {
	name := r.PathValue("season")
	number, err := gameNumber(r.PathValue("number"))
	if err == nil {
		_, err = p.Existing("saved season", name)
	}
	return gameURL(name, number), func() (*table, error) { return p.openSeasonGame(name, number) }, cmp.Or(err, p.Idle(name))
}

func (p *pages) openSeasonGame(name string, number int) (*table, error) {
	s, err := season.Open(p.Site, name)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if _, err := s.Box(number); err == nil {
		return nil, elsewhere(season.BoxURL(name, number))
	}
	game, err := s.Manage(number)
	if errors.Is(err, saved.ErrNotSeated) {
		return nil, elsewhere(fmt.Sprintf("%s?game=%d", site.URL("seasons", name, "play"), number))
	} else if err != nil {
		return nil, err
	}
	t, err := newTable(gameURL(name, number), game, game.Set)
	if err != nil {
		return nil, err
	}
	clubs := clubsOf(s, game.Score)
	t.status, t.heading = game.Status, season.Heading(name, s, season.PlayTab)
	t.heading.About = fmt.Sprintf("%s · %s · %s", t.heading.Title, cmp.Or(game.Round, fmt.Sprint("game ", number)), longDate(game.Date))
	t.heading.Title = clubs[0].Name + " at " + clubs[1].Name
	t.After = []link{{"Next game", site.URL("seasons", name, "play")}, {"Standings", site.URL("seasons", name)}}
	return t, nil
}
