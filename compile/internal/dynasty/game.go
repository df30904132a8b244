// Package dynasty fits DYNASTY League Baseball cards. The two cards of a plate
// appearance add together, so each line's width follows from what the player's
// opponents, parks and fielders already give him.
package dynasty

import (
	"fmt"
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

// NewCompiler takes a checked kit, and the optional rules to leave out.
func (Game) NewCompiler(set *schemas.CardSet, season *fit.Adjustments, kit schemas.Kit, without []string) (fit.Compiler, error) {
	own, ok := kit.(*dy.Kit)
	if !ok {
		return nil, fmt.Errorf("the kit is for %s, and the cards are for %s; make one with 'waxpack kit --game %[2]s'", kit.Game(), set.Game)
	}
	cards := &dy.Cards{Options: dy.Options{Weather: true}, Kit: *own, SeasonGames: set.Targets.Plan.MostGames()}
	if err := cards.Options.Switch(without, false); err != nil {
		return nil, err
	}
	return newCompiler(set, season, cards), nil
}

// Odds returns the exact odds of one plate appearance, over all umpires. It is
// neither a clutch situation nor the first of an inning.
func (Game) Odds(set *schemas.CardSet, m schemas.Matchup) (bb.Odds, error) {
	cards := set.Cards.(*dy.Cards)
	c, who := newChartOdds(&cards.Kit), newDirectory(cards)
	thrower, pitches := who.throwers[m.Pitcher]
	if !pitches {
		return bb.Odds{}, fmt.Errorf("%s has no pitcher's card", m.Pitcher)
	}
	for _, spot := range append(bb.Lineup{{Player: m.Batter}}, m.Defense...) {
		if _, known := who.hitters[spot.Player]; !known {
			return bb.Odds{}, fmt.Errorf("%s has no card", spot.Player)
		}
	}
	park := new(neutralPark())
	if i, known := who.parks[m.Park]; known {
		park = &cards.Parks[i]
	} else if m.Park != "" {
		return bb.Odds{}, fmt.Errorf("%s has no park card", m.Park)
	}
	hitter, pitcher := who.hitters[m.Batter], &cards.Pitchers[thrower.Card]
	batter := cards.Hitter(int(hitter.Card))
	batterSide, pitcherSide := bb.Matchup(hitter.Bats, pitcher.Throws)

	var defense defenseRatings
	for position := bb.P; position <= bb.RF; position++ {
		f := averageFielder
		if i := slices.IndexFunc(m.Defense, func(s bb.Spot) bool { return s.Position == position }); position == bb.P {
			f = pitcher.Fielding()
		} else if i >= 0 {
			f = cards.Hitter(int(who.hitters[m.Defense[i].Player].Card)).At(position)
		}
		c.put(&defense, position, f, bb.One)
		defense.errs[position] = perChartRoll * bb.Fixed(c.Errors.RollsFor(f.Error))
	}
	c.addAnswers(&defense.answers, dy.Chemistry, dy.C, bb.One)
	stance, air := dy.StanceOf(pitcherSide, batter.Hits), c.stillAir()
	s := c.parkResults(park, air)
	s.add(new(c.defenseResults(&defense, park.Surface, stance)), bb.One)
	c.addPlayerAnswers(&s, who.character(m.Batter), pitcher)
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
	l, who := newLeague(cards), newDirectory(cards)
	meetings := fit.PlannedMeetings(plan, who.hitters, who.throwers, who.parks)
	v := newEnvironment(l.chartOdds, cards, plan)
	for _, r := range []*roleCards{&l.batters, &l.pitchers} {
		v.setParksAndDefenses(r, meetings)
	}
	for _, r := range []*roleCards{&l.batters, &l.pitchers} {
		v.setOpponents(r)
		for i := range r.cards {
			c := &r.cards[i]
			l.measure(r, c)
			all = append(all, fit.CardOdds(c.player().ID, r.name, c.odds, [2]int64{c.against[0].met, c.against[1].met}))
		}
	}
	return all
}

// directory finds cards by id.
type directory struct {
	cards    *dy.Cards
	hitters  map[bb.PlayerID]fit.Hitter
	throwers map[bb.PlayerID]fit.Thrower
	parks    map[bb.ParkID]int
}

func newDirectory(cards *dy.Cards) *directory {
	d := &directory{cards, map[bb.PlayerID]fit.Hitter{}, map[bb.PlayerID]fit.Thrower{}, map[bb.ParkID]int{}}
	for i := range len(cards.Batters) + 1 {
		d.hitters[cards.Hitter(i).ID] = fit.Hitter{Card: int32(i), Bats: cards.Hitter(i).Bats}
	}
	for i := range cards.Pitchers {
		p := &cards.Pitchers[i]
		if d.throwers[p.ID] = (fit.Thrower{Card: int32(i), Throws: p.Throws}); !p.OwnCard {
			d.hitters[p.ID] = fit.Hitter{Card: int32(len(cards.Batters)), Bats: p.Bats}
		}
	}
	for i := range cards.Parks {
		d.parks[cards.Parks[i].ID] = i
	}
	return d
}

func (d *directory) character(id bb.PlayerID) *dy.Player {
	pitcher := -1
	if thrower, pitches := d.throwers[id]; pitches {
		pitcher = int(thrower.Card)
	}
	return d.cards.Character(int(d.hitters[id].Card), pitcher)
}
