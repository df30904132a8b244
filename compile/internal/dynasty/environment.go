package dynasty

import (
	"slices"
	"sync"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Odds are linear in each card, so all that a column meets reduces to one mean
// card in one mean setting.

// environment is the league's parks and defenses as the cards now stand.
type environment struct {
	parks    []chartResults
	surfaces []dy.Surface
	// drives is by park and power.
	drives [][dy.Grades][dy.Stances]odds
	// defenses is by club, and leaves the pitcher's range average.
	defenses [][2][dy.Stances]chartResults
	// pitcherRange is what his range changes, by the batter's side.
	pitcherRange [dy.Grades][2]chartResults
}

func newEnvironment(c *chartOdds, cards *dy.Cards, plan *schemas.Plan) *environment {
	v := &environment{drives: make([][dy.Grades][dy.Stances]odds, len(cards.Parks))}
	hosted, lineups := fit.GamesByPark(plan), map[bb.TeamID][]bb.Lineup{}
	for _, g := range plan.Schedule {
		lineups[g.Away], lineups[g.Home] = append(lineups[g.Away], g.AwayLineup), append(lineups[g.Home], g.HomeLineup)
	}
	for i := range cards.Parks {
		park := &cards.Parks[i]
		weather := c.weatherIn(park, cards.Options, hosted[park.ID])
		v.parks, v.surfaces = append(v.parks, c.parkResults(park, weather)), append(v.surfaces, park.Surface)
		for power := dy.APlus; power <= dy.F; power++ {
			v.drives[i][power.Index()] = c.drives(park, weather, power)
		}
	}
	who := newDirectory(cards)
	for i := range plan.Clubs {
		defense := c.meanDefense(&plan.Clubs[i], lineups[plan.Clubs[i].ID], who)
		var settings [2][dy.Stances]chartResults
		for surface := range settings {
			for stance := range settings[surface] {
				settings[surface][stance] = c.defenseResults(defense, dy.Surface(surface), dy.Stance(stance))
			}
		}
		v.defenses = append(v.defenses, settings)
	}
	for grade := range v.pitcherRange {
		var his, average defenseRatings
		his.ranges[bb.P][grade], average.ranges[bb.P][averageFielder.Range.Index()] = bb.One, bb.One
		for _, side := range bb.Sides {
			v.pitcherRange[grade][side] = c.defenseResults(&his, dy.Grass, dy.StanceOf(side, dy.Spray))
			v.pitcherRange[grade][side].add(new(c.defenseResults(&average, dy.Grass, dy.StanceOf(side, dy.Spray))), -bb.One)
		}
	}
	return v
}

// meanDefense returns the mean of a club's starting defenses.
func (c *chartOdds) meanDefense(club *schemas.Club, lineups []bb.Lineup, who *directory) *defenseRatings {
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
			c.put(d, spot.Position, who.cards.Hitter(int(who.hitters[spot.Player].Card)).At(spot.Position), bb.Ratio(n, games))
		}
	}
	for _, i := range dy.ActiveRoster(len(club.Roster), func(i int) int { return club.Roster[i].PlayingTime() }) {
		points += who.character(club.Roster[i].ID).Intangibles.ChemistryPoints()
	}
	c.addAnswers(&d.answers, dy.Chemistry, dy.ChemistryOf(points), bb.One)
	return d
}

func (r *roleCards) hitters() *roleCards {
	if r.name == bb.Batter {
		return r
	}
	return r.other
}

// fewMeetings is too few to describe a column's opponents. It gets the league's.
const fewMeetings = 30

// forEachColumn gives each column of a role the mean of its own meetings or, if they
// are few, the mean for all columns on its side.
func forEachColumn[Mean any](r *roleCards, mean func(groups []fit.Met, total int64) Mean, use func(c *cardFit, side bb.Side, m Mean)) {
	// The third is for a side that nobody met at all.
	var all [3][]fit.Met
	var totals [3]int64
	for i := range r.met {
		for side, met := range r.met[i] {
			for _, pool := range [2]int{side, 2} {
				all[pool], totals[pool] = append(all[pool], met), totals[pool]+met.Total
			}
		}
	}
	var usual [3]func() Mean
	for pool := range usual {
		usual[pool] = sync.OnceValue(func() Mean { return mean(all[pool], totals[pool]) })
	}
	for i := range r.met {
		for _, side := range bb.Sides {
			c, own := &r.cards[i], r.met[i][side].Total
			switch {
			case own >= fewMeetings:
				use(c, side, mean(r.met[i][side:side+1], own))
			case totals[side] >= fewMeetings:
				use(c, side, usual[side]())
			case totals[2] > 0:
				use(c, side, usual[2]())
			}
			c.against[side].met = max(own, 1)
		}
	}
}

