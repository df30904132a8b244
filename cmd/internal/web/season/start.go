package season

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const seasonExtension = ".db"

var startPage = newPage[startForm]("start.html")

type startForm struct {
	File    string
	Leagues []leagueClubs
	// First and Last bound the day to start from, and are 0 if the set has no real scores.
	First, Last bb.Date
	// LeagueRules are those that drafted teams start with.
	LeagueRules, OtherRules []site.Option
	Tactics                 []site.Option
}

type leagueClubs struct {
	Name  string
	Clubs []club
}

func (p *pages) showStart(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("set")
	set, err := p.site.Set(name)
	if err != nil {
		return err
	}
	usual, others := saved.Rules(set.Game)
	form := startForm{
		File: p.site.Unused(strings.TrimSuffix(name, ".json")+"-season", seasonExtension), Leagues: leaguesOf(set),
		LeagueRules: site.RuleOptions(usual), OtherRules: site.RuleOptions(others), Tactics: site.TacticsOptions(set),
	}
	if games := set.Targets.Plan.Schedule; len(games) > 0 && games[0].AwayR.IsKnown() {
		form.First, form.Last = games[0].Date, games[len(games)-1].Date+1
	}
	return startPage.Show(w, site.SetHeading(name, set, site.SeasonTab), form)
}

func leaguesOf(set *schemas.CardSet) (leagues []leagueClubs) {
	clubs := slices.SortedFunc(slices.Values(set.Targets.Plan.Clubs), func(a, b schemas.Club) int {
		return cmp.Or(cmp.Compare(a.League, b.League), cmp.Compare(a.Name, b.Name))
	})
	for _, members := range lists.GroupBy(clubs, func(c schemas.Club) string { return string(c.League) }) {
		league := leagueClubs{Name: string(members[0].League)}
		for _, c := range members {
			league.Clubs = append(league.Clubs, newClub(store.Team{ID: c.ID, Name: cmp.Or(c.Name, string(c.ID))}, set.Year))
		}
		leagues = append(leagues, league)
	}
	return leagues
}

func (p *pages) start(w http.ResponseWriter, r *http.Request) error {
	set, err := p.site.Set(r.PathValue("set"))
	if err != nil {
		return err
	}
	return p.withUpload(r, func(upload *site.Upload, n *notice) error {
		request, err := startRequest(upload, set.Game)
		if err != nil {
			return err
		}
		if request.Cards, err = p.site.Path(r.PathValue("set")); err != nil {
			return err
		}
		p.changing.Lock()
		defer p.changing.Unlock()
		name := strings.TrimSuffix(strings.TrimSpace(upload.Form.Get("name")), seasonExtension) + seasonExtension
		if request.Output, err = p.newFile(name); err != nil {
			return err
		}
		if _, err := saved.Start(request, n); err != nil {
			return err
		}
		v, err := p.open(name)
		if err != nil {
			return err
		}
		defer v.Close()
		n.Done = fmt.Sprintf("The season is saved as %s.", name)
		return site.Redirect(w, r, p.notices.post(v, n, v.URL()))
	})
}

func (p *pages) newFile(name string) (string, error) {
	if strings.HasPrefix(name, ".") || strings.Contains(name, "/") {
		return "", errors.New("give the season a plain name, such as 1996-yankees")
	}
	file, err := p.site.Path(name)
	if err != nil {
		return "", err
	}
	if _, err := os.Lstat(file); err == nil {
		return "", site.Conflict(fmt.Errorf("this folder already has %s; open it from the first page, or choose another name", name))
	}
	return file, nil
}

// startRequest ignores the fields of the kind of season that was not chosen, which the page hides.
func startRequest(upload *site.Upload, game schemas.GameName) (r saved.Request, err error) {
	form := upload.Form
	r.Tactics, r.With, r.Final = schemas.Tactics(form.Get("tactics")), form["with"], form.Has("final")
	if r.Seed, err = site.ReadSeed(form.Get("seed"), 1); err != nil {
		return r, err
	}
	if err := r.Tactics.Check(); err != nil {
		return r, err
	}
	if form.Get("kind") != "drafted" {
		r.Manage, r.With = form["manage"], append(r.With, form["real-with"]...)
		r.From, err = dateIn(form, "from")
		return r, err
	}
	if r.Rosters, r.Schedule = cmp.Or(upload.Files["rosters"]...), cmp.Or(upload.Files["schedule"]...); r.Rosters == "" {
		return r, errors.New("a drafted league needs its rosters; choose their spreadsheet")
	}
	usual, _ := saved.Rules(game)
	r.Without = slices.DeleteFunc(usual, func(rule string) bool { return slices.Contains(form["drafted-with"], rule) })
	r.Manage = linesIn(form, "teams")
	r.Games, err = numberIn(form, "games")
	return r, err
}

func linesIn(form url.Values, field string) (lines []string) {
	for line := range strings.Lines(form.Get(field)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
