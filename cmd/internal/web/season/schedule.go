package season

import (
	"cmp"
	"net/http"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var schedulePage = newPage[schedule]("schedule.html")

// schedule is one club's, or else one day's.
type schedule struct {
	*view
	Team   bb.TeamID
	Months []month
	// Before and After are the nearest days that have a game, or 0.
	Day, Before, After bb.Date
	Scores             []saved.Score
}

type month struct {
	Name  string
	Games []clubGame
}

// clubGame is a game as one of its clubs sees it, with its record so far.
type clubGame struct {
	game
	Own, Other   gameSide
	AtHome       bool
	Wins, Losses int
}

func showSchedule(w http.ResponseWriter, r *http.Request, v *view) (err error) {
	page := schedule{view: v}
	if name := r.Form.Get("club"); name != "" {
		if page.Team, err = v.FindTeam(name); err != nil {
			return site.NotFound(err)
		}
		page.Months = monthsOf(v, page.Team)
		return schedulePage.Show(w, v.heading(scheduleTab), page)
	}
	if page.Day, err = dateIn(r.Form, "date"); err != nil {
		return err
	}
	games := v.games()
	page.Day = cmp.Or(page.Day, firstDay(v.waiting()), v.Overview().Through)
	page.Scores = gamesOn(games, page.Day)
	for _, g := range games {
		if g.Date < page.Day {
			page.Before = max(page.Before, g.Date)
		} else if g.Date > page.Day {
			page.After = min(cmp.Or(page.After, g.Date), g.Date)
		}
	}
	return schedulePage.Show(w, v.heading(scheduleTab), page)
}

// monthsOf takes each series of the postseason for a month, with a record of its own.
func monthsOf(v *view, team bb.TeamID) (months []month) {
	var last clubGame
	for _, score := range v.games() {
		if score.Away != team && score.Home != team {
			continue
		}
		g := clubGame{game: v.GameOf(score), AtHome: score.Home == team}
		if g.Own, g.Other = g.Sides[0], g.Sides[1]; g.AtHome {
			g.Own, g.Other = g.Other, g.Own
		}
		if g.Round == last.Round {
			g.Wins, g.Losses = last.Wins, last.Losses
		}
		if g.Own.Won {
			g.Wins++
		} else if g.Other.Won {
			g.Losses++
		}
		if name := cmp.Or(g.Round, g.Date.Month().String()); months == nil || months[len(months)-1].Name != name {
			months = append(months, month{Name: name})
		}
		now := &months[len(months)-1]
		now.Games, last = append(now.Games, g), g
	}
	return months
}