// setParksAndDefenses gives a role its meetings, and finds the parks and defenses of each column. Solving does not change them.
func (v *environment) setParksAndDefenses(r *roleCards, meetings []trials.Meeting) {
	const perClub = 2 * dy.Stances
	r.met = fit.ByColumn(meetings, len(r.cards), r.name)
	hitters := r.hitters().cards
	tendencies := make([]dy.Tendency, len(hitters))
	for i := range hitters {
		tendencies[i] = hitters[i].batter.Hits
	}
	var parks, defenses fit.Sparse
	forEachColumn(r, func(groups []fit.Met, total int64) (s chartResults) {
		for _, met := range groups {
			for _, m := range met.Meetings {
				stance := dy.StanceOf(m.PitcherColumn, tendencies[m.Batter])
				parks.Add(int(m.Park), int64(m.Count))
				defenses.Add(perClub*int(m.Defense)+dy.Stances*int(v.surfaces[m.Park])+int(stance), int64(m.Count))
			}
		}
		for park, n := range parks.Drain() {
			s.add(&v.parks[park], bb.Ratio(n, total))
		}
		for at, n := range defenses.Drain() {
			s.add(&v.defenses[at/perClub][at/dy.Stances%2][at%dy.Stances], bb.Ratio(n, total))
		}
		return s
	}, func(c *cardFit, side bb.Side, s chartResults) {
		if c.pitcher != nil {
			s.add(&v.pitcherRange[c.pitcher.Range.Index()][side], bb.One)
		}
		c.against[side].environment = s
	})
}

// opponent is one column as those who meet it see it.
type opponent struct {
	normal lineOdds
	// rated numbers his situation ratings.
	rated int
	// power and hits are a hitter's.
	power dy.Grade
	hits  dy.Tendency
}

// asOpponents reads a role's cards as they now stand, and lists the situation ratings among them.
func (r *roleCards) asOpponents() (columns [][2]opponent, ratings []dy.Key) {
	columns = make([][2]opponent, len(r.cards))
	for i := range r.cards {
		c := &r.cards[i]
		rated := slices.Index(ratings, c.rated())
		if rated < 0 {
			rated, ratings = len(ratings), append(ratings, c.rated())
		}
		for _, side := range bb.Sides {
			o := &columns[i][side]
			if o.normal, o.rated = lineOddsOf(*c.rows(side), 0), rated; c.batter != nil {
				o.power, o.hits = c.batter.Column(side).Power, c.batter.Hits
			}
		}
	}
	return columns, ratings
}

// setOpponents reads each column's opponents as their cards now stand. The role must have been placed.
func (v *environment) setOpponents(r *roleCards) {
	r.other.situationEffects = nil
	opponents, ratings := r.other.asOpponents()
	byRating := make([]int64, len(ratings))
	// byPark weighs a hitter's drives, by park and side of the plate.
	var byPark fit.Sparse
	forEachColumn(r, func(groups []fit.Met, total int64) (mean opposition) {
		var allDrives int64
		clear(byRating)
		for _, met := range groups {
			for column, run := range met.Runs(r.other.name) {
				his := &opponents[column.Card][column.Side]
				for i, often := range &his.normal {
					mean.normal[i] += bb.Fixed(run.Total) * often
				}
				byRating[his.rated] += run.Total
				for _, m := range run.Meetings {
					if r.name == bb.Batter {
						drives := int64(m.Count) * int64(1+his.normal[slotOf(dy.DeepDrive)]/perRoll)
						byPark.Add(2*int(m.Park)+int(m.PitcherColumn), drives)
						allDrives += drives
						continue
					}
					for i, chance := range &v.drives[m.Park][his.power.Index()][dy.StanceOf(m.PitcherColumn, his.hits)] {
						mean.drives[0][0][i] += bb.Fixed(m.Count) * chance
					}
				}
			}
		}
		for _, sums := range [][]bb.Fixed{mean.normal[:], mean.drives[0][0][:]} {
			for i := range sums {
				sums[i] /= bb.Fixed(total)
			}
		}
		for i, key := range ratings {
			mean.rated.put(key, bb.Ratio(byRating[i], total))
		}
		for at, n := range byPark.Drain() {
			v.addDrives(&mean.drives, at/2, bb.Side(at%2), bb.Ratio(n, allDrives))
		}
		return mean
	}, func(c *cardFit, side bb.Side, mean opposition) {
		against := &c.against[side]
		against.normal, against.rated, against.drives = mean.normal, mean.rated, mean.drives
	})
}

func (v *environment) addDrives(mean *[2][dy.Grades]odds, park int, bats bb.Side, share bb.Fixed) {
	for hits := range mean {
		for power := range mean[hits] {
			mean[hits][power].add(&v.drives[park][power][dy.StanceOf(bats, dy.Tendency(hits))], share)
		}
	}
}
