package dynasty

import (
	"errors"
	"slices"

	"github.com/waxpack/waxpack/internal/jsondoc"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var errFromSeason = errors.New("it comes straight from the season; correct it in the season folder and compile that")

// Override sets the working's overrides on one card and fits its rows around
// them. An error leaves the card as it was.
func (c *compiler) Override(name bb.Role, i int, working *schemas.CardWorking) error {
	r := &c.batters
	if name == bb.Pitcher {
		r = &c.pitchers
	}
	card := &r.cards[i]
	var err error
	if name == bb.Batter {
		draft := *card.batter
		draft.Fielding = slices.Clone(draft.Fielding)
		if err = setRatings(&draft, working.Overrides); err == nil {
			*card.batter = draft
		}
	} else {
		draft := *card.pitcher
		if err = setRatings(&draft, working.Overrides); err == nil {
			*card.pitcher = draft
		}
	}
	if err != nil {
		return err
	}
	refit := false
	for _, o := range working.Overrides {
		switch o.Rating {
		case powerScale.Rating:
			card.fixedPower[slices.IndexFunc(bb.Sides[:], func(s bb.Side) bool { return string(s.Split()) == o.Where })] = true
			refit = true
		case hitsScale.Rating, clutchScale.Rating, jamScale.Rating, onScale.Rating, offScale.Rating:
			refit = true
		}
	}
	if refit {
		c.solveCard(r, card, c.target(r, i), &r.correction)
		card.report(working)
	}
	return nil
}

func setRatings(card interface {
	SetRating(name, where, value string) error
}, overrides []schemas.Override) error {
	for _, o := range overrides {
		if slices.Contains([]schemas.RatingName{"Bats", "Throws", "Own batting card"}, o.Rating) {
			return errFromSeason
		}
		if err := card.SetRating(string(o.Rating), o.Where, o.Value); err != nil {
			return err
		}
	}
	if faults := jsondoc.Check(card); faults != nil {
		return errors.New(faults[0].Message)
	}
	return nil
}
