package boxseat

import (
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

// NewCompiler takes a checked kit for this game, and the optional rules to leave out.
func (Game) NewCompiler(set *schemas.CardSet, adjustments *fit.Adjustments, kit schemas.Kit, without []string) (fit.Compiler, error) {
	options, err := bs.OptionsWithout(without)
	if err != nil {
		return nil, err
	}
	return newCompiler(&set.Targets, adjustments, &bs.Cards{Options: options, Kit: *kit.(*bs.Kit)}), nil
}

// Odds returns the exact odds of one plate appearance.
func (Game) Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error) {
	cards := set.Cards.(*bs.Cards)
	who := newDirectory(cards)
	if err := who.Check(m); err != nil {
		return bb.Odds{}, err
	}
	park := neutralPark()
	if m.Park != "" {
		park = cards.Parks[who.Parks[m.Park]]
	}
	fielders := averageFielders()
	for _, spot := range m.Defense {
		if spot.Position >= bb.C && spot.Position <= bb.RF {
			fielders[spot.Position] = cards.Hitter(who.Batters[spot.Player].Index).At(spot.Position)
		}
	}
	batter, pitcher := who.Batters[m.Batter], &cards.Pitchers[who.Pitchers[m.Pitcher].Index]
	fielders[bb.P] = bs.Fielding{Range: bs.PitcherRange, Error: pitcher.Error}
	fielding := newCharts(&cards.Kit, cards.Options).fieldingWith(&fielders, &park)
	return exactOdds(fielding, cards.Hitter(batter.Index), batter.Hand, pitcher, &park, m), nil
}

// averageFielder is one of a defense that has as many ranges of 2 as of 3.
func averageFielder(position bb.Position) bs.Fielding {
	return bs.Fielding{Position: position, Range: 2 + int8(position%2), Error: bs.BestError - usualErrorPoints, Arm: bs.C}
}

func averageFielders() (fielders [bb.RF + 1]bs.Fielding) {
	for position := bb.P; position <= bb.RF; position++ {
		fielders[position] = averageFielder(position)
	}
	fielders[bb.P].Range = bs.PitcherRange
	return fielders
}

// fieldingWith is for nine fielders in one park, with their errors.
func (c *charts) fieldingWith(fielders *[bb.RF + 1]bs.Fielding, park *bs.Park) *fieldingOdds {
	var d defense
	for position := bb.P; position <= bb.RF; position++ {
		d.put(position, fielders[position], certain)
	}
	var p parkOdds
	p.put(park, certain)
	fielding := c.newFieldingOdds(&d, &p)
	fielding.fielders = fielders
	return fielding
}

// LeagueOdds returns every card's odds, as it now reads, against the opponents on its schedule.
func (Game) LeagueOdds(set *schemas.CardSet) (all []schemas.CardOdds) {
	cards, plan := set.Cards.(*bs.Cards), &set.Targets.Plan
	l, who := newLeague(cards), newDirectory(cards)
	for i, exposure := range fit.PlannedExposures(plan, who) {
		l.pitchers[i].goal.Exposure = exposure
	}
	meetings, env := fit.PlannedMeetings(plan, who), l.newEnvironment(plan)
	l.setPitchersMet(env, meetings)
	l.setBattersMet(env, meetings)
	for i, met := range meetings.Counts(len(l.batters), bb.Batter) {
		b := &l.batters[i]
		b.goal.Exposure = fit.UsualExposure
		l.measureBatter(b)
		all = append(all, fit.CardOdds(b.card.ID, bb.Batter, b.odds, met))
	}
	for i, met := range meetings.Counts(len(l.pitchers), bb.Pitcher) {
		p := &l.pitchers[i]
		newPitcherSearch(p).measure()
		all = append(all, fit.CardOdds(p.card.ID, bb.Pitcher, p.odds, met))
	}
	return all
}
