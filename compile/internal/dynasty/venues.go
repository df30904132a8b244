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

// venues is the league's parks and defenses as the cards now stand.
type venues struct {
	parks    []setting
	surfaces []dy.Surface
	// drives is by park and power.
	drives [][dy.Grades][dy.Stances]odds
	// defenses is by club, and leaves the pitcher's range average.
	defenses [][2][dy.Stances]setting
	// mounds is what his range changes, by the batter's side.
	mounds [dy.Grades][2]setting
}

func newVenues(c *chartOdds, cards *dy.Cards, plan *schemas.Plan) *venues {
	v := &venues{drives: make([][dy.Grades][dy.Stances]odds, len(cards.Parks))}
	hosted, lineups := fit.GamesByPark(plan), map[bb.TeamID][]bb.Lineup{}
	for _, g := range plan.Schedule {
		lineups[g.Away], lineups[g.Home] = append(lineups[g.Away], g.AwayLineup), append(lineups[g.Home], g.HomeLineup)
	}
	for i := range cards.Parks {
		park := &cards.Parks[i]
		weather := c.climateOf(park, cards.Options, hosted[park.ID])
		v.parks, v.surfaces = append(v.parks, c.inThePark(park, weather)), append(v.surfaces, park.Surface)
		for power := dy.APlus; power <= dy.F; power++ {
			v.drives[i][power.Index()] = c.drives(park, weather, power)
		}
	}
	who := newDirectory(cards)
	for i := range plan.Clubs {
		defense := c.startersOf(&plan.Clubs[i], lineups[plan.Clubs[i].ID], who)
		var settings [2][dy.Stances]setting
		for surface := range settings {
			for stance := range settings[surface] {
				settings[surface][stance] = c.inTheField(defense, dy.Surface(surface), dy.Stance(stance))
			}
		}
		v.defenses = append(v.defenses, settings)
	}
	for grade := range v.mounds {
		var his, average fielders
		his.ranges[bb.P][grade], average.ranges[bb.P][averageFielder.Range.Index()] = bb.One, bb.One
		for _, side := range bb.Sides {
			v.mounds[grade][side] = c.inTheField(&his, dy.Grass, dy.StanceOf(side, dy.Spray))
			v.mounds[grade][side].add(new(c.inTheField(&average, dy.Grass, dy.StanceOf(side, dy.Spray))), -bb.One)
		}
	}
	return v
}

// startersOf returns the mean of a club's starting defenses.
func (c *chartOdds) startersOf(club *schemas.Club, lineups []bb.Lineup, who *directory) *fielders {
	starts, games := map[bb.Spot]int64{}, int64(len(lineups))
	for _, lineup := range lineups {
		for _, spot := range lineup {
			starts[spot]++
		}
	}
	d, points := new(fielders), 0
	c.put(d, bb.P, averageFielder, bb.One)
	for spot, n := range starts {
		if spot.Position > bb.P && spot.Position <= bb.RF {
			c.put(d, spot.Position, who.cards.Hitter(int(who.hitters[spot.Player].Card)).At(spot.Position), bb.Ratio(n, games))
		}
	}
	for _, i := range dy.ActiveRoster(len(club.Roster), func(i int) int { return club.Roster[i].PlayingTime() }) {
		points += who.character(club.Roster[i].ID).Intangibles.ChemistryPoints()
	}
	c.answer(&d.asked, dy.Chemistry, dy.ChemistryOf(points), bb.One)
	return d
}

func (r *role) hitters() *role {
	if r.name == bb.Batter {
		return r
	}
	return r.other
}

// fewMeetings is too few to describe a column's opponents. It gets the league's.
const fewMeetings = 30

// gather gives each column of a role the mean of its own meetings or, if they
// are few, the mean for all columns on its side.
func gather[Mean any](r *role, mean func(groups []fit.Met, total int64) Mean, use func(c *card, side bb.Side, m Mean)) {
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

// place gives a role its meetings, and finds the parks and defenses of each column. Solving does not change them.
func (v *venues) place(r *role, meetings []trials.Meeting) {
	const perClub = 2 * dy.Stances
	r.met = fit.ByColumn(meetings, len(r.cards), r.name)
	hitters := r.hitters().cards
	tendencies := make([]dy.Tendency, len(hitters))
	for i := range hitters {
		tendencies[i] = hitters[i].batter.Hits
	}
	var parks, defenses fit.Sparse
	gather(r, func(groups []fit.Met, total int64) (s setting) {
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
	}, func(c *card, side bb.Side, s setting) {
		if c.pitcher != nil {
			s.add(&v.mounds[c.pitcher.Range.Index()][side], bb.One)
		}
		c.against[side].around = s
	})
}

// opponent is one column as those who meet it see it.
type opponent struct {
	normal tally
	// rated numbers his situation ratings.
	rated int
	// power and hits are a hitter's.
	power dy.Grade
	hits  dy.Tendency
}

// asOpponents reads a role's cards as they now stand, and lists the situation ratings among them.
func (r *role) asOpponents() (columns [][2]opponent, ratings []dy.Key) {
	columns = make([][2]opponent, len(r.cards))
	for i := range r.cards {
		c := &r.cards[i]
		rated := slices.Index(ratings, c.rated())
		if rated < 0 {
			rated, ratings = len(ratings), append(ratings, c.rated())
		}
		for _, side := range bb.Sides {
			o := &columns[i][side]
			if o.normal, o.rated = tallyOf(*c.rows(side), 0), rated; c.batter != nil {
				o.power, o.hits = c.batter.Column(side).Power, c.batter.Hits
			}
		}
	}
	return columns, ratings
}

// meet reads each column's opponents as their cards now stand. The role must have been placed.
func (v *venues) meet(r *role) {
	r.other.shifts = nil
	opponents, ratings := r.other.asOpponents()
	byRating := make([]int64, len(ratings))
	// byPark weighs a hitter's drives, by park and side of the plate.
	var byPark fit.Sparse
	gather(r, func(groups []fit.Met, total int64) (mean opposition) {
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
	}, func(c *card, side bb.Side, mean opposition) {
		against := &c.against[side]
		against.normal, against.rated, against.drives = mean.normal, mean.rated, mean.drives
	})
}

func (v *venues) addDrives(mean *[2][dy.Grades]odds, park int, bats bb.Side, share bb.Fixed) {
	for hits := range mean {
		for power := range mean[hits] {
			mean[hits][power].add(&v.drives[park][power][dy.StanceOf(bats, dy.Tendency(hits))], share)
		}
	}
}
