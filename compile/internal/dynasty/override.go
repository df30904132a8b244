package dynasty

import (
	"maps"
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Copy shares all that Override leaves alone.
func (c *compiler) Copy() (fit.Compiler, schemas.Cards) {
	own, cards := *c, *c.cards
	cards.Batters, cards.Pitchers = slices.Clone(cards.Batters), slices.Clone(cards.Pitchers)
	own.cards, own.league = &cards, new(*c.league)
	own.batters.other, own.pitchers.other = &own.pitchers, &own.batters
	for _, r := range own.roles() {
		r.cards, r.situationEffects = slices.Clone(r.cards), maps.Clone(r.situationEffects)
		for i := range r.cards {
			card := &r.cards[i]
			if r.name == bb.Pitcher {
				card.pitcher = &cards.Pitchers[i]
			} else {
				card.batter = cards.Hitter(i)
				card.batter.Fielding = slices.Clone(card.batter.Fielding)
			}
			for _, side := range bb.Sides {
				*card.rows(side) = slices.Clone(*card.rows(side))
			}
		}
	}
	return &own, &cards
}

// Override sets the working's overrides on one card and fits its rows around
// them. An error leaves the card as it was.
func (c *compiler) Override(role bb.Role, i int, working *schemas.CardWorking) error {
	r := &c.batters
	if role == bb.Pitcher {
		r = &c.pitchers
	}
	card := &r.cards[i]
	for _, o := range working.Overrides {
		if err := card.setRating(o); err != nil {
			return err
		}
		if o.Rating == powerScale.Rating {
			card.fixedPower[fit.SideOf(o)] = true
		}
	}
	if fit.Overridden(working, powerScale.Rating, hitsScale.Rating, clutchScale.Rating, jamScale.Rating, onScale.Rating, offScale.Rating) {
		c.solveCard(r, card, fit.Person(c.targets, role, i), &r.correction)
		card.goal.Report(working, card.odds, card.edges())
	}
	return nil
}

func (c *cardFit) setRating(o schemas.Override) error {
	if c.pitcher != nil {
		return fit.SetRating(c.pitcher, o)
	}
	return fit.SetRating(c.batter, o)
}
