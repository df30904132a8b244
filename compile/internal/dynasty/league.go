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

// roleCards is the batters' cards, ending with the generic one, or the pitchers'.
type roleCards struct {
	name  bb.Role
	cards []cardFit
	other *roleCards
	// situationEffects is how each set of situations changes a typical card of this role.
	situationEffects map[dy.Key]*lineOdds
	// correction is the share by which all goals are raised, so that the league's
	// totals survive the cards that cannot reach theirs.
	correction bb.Odds
}

// cardFit is a batter's card or a pitcher's, with what it was last fitted to and how it came out.
type cardFit struct {
	batter  *dy.Batter
	pitcher *dy.Pitcher

	goal     fit.Goal
	meetings [2]fit.Meetings
	// met counts each side's meetings, at least 1. It is 0 while he is fitted to average opponents.
	met         [2]int64
	against     [2]opposition
	environment [2]chartResults

	rolls [2]outcomeRolls
	odds  [2]bb.Odds
	// umpireRounding, within half a roll, rounds his Umpire? line up or down so that the league's mean is exact.
	umpireRounding bb.Fixed
	// doublePlays is a batter's own weight of hard grounders.
	doublePlays bb.Fixed
	// fixedPower says that an override has set the column's power.
	fixedPower [2]bool
}

func newLeague(cards *dy.Cards) *league {
	l := &league{chartOdds: newChartOdds(&cards.Kit)}
	l.batters = roleCards{name: bb.Batter, other: &l.pitchers, situationEffects: map[dy.Key]*lineOdds{}}
	l.pitchers = roleCards{name: bb.Pitcher, other: &l.batters, situationEffects: map[dy.Key]*lineOdds{}}
	for i := range len(cards.Batters) + 1 {
		l.batters.cards = append(l.batters.cards, cardFit{batter: cards.Hitter(i)})
	}
	for i := range cards.Pitchers {
		l.pitchers.cards = append(l.pitchers.cards, cardFit{pitcher: &cards.Pitchers[i]})
	}
	return l
}

func (l *league) roles() []*roleCards { return []*roleCards{&l.batters, &l.pitchers} }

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

// typicalCards is how many of the busiest cards stand for a role in its situationEffects.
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
	for _, i := range fit.BusiestFirst(len(r.cards), func(i int) int64 { return r.cards[i].met[0] + r.cards[i].met[1] }) {
		for side := bb.VsLeft; side <= bb.VsRight && columns < 2*typicalCards && r.cards[i].rated()&needs == needs; side++ {
			sum.add(new(lineOddsOf(*r.cards[i].rows(side), key)), bb.One)
			sum.add(new(lineOddsOf(*r.cards[i].rows(side), 0)), -bb.One)
			columns++
		}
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
	context := columnContext{situations: situationsFor(&c.goal.Exposure.Spots, c.rated(), against.rated), others: against.normal, chartResults: c.environment[side]}
	for _, k := range context.situations {
		if k.key != 0 && c.met[side] > 0 {
			context.others.add(r.other.situationEffect(k.key), k.share)
		}
	}
	if c.batter != nil {
		l.addPlayerAnswers(&context.chartResults, c.player(), nil)
		*context.chartResults.of(dy.DeepDrive) = against.drives[c.batter.Hits][c.batter.Column(side).Power.Index()]
	} else {
		l.addPlayerAnswers(&context.chartResults, nil, c.pitcher)
		*context.chartResults.of(dy.DeepDrive) = against.drivesAllowed
	}
	return context
}

// measure works out a card's odds from its rows.
func (l *league) measure(r *roleCards, c *cardFit) {
	for _, side := range bb.Sides {
		context, rows := l.contextOf(r, c, side), *c.rows(side)
		both := context.others
		for i := range rows {
			both.add(new(context.situations.read(&rows[i])), perRoll*bb.Fixed(rows[i].Width()))
		}
		c.odds[side] = new(context.chartResults.resolve(&both)).final()
	}
}

func newDirectory(cards *dy.Cards) *fit.Directory {
	return fit.NewDirectory(cards, func(i int) bb.Hand { return cards.Hitter(i).Bats },
		func(i int) (throws, bats bb.Hand) { return cards.Pitchers[i].Throws, cards.Pitchers[i].Bats })
}

// character returns the card that holds a player's intangibles and temper.
func character(cards *dy.Cards, who *fit.Directory, id bb.PlayerID) *dy.Player {
	pitcher := -1
	if card, pitches := who.Pitchers[id]; pitches {
		pitcher = card.Index
	}
	return cards.Character(who.Batters[id].Index, pitcher)
}
