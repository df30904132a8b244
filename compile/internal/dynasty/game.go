// Package dynasty fits DYNASTY League Baseball cards. The two cards of a plate
// appearance add together, so each line's width follows from what the player's
// opponents, parks and fielders already give him.
package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Game is DYNASTY's entry in the compiler's table of games.
type Game struct{}

// StandardKit returns our own charts.
func (Game) StandardKit() schemas.Kit { return new(dy.StandardKit()) }

// BlankCards returns a set of no cards.
func (Game) BlankCards() schemas.Cards { return new(dy.Cards) }

// NewCompiler takes a checked kit for this game, and the optional rules to leave out.
func (Game) NewCompiler(set *schemas.CardSet, adjustments *fit.Adjustments, kit schemas.Kit, without []string) (fit.Compiler, error) {
	cards := &dy.Cards{Options: dy.Options{Weather: true}, Kit: *kit.(*dy.Kit), SeasonGames: set.Targets.Plan.MostGames()}
	if err := cards.Options.Switch(without, false); err != nil {
		return nil, err
	}
	return newCompiler(set, adjustments, cards), nil
}

// Odds returns the exact odds of one plate appearance, over all umpires. It is
// neither a clutch situation nor the first of an inning.
func (Game) Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error) {
	cards := set.Cards.(*dy.Cards)
	c, who := newChartOdds(&cards.Kit), newDirectory(cards)
	if err := who.Check(m); err != nil {
		return bb.Odds{}, err
	}
	park := new(neutralPark())
	if m.Park != "" {
		park = &cards.Parks[who.Parks[m.Park]]
	}
	batter, pitcher := cards.Hitter(who.Batters[m.Batter].Index), &cards.Pitchers[who.Pitchers[m.Pitcher].Index]
	batterSide, pitcherSide := bb.Matchup(who.Batters[m.Batter].Hand, pitcher.Throws)

	var defense defenseRatings
	for position := bb.P; position <= bb.RF; position++ {
		f := averageFielder
		if i := slices.IndexFunc(m.Defense, func(s bb.Spot) bool { return s.Position == position }); position == bb.P {
			f = pitcher.Fielding()
		} else if i >= 0 {
			f = cards.Hitter(who.Batters[m.Defense[i].Player].Index).At(position)
		}
		c.put(&defense, position, f, bb.One)
		defense.errs[position] = perChartRoll * bb.Fixed(c.Errors.RollsFor(f.Error))
	}
	c.addAnswers(&defense.answers, dy.Chemistry, dy.C, bb.One)
	stance, air := dy.StanceOf(pitcherSide, batter.Hits), c.stillAir()
	s := c.parkResults(park, air)
	s.add(new(c.defenseResults(&defense, park.Surface, stance)), bb.One)
	c.addPlayerAnswers(&s, character(cards, who, m.Batter), pitcher)
	*s.of(dy.DeepDrive) = c.drives(park, air, batter.Column(batterSide).Power)[stance]

	var key dy.Key
	if m.Bases != bb.BasesEmpty {
		key = dy.MenOn.Key(pitcher.Rated())
	}
	both := lineOddsOf(batter.Column(batterSide).Rows, key)
	both.add(new(lineOddsOf(pitcher.Column(pitcherSide).Rows, key)), bb.One)
	return new(s.resolve(&both)).final(), nil
}

var averageFielder = dy.Fielding{Range: dy.CPlus, Error: dy.BestError - usualErrorRolls, PassedBall: dy.C, Handling: dy.C}

// LeagueOdds returns every card's odds, as it now reads, against the opponents on its schedule.
func (Game) LeagueOdds(set *schemas.CardSet) (all []schemas.CardOdds) {
	cards, plan := set.Cards.(*dy.Cards), &set.Targets.Plan
	l := newLeague(cards)
	env := newEnvironment(l.chartOdds, cards, plan)
	l.setMeetings(env, fit.PlannedMeetings(plan, newDirectory(cards)))
	for _, r := range l.roles() {
		env.setOpponents(r)
		for i := range r.cards {
			c := &r.cards[i]
			l.measure(r, c)
			all = append(all, fit.CardOdds(c.player().ID, r.name, c.odds, c.met))
		}
	}
	return all
}
