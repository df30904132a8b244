// Package boxseat prints Box Seat Baseball II's cards and kit. Every figure
// comes from the set. The words beside them describe engine/internal/boxseat,
// and must change when one of its routines does.
package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type template struct {
	cards    *bs.Cards
	kit      *bs.Kit
	options  bs.Options
	batters  map[bb.PlayerID]*bs.Batter
	pitchers map[bb.PlayerID]*bs.Pitcher
}

// New returns the template for a Box Seat set.
func New(set *schemas.CardSet) design.Template {
	cards := set.Cards.(*bs.Cards)
	batters, pitchers := cards.ByID()
	return &template{cards, &cards.Kit, cards.Options, batters, pitchers}
}

func (t *template) Title() string { return "Box Seat Baseball II" }

func (t *template) Fronts(_ paper.Pen, p *design.Player) []design.Side {
	return []design.Side{func(d paper.Pen, card paper.Box) []design.Place {
		if p.Role == bb.Pitcher {
			return drawPitcher(d, p.Frame(d, card), p, t.pitchers[p.ID])
		}
		return drawBatter(d, p.Frame(d, card), p, t.batters[p.ID])
	}}
}

func (t *template) Charts() []design.Page {
	pages := []design.Page{
		{Title: "Fielders and checks", Columns: 2, Tables: t.checkCharts()},
		{Title: "Hits", Columns: 2, Tables: t.hitCharts()},
		{Title: "Outs", Columns: 2, Tables: t.outCharts()},
		{Title: "Steals and tactics", Columns: 2, Tables: t.tacticsCharts()},
		{Title: "Fatigue, rare plays, weather and throws", Columns: 2,
			Tables: append(t.situationCharts(), design.SeasonTables(t.cards.Season, "Flip a card, and check his E against GB.")...)},
	}
	if charts := t.cards.ErrorCharts(); charts != nil {
		pages = append(pages, design.Page{Title: "Errors", Columns: 1, Tables: errorDescriptions(charts)})
	}
	return pages
}

// Club gives the habit that decides whether a team runs aggressively.
func (t *template) Club(club *schemas.Club) string {
	return fmt.Sprintf("%.2f steal attempts a game", club.Running.Float())
}

func (t *template) Fielding(id bb.PlayerID, position bb.Position) string {
	batter := t.batters[id]
	if batter == nil || position == bb.DH {
		return ""
	}
	return fielding(batter.At(position), position, design.Unmarked)
}
