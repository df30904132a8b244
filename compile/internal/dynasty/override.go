package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Override sets the working's overrides on one card and fits its rows around
// them. An error leaves the card as it was.
func (c *compiler) Override(role bb.Role, i int, working *schemas.CardWorking) error {
	if fit.Overridden(working, "Bats", "Throws", "Own batting card") {
		return fit.ErrFromSeason
	}
	r := &c.batters
	if role == bb.Pitcher {
		r = &c.pitchers
	}
	card := &r.cards[i]
	if err := card.setRatings(working.Overrides); err != nil {
		return err
	}
	for _, o := range working.Overrides {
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

func (c *cardFit) setRatings(overrides []schemas.Override) error {
	if c.pitcher != nil {
		return setRatings(c.pitcher, *c.pitcher, (*dy.Pitcher).SetRating, overrides)
	}
	draft := *c.batter
	draft.Fielding = slices.Clone(draft.Fielding)
	return setRatings(c.batter, draft, (*dy.Batter).SetRating, overrides)
}

// setRatings works on a copy of the card, and keeps it if it is legal.
func setRatings[Card any](card *Card, draft Card, set func(card *Card, name, where, value string) error, overrides []schemas.Override) error {
	for _, o := range overrides {
		if err := set(&draft, string(o.Rating), o.Where, o.Value); err != nil {
			return err
		}
	}
	if err := fit.CheckCard(&draft); err != nil {
		return err
	}
	*card = draft
	return nil
}
