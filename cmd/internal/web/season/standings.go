package season

import (
	"net/http"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var standingsPage = newPage[standings]("standings.html")

type standings struct {
	*view
	Now *saved.Overview
	// Mine are the games that are half played, and each managed club's next.
	Mine      []saved.Manageable
	Divisions []division
	// Series has the latest round first.
	Series []saved.Series
	Latest []saved.Score
	// NextDay is 0 when nothing is left to play.
	NextDay bb.Date
	// CanUndo says that some result is not a real one.
	CanUndo bool
}

type division struct {
	Name    string
	Records []record
	HasReal bool
	Chart   *chart
}

type record struct {
	league.Record
	Club               club
	Percentage, Behind string
}

func showStandings(w http.ResponseWriter, _ *http.Request, v *view) error {
	now, games, race := v.Overview(), v.games(), v.Race()
	page := standings{view: v, Now: now, Series: slices.Clone(now.Postseason), NextDay: firstDay(v.waiting()),
		Latest:  gamesOn(games, now.Through),
		CanUndo: slices.ContainsFunc(games, func(s saved.Score) bool { return s.PlayedBy != "" && s.PlayedBy != store.Real }),
	}
	slices.Reverse(page.Series)
	offered, err := v.Manageable(0)
	if err != nil {
		return err
	}
	page.Mine = slices.DeleteFunc(offered, func(g saved.Manageable) bool { return !g.Begun && !v.GameOf(g.Score).Managed() })
	for _, standing := range now.Standings {
		page.Divisions = append(page.Divisions, newDivision(v, standing, race))
	}
	return standingsPage.Show(w, v.heading(standingsTab), page)
}

func newDivision(v *view, standing league.Standing, race saved.Race) division {
	table := standing.Rows()
	header := table[0]
	d := division{Name: header[0]}
	var clubs []club
	for i, r := range standing.Records {
		c, row := v.ClubOf(r.Team), table[i+1]
		d.Records = append(d.Records, record{r, c, row[slices.Index(header, "PCT")], row[slices.Index(header, "GB")]})
		clubs, d.HasReal = append(clubs, c), d.HasReal || c.RealRecord() != ""
	}
	if len(race.Days) > 0 {
		d.Chart = newChart(clubs, race)
	}
	return d
}

// CanReachManaged reports whether other clubs have games to play by the day of the next managed one.
func (s standings) CanReachManaged() bool {
	stop := firstDay(s.Now.Next)
	return slices.ContainsFunc(s.waiting(), func(g saved.Score) bool { return g.Date <= stop && !s.GameOf(g).Managed() })
}

// LastDay is that of the regular season, or 0 once it is over. It catches a mistyped year, which would play every game.
func (s standings) LastDay() (last bb.Date) {
	for _, g := range s.waiting() {
		if g.Round == "" {
			last = max(last, g.Date)
		}
	}
	return last
}

// RecordOf is a club's in the regular season.
func (s standings) RecordOf(team bb.TeamID) league.Record {
	for _, standing := range s.Now.Standings {
		if at := slices.IndexFunc(standing.Records, func(r league.Record) bool { return r.Team == team }); at >= 0 {
			return standing.Records[at]
		}
	}
	return league.Record{}
}
