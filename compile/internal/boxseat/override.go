package boxseat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Copy shares all that Override leaves alone.
func (c *compiler) Copy() (fit.Compiler, schemas.Cards) {
	own, cards := *c, *c.cards
	cards.Batters, cards.Pitchers = slices.Clone(cards.Batters), slices.Clone(cards.Pitchers)
	own.league = &league{c.charts, &cards, slices.Clone(c.batters), slices.Clone(c.pitchers)}
	for i := range own.batters {
		card := cards.Hitter(i)
		own.batters[i].card, card.Fielding = card, slices.Clone(card.Fielding)
	}
	for i := range own.pitchers {
		own.pitchers[i].card = &cards.Pitchers[i]
	}
	return &own, &cards
}

// Override sets the working's overrides on one card and fits its rows around
// them. An error leaves the card as it was.
func (c *compiler) Override(role bb.Role, card int, working *schemas.CardWorking) (err error) {
	if role == bb.Pitcher {
		state, printed := c.pitchers[card], *c.pitchers[card].card
		if err = c.overridePitcher(card, working); err != nil {
			c.pitchers[card], *state.card = state, printed
		}
		return err
	}
	state, printed := c.batters[card], *c.batters[card].card
	if err = c.overrideBatter(card, working); err != nil {
		c.batters[card], *state.card = state, printed
	}
	return err
}

func (c *compiler) overrideBatter(card int, working *schemas.CardWorking) error {
	b, target := &c.batters[card], c.targets.Batters[card]
	for _, o := range working.Overrides {
		if err := b.setRating(o, &target); err != nil {
			return err
		}
	}
	if fit.Overridden(working, batterTypeScale.Rating, hitRangeScale.Rating, clutchScale.Rating) {
		c.solveBatter(b, &target, b.goal)
		c.assignBatterOuts(card, new(outPicker))
	}
	for _, o := range working.Overrides {
		if o.Rating == clutchScale.Rating && !strings.EqualFold(o.Value, string(b.card.Clutch())) {
			return fmt.Errorf("%q does not go with the hit range %q; give the automatic out, or its absence, as part of a hit range", o.Value, b.card.VsRight.HitRating())
		}
	}
	c.measureBatter(b)
	b.goal.Report(working, b.odds, b.edges)
	return nil
}

func (c *compiler) overridePitcher(card int, working *schemas.CardWorking) error {
	p := &c.pitchers[card]
	for _, o := range working.Overrides {
		if err := p.setRating(o); err != nil {
			return err
		}
	}
	if fit.Overridden(working, pitcherTypeScale.Rating, earlyScale.Rating, lateScale.Rating, homerScale.Rating) {
		solvePitcher(p, &c.targets.Pitchers[card], p.goal)
		c.assignPitcherOuts(card, new(outPicker), new(outPicker))
		p.goal.Report(working, p.odds, p.edges)
	}
	return nil
}

// UnmarshalText reads a hit range, or "chart" and a line of the hit chart.
func (r *hitRating) UnmarshalText(text []byte) error {
	line, onChart := strings.CutPrefix(strings.ToLower(string(text)), "chart")
	if r.onChart = onChart; onChart {
		return r.chart.UnmarshalText([]byte(line))
	}
	return r.hitRange.UnmarshalText(text)
}

// setRating sets a rating on the card or, if the solver draws it with the rows, on his target.
func (b *batterFit) setRating(o schemas.Override, target *schemas.BatterTarget) error {
	side := fit.SideOf(o)
	switch o.Rating {
	case batterTypeScale.Rating:
		return b.setType(&b.card.Type, o.Value)
	case hitRangeScale.Rating:
		b.fixedHitRating[side] = new(hitRating)
		return b.fixedHitRating[side].UnmarshalText([]byte(o.Value))
	case clutchScale.Rating:
		i := slices.IndexFunc(clutchScale.Values, func(c bs.Clutch) bool { return strings.EqualFold(string(c), o.Value) })
		if i < 0 {
			return fmt.Errorf("%q is not allowed; write %s, %s or %s", o.Value, bs.ClutchOut, bs.NoClutch, bs.ClutchHits)
		}
		target.Clutch.Value = [...]bb.Fixed{2 * autoOutGap, 0, clutchGap}[i]
		return nil
	}
	return fit.SetRating(b.card, o)
}

func (p *pitcherFit) setRating(o schemas.Override) error {
	switch o.Rating {
	case pitcherTypeScale.Rating:
		return p.setType(&p.card.Type, o.Value)
	case homerScale.Rating:
		p.fixedHomers[fit.SideOf(o)] = true
	}
	return fit.SetRating(p.card, o)
}

// typeGrounders is how far a typical GB or FB player's share of grounders lies from the league's.
const typeGrounders = bb.One * 7 / 100

func (c *cardFit) setType(t *bs.OutType, value string) error {
	err := t.UnmarshalText([]byte(value))
	c.grounders = new(map[bs.OutType]bb.Fixed{bs.GroundBalls: typeGrounders, bs.FlyBalls: -typeGrounders}[*t])
	return err
}
