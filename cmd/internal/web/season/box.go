package season

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/play"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/engine"
)

// boxScore is the line score, and each club's batting and pitching.
type boxScore struct {
	Innings []int
	Sides   [2]boxSide
}

type boxSide struct {
	*engine.Side
	Club club
	// Innings has an x for one in which it did not bat.
	Innings                     []string
	Totals                      engine.BatterBox
	BattingNotes, PitchingNotes []play.Note
}

func (v *view) boxScore(card *engine.Scorecard) *boxScore {
	b := new(boxScore)
	for inning := range card.Innings {
		b.Innings = append(b.Innings, inning+1)
	}
	for i := range card.Sides {
		side := &card.Sides[i]
		s := boxSide{Side: side, Club: v.ClubOf(side.Team), BattingNotes: play.BattingNotes(side), PitchingNotes: play.PitchingNotes(side)}
		for inning := range card.Innings {
			if s.Innings = append(s.Innings, "x"); inning < len(side.Line) {
				s.Innings[inning] = strconv.Itoa(side.Line[inning])
			}
		}
		for _, l := range side.Batting {
			t := &s.Totals
			t.AB, t.R, t.H, t.RBI, t.BB, t.SO = t.AB+l.AB, t.R+l.R, t.H+l.H, t.RBI+l.RBI, t.BB+l.BB, t.SO+l.SO
		}
		b.Sides[i] = s
	}
	return b
}

func (boxSide) IP(outs int) string { return fmt.Sprintf("%d.%d", outs/3, outs%3) }

var boxPage = site.NewPage[box](files, funcs, "parts.html", "box.html", "boxscore.html")

type box struct {
	*view
	Result game
	// Lines is nil for a game that is known only by its score.
	Lines    *boxScore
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
			page.Lines = v.boxScore(b.Scorecard())
		}
	}
	return boxPage.Show(w, v.heading(scheduleTab), page)
}
