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
	var g grounds
	var errors [bb.RF + 1]int8
	for position := bb.P; position <= bb.RF; position++ {
		d.put(position, in.Fielders[position], certain)
		errors[position] = in.Fielders[position].Error
	}
	g.put(in.Park, certain)
	f := c.newField(&d, &g)
	f.errors = &errors

	batterSide, pitcherSide := bb.Matchup(bats, pitcher.Throws)
	column, against := batter.Column(batterSide), pitcher.Column(pitcherSide)
	var m matchup
	var when stages
	m.bases[in.Bases], when[in.Stage] = certain, certain
	for field := range fields {
		m.homer[field] = c.homerChance(int(against.HomeRun + in.Park.HomeRun(pitcherSide)))
	}
	var total odds
	var again chance
	addFaces := func(at face, weight chance) {
		m.mounds[0] = f.newMound(pitcher, against, in.Bases != bb.BasesEmpty, &when, at)
		m.mounds[0].tire(fraction(in.TiredFaces, 10))
		m.mounds[1] = m.mounds[0]
		var s swing
		for roll, row := range column.Rows {
			if at.blackEven == (bs.Roll(roll).Black()%2 == 0) {
				f.addFace(&s, piecesOf(row, stanceOf(batter, column, pitcherSide))[at.red/5], at, certain/bs.Rolls)
			}
		}
		o := m.odds(&s, m.passage(c.gatesFor(gateKeyOf(column))))
		total.add(&o, weight)
		again += s.again.times(weight)
	}
	for _, even := range []bool{false, true} {
		for i := range c.Deck {
			addFaces(face{die: int(c.Deck[i].Fielder), card: &c.Deck[i], blackEven: even}, c.perCard/10)
		}
		for red := 1; red < 10; red++ {
			addFaces(face{red: red, die: red, blackEven: even}, certain/10)
		}
	}
	total = total.finished(again)
	return total.fixed()
}
