package season

import (
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/engine"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// BoxScore is a finished game, for any page that links /static/season/season.css.
type BoxScore struct {
	// Names follow the card's sides, and with Year choose their colours.
	Names [2]string
	Year  int
	Card  *engine.Scorecard
	// Season, if set, names the season whose pages the players link to.
	Season string
}

var boxTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("boxscore.html").Funcs(funcs).Funcs(template.FuncMap{"file": site.FileURL, "join": strings.Join}).ParseFS(files, "boxscore.html", "parts.html"))
})

type boxSide struct {
	*engine.Side
	Club club
	// Innings has an x for one in which it did not bat.
	Innings                     []string
	Totals                      engine.BatterBox
	BattingNotes, PitchingNotes []play.Note
	season                      string
}

// HTML is the line score, and each club's batting and pitching.
func (b BoxScore) HTML() (template.HTML, error) {
	var data struct {
		Innings []int
		Sides   [2]boxSide
	}
	for inning := range b.Card.Innings {
		data.Innings = append(data.Innings, inning+1)
	}
	for i := range data.Sides {
		data.Sides[i] = b.side(i)
	}
	var html strings.Builder
	err := boxTemplate().Execute(&html, data)
	return template.HTML(html.String()), err
}

func (b BoxScore) side(i int) boxSide {
	side := &b.Card.Sides[i]
	s := boxSide{Side: side, Club: newClub(store.Team{ID: side.Team, Name: b.Names[i]}, b.Year), season: b.Season,
		BattingNotes: play.BattingNotes(side), PitchingNotes: play.PitchingNotes(side)}
	if b.Season != "" {
		s.Club.URL = site.URL("seasons", b.Season, "clubs", string(side.Team))
	}
	for inning := range b.Card.Innings {
		if s.Innings = append(s.Innings, "x"); inning < len(side.Line) {
			s.Innings[inning] = strconv.Itoa(side.Line[inning])
		}
	}
	for _, l := range side.Batting {
		t := &s.Totals
		t.AB, t.R, t.H, t.RBI, t.BB, t.SO = t.AB+l.AB, t.R+l.R, t.H+l.H, t.RBI+l.RBI, t.BB+l.BB, t.SO+l.SO
	}
	return s
}

type link struct{ Text, URL string }

func (s boxSide) Link(id bb.PlayerID, name string) link {
	if s.season == "" {
		return link{Text: name}
	}
	return link{name, site.URL("seasons", s.season, "players", string(id))}
}

func (boxSide) IP(outs int) string { return fmt.Sprintf("%d.%d", outs/3, outs%3) }

var boxPage = newPage[box]("box.html")

type box struct {
	*view
	Result game
	// Lines is nil for a game that is known only by its score.
	Lines    *BoxScore
	Injuries []saved.Injury
}

func showBox(w http.ResponseWriter, r *http.Request, v *view) error {
	games := v.games()
	at := slices.IndexFunc(games, func(s saved.Score) bool { return strconv.Itoa(s.Number) == r.PathValue("game") })
	if at < 0 {
		return site.NotFound(fmt.Errorf("this season has no game %s; its schedule lists those that it has", r.PathValue("game")))
	}
	page := box{view: v, Result: v.GameOf(games[at])}
	if g := page.Result; g.PlayedBy != "" {
		b, err := v.Box(g.Number)
		if err != nil {
			return err
		}
		if page.Injuries = b.Injuries(); b.HasLines() {
			page.Lines = &BoxScore{Names: [2]string{g.Sides[0].Club.Name, g.Sides[1].Club.Name}, Year: v.Year, Card: b.Scorecard(), Season: v.File}
		}
	}
	return boxPage.Show(w, v.heading(scheduleTab), page)
}
