// Package dynasty prints DYNASTY League Baseball's cards and kit. Every figure
// comes from the set. The words beside them describe engine/internal/dynasty,
// and must change when one of its routines does.
package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type template struct {
	cards    *dy.Cards
	batters  map[bb.PlayerID]*dy.Batter
	pitchers map[bb.PlayerID]*dy.Pitcher
}

// New returns the template for a DYNASTY set.
func New(set *schemas.CardSet) design.Template {
	t := &template{cards: set.Cards.(*dy.Cards)}
	t.batters, t.pitchers = t.cards.ByID()
	return t
}

func (t *template) Title() string { return "DYNASTY League Baseball" }

func (t *template) Deck() []design.KitCard { return nil }

func (t *template) Fronts(d paper.Pen, p *design.Player) []design.Side {
	// A situation that cannot arise is left off the card.
	unused := dy.RestOrRust.Key()
	if t.cards.Options.RestAndRust {
		unused = 0
	}
	if p.Role == bb.Pitcher {
		pitcher := t.pitchers[p.ID]
		unused |= (dy.Jam.Key() | dy.RunnersOn.Key() | dy.Leadoff.Key()) &^ pitcher.Rated()
		return fronts(d, p, pair(pitcher.VsLeft.Rows, pitcher.VsRight.Rows), unused, func(d paper.Pen, body *paper.Box) { drawPitcher(d, body, p, pitcher) })
	}
	batter := t.batters[p.ID]
	unused |= dy.Clutch.Key() &^ batter.Rated()
	return fronts(d, p, pair(batter.VsLeft.Rows, batter.VsRight.Rows), unused, func(d paper.Pen, body *paper.Box) { drawHitter(d, body, p, batter) })
}

func (t *template) Fielding(id bb.PlayerID, position bb.Position) string {
	if batter := t.batters[id]; batter != nil && position != bb.DH {
		return fielding(batter.At(position), position, design.Unmarked)
	}
	return ""
}

// Club gives the chemistry that the bizarre chart asks about.
func (t *template) Club(club *schemas.Club) string {
	points := 0
	for _, i := range dy.ActiveRoster(len(club.Roster), func(i int) int { return club.Roster[i].PlayingTime() }) {
		id := club.Roster[i].ID
		batter := slices.IndexFunc(t.cards.Batters, func(b dy.Batter) bool { return b.ID == id })
		if batter < 0 {
			batter = len(t.cards.Batters)
		}
		pitcher := slices.IndexFunc(t.cards.Pitchers, func(p dy.Pitcher) bool { return p.ID == id })
		points += t.cards.Character(batter, pitcher).Intangibles.ChemistryPoints()
	}
	return "chemistry " + dy.ChemistryOf(points).String()
}
