package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// league is both roles' cards, and what each meets.
type league struct {
	*chartOdds
	batters, pitchers roleCards
}

// roleCards is the hitters' cards, ending with the generic one, or the pitchers'.
type roleCards struct {
	name  bb.Role
	cards []cardFit
	other *roleCards
	// met is the meetings that its cards were last placed by.
	met [][2]fit.Met
	// situationEffects is how each set of situations changes a typical card of this role.
	situationEffects map[dy.Key]*lineOdds
	// correction is the share by which all goals are raised, so that the league's
	// totals survive the cards that cannot reach theirs.
	correction bb.Odds
}

// cardFit is a hitter's or a pitcher's, with what it was last fitted to and how it came out.
type cardFit struct {
	batter  *dy.Batter
	pitcher *dy.Pitcher

	goal    fit.Goal
	spots   [dy.Spots]int64
	against [2]opposition
	rolls   [2]outcomeRolls
	odds    [2]bb.Odds
	// dither, within half of one, rounds his Umpire? line up or down so that the league's mean is exact.
	umpireRounding bb.Fixed
	// fixedPower is set by an override.
	fixedPower [2]bool
}

// opposition is the mean of all that one column meets.
type opposition struct {
	met int64
	// normal is the opponents' normal results, and rated their situation ratings.
	normal lineOdds
	rated  situationMix
	// environment is the parks and the defenses.
	environment chartResults
	// drives is Deep Drive? by a hitter's own tendency and power. A pitcher has only the first.
	drives [2][dy.Grades]odds
}

func newLeague(cards *dy.Cards) *league {
	l := &league{chartOdds: newChartOdds(&cards.Kit)}
	l.batters, l.pitchers = roleCards{name: bb.Batter, other: &l.pitchers}, roleCards{name: bb.Pitcher, other: &l.batters}
	for i := range len(cards.Batters) + 1 {
		l.batters.cards = append(l.batters.cards, cardFit{batter: cards.Hitter(i)})
	}
	for i := range cards.Pitchers {
		l.pitchers.cards = append(l.pitchers.cards, cardFit{pitcher: &cards.Pitchers[i]})
	}
	return l
}

func (c *cardFit) player() *dy.Player {
	if c.batter != nil {
		return &c.batter.Player
	}
	return &c.pitcher.Player
}

func (c *cardFit) rated() dy.Key {
	if c.batter != nil {
		return c.batter.Rated()
	}
	return c.pitcher.Rated()
}

func (c *cardFit) rows(side bb.Side) *[]dy.Row {
	if c.batter != nil {
		return &c.batter.Column(side).Rows
	}
	return &c.pitcher.Column(side).Rows
}

// typicalCards is how many of the busiest cards stand for a role in its shifts.
const typicalCards = 60

// situationEffect returns what a set of situations does to the cards that can be in it.
func (r *roleCards) situationEffect(key dy.Key) *lineOdds {
	if r.situationEffects[key] != nil {
		return r.situationEffects[key]
	}
	needs := key & dy.Clutch.Key()
	if r.name == bb.Pitcher {
		needs = key &^ (dy.Clutch.Key() | dy.Tired.Key())
	}
	var sum lineOdds
	var columns bb.Fixed
	for _, i := range fit.BusiestFirst(len(r.cards), func(i int) int64 { return r.cards[i].against[0].met + r.cards[i].against[1].met }) {
		for side := bb.VsLeft; side <= bb.VsRight && columns < 2*typicalCards && r.cards[i].rated()&needs == needs; side++ {
			sum.add(new(lineOddsOf(*r.cards[i].rows(side), key)), bb.One)
			sum.add(new(lineOddsOf(*r.cards[i].rows(side), 0)), -bb.One)
			columns++
		}
	}
	if r.situationEffects == nil {
		r.situationEffects = map[dy.Key]*lineOdds{}
	}
	r.situationEffects[key] = new(lineOdds)
	r.situationEffects[key].add(&sum, bb.One/max(columns, 1))
	return r.situationEffects[key]
}

// columnContext is all that bears on one column but its own rows.
type columnContext struct {
	situations   situationMix
	others       lineOdds
	chartResults chartResults
}

func (l *league) contextOf(r *roleCards, c *cardFit, side bb.Side) columnContext {
	against := &c.against[side]
	v := columnContext{situations: situationsFor(&c.spots, c.rated(), against.rated), others: against.normal, chartResults: against.environment}
	for _, k := range v.situations {
		if k.key != 0 && against.met > 0 {
			v.others.add(r.other.situationEffect(k.key), k.share)
		}
	}
	if c.batter != nil {
		l.addPlayerAnswers(&v.chartResults, c.player(), nil)
		*v.chartResults.of(dy.DeepDrive) = against.drives[c.batter.Hits][c.batter.Column(side).Power.Index()]
	} else {
		l.addPlayerAnswers(&v.chartResults, nil, c.pitcher)
		*v.chartResults.of(dy.DeepDrive) = against.drives[0][0]
	}
	return v
}

// measure works out a card's odds from its rows.
func (l *league) measure(r *roleCards, c *cardFit) {
	for _, side := range bb.Sides {
		v, rows := l.contextOf(r, c, side), *c.rows(side)
		both := v.others
		for i := range rows {
			both.add(new(v.situations.read(&rows[i])), perRoll*bb.Fixed(rows[i].Width()))
		}
		c.odds[side] = new(v.chartResults.resolve(&both)).final()
	}
}
