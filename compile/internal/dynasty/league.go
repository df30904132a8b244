package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// league is both roles' cards, and what each meets.
type league struct {
	*chartOdds
	batters, pitchers role
}

// role is the hitters' cards, ending with the generic one, or the pitchers'.
type role struct {
	name  bb.Role
	cards []card
	other *role
	// met is the meetings that its cards were last placed by.
	met [][2]fit.Met
	// shifts is how each set of situations changes a typical card of this role.
	shifts map[dy.Key]*tally
	// lean is the share by which all goals are raised, so that the league's
	// totals survive the cards that cannot reach theirs.
	lean bb.Odds
}

// card is a hitter's or a pitcher's, with what it was last fitted to and how it came out.
type card struct {
	batter  *dy.Batter
	pitcher *dy.Pitcher

	goal    fit.Goal
	spots   [dy.Spots]int64
	against [2]opposition
	dials   [2]dials
	odds    [2]bb.Odds
	// dither, within half of one, rounds his Umpire? line up or down so that the league's mean is exact.
	dither bb.Fixed
	// ruledPower is set by an override.
	ruledPower [2]bool
}

// opposition is the mean of all that one column meets.
type opposition struct {
	met int64
	// normal is the opponents' normal results, and rated their situation ratings.
	normal tally
	rated  mix
	// around is the parks and the defenses.
	around setting
	// drives is Deep Drive? by a hitter's own tendency and power. A pitcher has only the first.
	drives [2][dy.Grades]odds
}

func newLeague(cards *dy.Cards) *league {
	l := &league{chartOdds: newChartOdds(&cards.Kit)}
	l.batters, l.pitchers = role{name: bb.Batter, other: &l.pitchers}, role{name: bb.Pitcher, other: &l.batters}
	for i := range len(cards.Batters) + 1 {
		l.batters.cards = append(l.batters.cards, card{batter: cards.Hitter(i)})
	}
	for i := range cards.Pitchers {
		l.pitchers.cards = append(l.pitchers.cards, card{pitcher: &cards.Pitchers[i]})
	}
	return l
}

func (c *card) player() *dy.Player {
	if c.batter != nil {
		return &c.batter.Player
	}
	return &c.pitcher.Player
}

func (c *card) rated() dy.Key {
	if c.batter != nil {
		return c.batter.Rated()
	}
	return c.pitcher.Rated()
}

func (c *card) rows(side bb.Side) *[]dy.Row {
	if c.batter != nil {
		return &c.batter.Column(side).Rows
	}
	return &c.pitcher.Column(side).Rows
}

// typicalCards is how many of the busiest cards stand for a role in its shifts.
const typicalCards = 60

// shift returns what a set of situations does to the cards that can be in it.
func (r *role) shift(key dy.Key) *tally {
	if r.shifts[key] != nil {
		return r.shifts[key]
	}
	needs := key & dy.Clutch.Key()
	if r.name == bb.Pitcher {
		needs = key &^ (dy.Clutch.Key() | dy.Tired.Key())
	}
	var sum tally
	var columns bb.Fixed
	for _, i := range fit.BusiestFirst(len(r.cards), func(i int) int64 { return r.cards[i].against[0].met + r.cards[i].against[1].met }) {
		for side := bb.VsLeft; side <= bb.VsRight && columns < 2*typicalCards && r.cards[i].rated()&needs == needs; side++ {
			sum.add(new(tallyOf(*r.cards[i].rows(side), key)), bb.One)
			sum.add(new(tallyOf(*r.cards[i].rows(side), 0)), -bb.One)
			columns++
		}
	}
	if r.shifts == nil {
		r.shifts = map[dy.Key]*tally{}
	}
	r.shifts[key] = new(tally)
	r.shifts[key].add(&sum, bb.One/max(columns, 1))
	return r.shifts[key]
}

// view is all that bears on one column but its own rows.
type view struct {
	mix     mix
	others  tally
	setting setting
}

func (l *league) viewOf(r *role, c *card, side bb.Side) view {
	against := &c.against[side]
	v := view{mix: mixFor(&c.spots, c.rated(), against.rated), others: against.normal, setting: against.around}
	for _, k := range v.mix {
		if k.key != 0 && against.met > 0 {
			v.others.add(r.other.shift(k.key), k.share)
		}
	}
	if c.batter != nil {
		l.atThePlate(&v.setting, c.player(), nil)
		*v.setting.of(dy.DeepDrive) = against.drives[c.batter.Hits][c.batter.Column(side).Power.Index()]
	} else {
		l.atThePlate(&v.setting, nil, c.pitcher)
		*v.setting.of(dy.DeepDrive) = against.drives[0][0]
	}
	return v
}

// measure works out a card's odds from its rows.
func (l *league) measure(r *role, c *card) {
	for _, side := range bb.Sides {
		v, rows := l.viewOf(r, c, side), *c.rows(side)
		both := v.others
		for i := range rows {
			both.add(new(v.mix.read(&rows[i])), perRoll*bb.Fixed(rows[i].Width()))
		}
		c.odds[side] = new(v.setting.settle(&both)).final()
	}
}
