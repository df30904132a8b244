package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// exactOdds goes through every roll, every red die and, on a 0, every flip card
// of one plate appearance, in still air and with the pitcher fresh. The batter's
// hand is given because the generic card bats as its pitcher does.
func exactOdds(f *fieldingOdds, batter *bs.Batter, bats bb.Hand, pitcher *bs.Pitcher, park *bs.Park, in schemas.Matchup) bb.Odds {
	batterSide, pitcherSide := bb.Matchup(bats, pitcher.Throws)
	column, against := batter.Column(batterSide), pitcher.Column(pitcherSide)
	var m matchup
	var when stages
	m.bases[in.Bases], when[in.Stage] = certain, certain
	for field := range outfields {
		m.homer[field] = f.homerChance(int(against.HomeRun + park.HomeRun(pitcherSide)))
	}
	var total odds
	var reroll chance
	addRolls := func(at dice, weight chance) {
		m.pitcher[0] = f.readPitcher(pitcher, against, in.Bases != bb.BasesEmpty, &when, at)
		m.pitcher[1] = m.pitcher[0]
		var s batterOdds
		for roll, row := range column.Rows {
			if at.blackEven == (bs.Roll(roll).Black()%2 == 0) {
				f.addRoll(&s, halvesOf(row, batterRatingsOf(batter, column, pitcherSide))[at.red/5], at, certain/bs.Rolls)
			}
		}
		total.add(new(m.odds(&s, m.redOutcome(f.hitChecksFor(hitRatingOf(column))))), weight)
		reroll += s.reroll.times(weight)
	}
	for _, even := range []bool{false, true} {
		for i := range f.Deck {
			addRolls(dice{die: int(f.Deck[i].Fielder), card: &f.Deck[i], blackEven: even}, f.perCard/10)
		}
		for red := 1; red < 10; red++ {
			addRolls(dice{red: red, die: red, blackEven: even}, certain/10)
		}
	}
	return total.withRerolls(reroll).fixed()
}
