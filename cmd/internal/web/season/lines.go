package season

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	clubPage    = newPage[clubLines]("club.html")
	playerPage  = newPage[playerLines]("player.html")
	leadersPage = newPage[leaders]("leaders.html")
)

// part is the regular season or the postseason, on a page that can show either.
type part struct {
	Postseason, HasPostseason bool
	URL                       string
}

// partOf offers the postseason once a club has played in it or, with none named, once any has.
func partOf(r *http.Request, v *view, team bb.TeamID) part {
	return part{Postseason: r.Form.Has("postseason"), URL: r.URL.EscapedPath(),
		HasPostseason: slices.ContainsFunc(v.Overview().Postseason, func(s saved.Series) bool {
			return len(s.Games) > 0 && (team == "" || slices.Contains(s.Teams[:], team))
		})}
}

type clubLines struct {
	*view
	Part  part
	Lines *saved.Club
}

func showClub(w http.ResponseWriter, r *http.Request, v *view) error {
	team, err := v.FindTeam(r.PathValue("club"))
	if err != nil {
		return site.NotFound(err)
	}
	page := clubLines{view: v, Part: partOf(r, v, team)}
	if page.Lines, err = v.Club(string(team), page.Part.Postseason); err != nil {
		return err
	}
	return clubPage.Show(w, v.heading(""), page)
}

type playerLines struct {
	*view
	Name   string
	Tables []saved.Table
	Clubs  []club
}

func showPlayer(w http.ResponseWriter, r *http.Request, v *view) error {
	player, err := v.Player(r.PathValue("player"))
	if err != nil {
		return site.NotFound(err)
	}
	page := playerLines{view: v, Name: player.Name, Tables: player.Tables()}
	onlyPitches := false
	for _, p := range v.Players {
		// A scrub is on every drafted team's list, and belongs to none.
		if p.ID == player.ID && p.Reserve != schemas.Scrub {
			page.Clubs, onlyPitches = append(page.Clubs, v.ClubOf(p.Team)), !p.Hits
		}
	}
	if onlyPitches {
		slices.Reverse(page.Tables)
	}
	return playerPage.Show(w, v.heading(""), page)
}

type leaders struct {
	*view
	Part    part
	Leagues []leagueBoards
	// Found are the players whom a Search may mean, if it does not mean just one.
	Search string
	Found  []names.Player
}

type leagueBoards struct {
	Name   string
	Boards []saved.Board
}

var figureTitles = map[string]string{
	"AVG": "Batting average", "OBP": "On-base percentage", "SLG": "Slugging", "HR": "Home runs", "RBI": "Runs batted in", "R": "Runs", "H": "Hits",
	"SB": "Stolen bases", "ERA": "Earned run average", "W": "Wins", "SO": "Strikeouts", "SV": "Saves",
}

func (leaders) Title(b saved.Board) string { return cmp.Or(figureTitles[b.Figure], b.Figure) }

func showLeaders(w http.ResponseWriter, r *http.Request, v *view) error {
	page := leaders{view: v, Part: partOf(r, v, ""), Search: r.Form.Get("player")}
	if page.Search != "" {
		found, err := v.FindPlayer("", page.Search)
		if err == nil {
			return site.Redirect(w, r, v.PlayerURL(found.ID))
		}
		if namesakes, ok := errors.AsType[*names.Namesakes](err); ok {
			page.Found = namesakes.Players
		} else if none, ok := errors.AsType[*names.NoMatch](err); ok {
			page.Found = none.Suggestions
		}
	}
	all, err := v.Leaders(page.Part.Postseason)
	if err != nil {
		return err
	}
	filled := slices.DeleteFunc(all.Boards, func(b saved.Board) bool { return len(b.Leaders) == 0 })
	for _, boards := range lists.GroupBy(filled, func(b saved.Board) string { return b.League }) {
		page.Leagues = append(page.Leagues, leagueBoards{boards[0].League, boards})
	}
	return leadersPage.Show(w, v.heading(leadersTab), page)
}
