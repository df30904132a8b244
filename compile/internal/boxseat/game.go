package boxseat

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Game is Box Seat's entry in the compiler's table of games.
type Game struct{}

// StandardKit returns our own deck and charts.
func (Game) StandardKit() schemas.Kit { return new(bs.StandardKit()) }

// BlankCards returns a set of no cards.
func (Game) BlankCards() schemas.Cards { return new(bs.Cards) }

// NewCompiler takes a checked kit, and the optional rules to leave out.
func (Game) NewCompiler(set *schemas.CardSet, season *fit.Adjustments, kit schemas.Kit, without []string) (fit.Compiler, error) {
	options, err := bs.OptionsWithout(without)
	if err != nil {
		return nil, err
	}
	own, ok := kit.(*bs.Kit)
	if !ok {
		return nil, fmt.Errorf("the kit is for %s, and the cards are for %s; make one with 'waxpack kit'", kit.Game(), set.Game)
	}
	return New(set, season, *own, options), nil
}

// Odds returns the exact odds of one plate appearance.
func (Game) Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error) {
	cards := set.Cards.(*bs.Cards)
	pitcher := findCard(cards.Pitchers, m.Pitcher, func(p *bs.Pitcher) bb.PlayerID { return p.ID })
	if pitcher == nil {
		return bb.Odds{}, fmt.Errorf("%s has no pitcher's card", m.Pitcher)
	}
	batter, bats := hittingCard(cards, m.Batter)
	if batter == nil {
		return bb.Odds{}, fmt.Errorf("%s has no card", m.Batter)
	}
	in := Setting{Park: new(NeutralPark()), Bases: m.Bases, Stage: m.Stage}
	if m.Park != "" {
		if in.Park = findCard(cards.Parks, m.Park, func(p *bs.Park) bb.ParkID { return p.ID }); in.Park == nil {
			return bb.Odds{}, fmt.Errorf("%s has no park card", m.Park)
		}
	}
	for position := bb.C; position <= bb.RF; position++ {
		in.Fielders[position] = bs.Fielding{Range: 2 + int8(position%2), Error: bs.BestError - usualErrorPoints, Arm: bs.C}
	}
	for _, spot := range m.Defense {
		if card, _ := hittingCard(cards, spot.Player); card == nil {
			return bb.Odds{}, fmt.Errorf("%s has no card", spot.Player)
		} else if spot.Position >= bb.C && spot.Position <= bb.RF {
			in.Fielders[spot.Position] = card.At(spot.Position)
		}
	}
	return Exact(cards, batter, bats, pitcher, in), nil
}

func hittingCard(cards *bs.Cards, id bb.PlayerID) (*bs.Batter, bb.Hand) {
	if p := findCard(cards.Pitchers, id, func(p *bs.Pitcher) bb.PlayerID { return p.ID }); p != nil && p.Hit == bs.GenericCard {
		return &cards.GenericBatter, p.Bats
	}
	if id == cards.GenericBatter.ID {
		return &cards.GenericBatter, cards.GenericBatter.Bats
	}
	if b := findCard(cards.Batters, id, func(b *bs.Batter) bb.PlayerID { return b.ID }); b != nil {
		return b, b.Bats
	}
	return nil, bb.UnknownHand
}

func findCard[Card any, ID comparable](cards []Card, id ID, idOf func(*Card) ID) *Card {
	if i := slices.IndexFunc(cards, func(c Card) bool { return idOf(&c) == id }); i >= 0 {
		return &cards[i]
	}
	return nil
}
