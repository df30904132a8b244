package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Setting is everything but the two cards that bears on a plate appearance.
type Setting struct {
	// Fielders is by position. The pitcher's place is filled from his card.
	Fielders [bb.RF + 1]bs.Fielding
	Park     *bs.Park
	Bases    bb.BaseSituation
	Stage    bb.Stage
	// TiredFaces is the fatigue chart's entry.
	TiredFaces int8
}

// Exact returns the odds of one plate appearance in still air, by going
// through every roll, every red die and, on a 0, every flip card. The batter's
// hand is given because the generic card bats as its pitcher does.
func Exact(cards *bs.Cards, batter *bs.Batter, bats bb.Hand, pitcher *bs.Pitcher, in Setting) bb.Odds {
	c := newCharts(&cards.Kit, cards.Options)
	in.Fielders[bb.P] = bs.Fielding{Range: bs.PitcherRange, Error: pitcher.Error}
	var d defense
	var g parkOdds
	var errors [bb.RF + 1]int8
	for position := bb.P; position <= bb.RF; position++ {
		d.put(position, in.Fielders[position], certain)
		errors[position] = in.Fielders[position].Error
	}
	g.put(in.Park, certain)
	f := c.newFieldingOdds(&d, &g)
	f.errors = &errors

	batterSide, pitcherSide := bb.Matchup(bats, pitcher.Throws)
	column, against := batter.Column(batterSide), pitcher.Column(pitcherSide)
	var m matchup
	var when stages
	m.bases[in.Bases], when[in.Stage] = certain, certain
	for field := range outfields {
		m.homer[field] = c.homerChance(int(against.HomeRun + in.Park.HomeRun(pitcherSide)))
	}
	var total odds
	var reroll chance
	addRolls := func(at dice, weight chance) {
		m.pitcher[0] = f.readPitcher(pitcher, against, in.Bases != bb.BasesEmpty, &when, at)
		m.pitcher[0].tire(fraction(in.TiredFaces, 10))
		m.pitcher[1] = m.pitcher[0]
		var s batterOdds
		for roll, row := range column.Rows {
			if at.blackEven == (bs.Roll(roll).Black()%2 == 0) {
				f.addRoll(&s, halvesOf(row, batterRatingsOf(batter, column, pitcherSide))[at.red/5], at, certain/bs.Rolls)
			}
		}
		o := m.odds(&s, m.redOutcome(c.hitChecksFor(hitRatingOf(column))))
		total.add(&o, weight)
		reroll += s.reroll.times(weight)
	}
	for _, even := range []bool{false, true} {
		for i := range c.Deck {
			addRolls(dice{die: int(c.Deck[i].Fielder), card: &c.Deck[i], blackEven: even}, c.perCard/10)
		}
		for red := 1; red < 10; red++ {
			addRolls(dice{red: red, die: red, blackEven: even}, certain/10)
		}
	}
	total = total.withRerolls(reroll)
	return total.fixed()
}
