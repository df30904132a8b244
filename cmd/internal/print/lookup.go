package print

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/managed"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// FlipCard returns the card with a number. 0 is the last one, which in a deck with wild-pitch cards is one of those.
func (pr *Printer) FlipCard(number int) (card Card, ok bool) {
	cards := pr.flipCards().cards
	if number == 0 {
		number = len(cards)
	}
	if number < 1 || number > len(cards) {
		return card, false
	}
	return cards[number-1], true
}

// FlipPanels are the rows of a flip card's picture, which are the same on every card.
type FlipPanels []design.Panel

// FlipPanels lays out the deck to find them. A game without a deck has none.
func (pr *Printer) FlipPanels() FlipPanels {
	if deck := pr.template.Deck(); len(deck) > 0 {
		return deck[0].Panels
	}
	return nil
}

// Row returns the one that is read for a check, or -1.
func (panels FlipPanels) Row(check string) int {
	return slices.IndexFunc(panels, func(p design.Panel) bool { return strings.EqualFold(p.Heading, check) })
}

// RealLine is the few figures of his real season that a player's card has, or nothing.
func (pr *Printer) RealLine(id bb.PlayerID, role bb.Role) string {
	p := pr.cards.byKey[cardKey{id, role}]
	switch {
	case p == nil || p.StandIn:
		return ""
	case role == bb.Pitcher:
		return design.PitchingBrief(p.Pitching[bb.SplitAll])
	}
	return design.BattingBrief(p.Batting[bb.SplitAll])
}

// ChartBook is a game's charts as they are printed.
type ChartBook []design.Page

// Charts lays them out.
func (pr *Printer) Charts() ChartBook { return pr.template.Charts() }

// LineRead returns the line of a chart that a step read or rolled, or nil.
func (b ChartBook) LineRead(step managed.Step) *paper.Line {
	for _, page := range b {
		for _, table := range page.Tables {
			switch {
			case step.Line != nil && table.Title == step.Line.Chart:
				return table.Line(step.Line.Row, step.Line.Column)
			case step.Dice != nil && table.Roll == step.Text:
				return table.LineOfRoll(step.Dice[0].Face)
			}
		}
	}
	return nil
}
