package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// environment is the league's parks and defenses as the cards now stand.
type environment struct {
	parks    []chartResults
	surfaces []dy.Surface
	// drives is by park and power.
	drives [][dy.Grades][dy.Stances]odds
	// defenses is by club and surface, and leaves the pitcher's range average.
	defenses [][2][dy.Stances]chartResults
	// pitcherRange is what each grade of it changes, by the batter's side.
	pitcherRange [dy.Grades][2]chartResults
}

func newEnvironment(c *chartOdds, cards *dy.Cards, plan *schemas.Plan) *environment {
	e := &environment{drives: make([][dy.Grades][dy.Stances]odds, len(cards.Parks))}
	hosted, lineups := fit.GamesByPark(plan), fit.LineupsByClub(plan)
	for i := range cards.Parks {
		park := &cards.Parks[i]
		weather := c.weatherIn(park, cards.Options, hosted[park.ID])
		e.parks, e.surfaces = append(e.parks, c.parkResults(park, weather)), append(e.surfaces, park.Surface)
		for power := dy.APlus; power <= dy.F; power++ {
			e.drives[i][power.Index()] = c.drives(park, weather, power)
		}
	}
	who := newDirectory(cards)
	for i := range plan.Clubs {
		defense := c.meanDefense(&plan.Clubs[i], lineups[plan.Clubs[i].ID], cards, who)
		var results [2][dy.Stances]chartResults
		for surface := range results {
			for stance := range results[surface] {
				results[surface][stance] = c.defenseResults(defense, dy.Surface(surface), dy.Stance(stance))
			}
		}
		e.defenses = append(e.defenses, results)
	}
	for grade := range e.pitcherRange {
		var his, average defenseRatings
		his.ranges[bb.P][grade], average.ranges[bb.P][averageFielder.Range.Index()] = bb.One, bb.One
		for _, side := range bb.Sides {
			e.pitcherRange[grade][side] = c.defenseResults(&his, dy.Grass, dy.StanceOf(side, dy.Spray))
			e.pitcherRange[grade][side].add(new(c.defenseResults(&average, dy.Grass, dy.StanceOf(side, dy.Spray))), -bb.One)
		}
	}
	return e
}

// meanDefense returns the mean of a club's starting defenses.
func (c *chartOdds) meanDefense(club *schemas.Club, lineups []bb.Lineup, cards *dy.Cards, who *fit.Directory) *defenseRatings {
	starts, games := map[bb.Spot]int64{}, int64(len(lineups))
	for _, lineup := range lineups {
		for _, spot := range lineup {
			starts[spot]++
		}
	}
	d, points := new(defenseRatings), 0
	c.put(d, bb.P, averageFielder, bb.One)
	for spot, n := range starts {
		if spot.Position > bb.P && spot.Position <= bb.RF {
			c.put(d, spot.Position, cards.Hitter(who.Batters[spot.Player].Index).At(spot.Position), bb.Ratio(n, games))
		}
	}
	for _, i := range dy.ActiveRoster(len(club.Roster), func(i int) int { return club.Roster[i].PlayingTime() }) {
		points += character(cards, who, club.Roster[i].ID).Intangibles.ChemistryPoints()
	}
	c.addAnswers(&d.answers, dy.Chemistry, dy.ChemistryOf(points), bb.One)
	return d
}
