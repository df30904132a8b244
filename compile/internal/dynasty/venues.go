package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	"github.com/waxpack/waxpack/internal/schemas/trials"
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
	for i := range cards.Parks {
		park := &cards.Parks[i]
		weather := c.climateOf(park, cards.Options, plan)
		v.parks, v.surfaces = append(v.parks, c.inThePark(park, weather)), append(v.surfaces, park.Surface)
		for power := dy.APlus; power <= dy.F; power++ {
			v.drives[i][power.Index()] = c.drives(park, weather, power)
		}
	}
	who := newDirectory(cards)
	for i := range plan.Clubs {
		defense := c.startersOf(&plan.Clubs[i], plan, who)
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
func (c *chartOdds) startersOf(club *schemas.Club, plan *schemas.Plan, who *directory) *fielders {
	starts, games := map[bb.Spot]int64{}, int64(0)
	for i := range plan.Schedule {
		g := &plan.Schedule[i]
		lineup := g.AwayLineup
		if g.Home == club.ID {
			lineup = g.HomeLineup
		} else if g.Away != club.ID {
			continue
		}
		for _, spot := range lineup {
			starts[spot]++
		}
		games++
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

// ends gives a meeting from one role's side: the place of its own column, and the opponent's card and column.
func (r *role) ends(m *trials.Meeting) (column int, opponent int32, theirs bb.Side) {
	if r.name == bb.Batter {
		return 2*int(m.Batter) + int(m.BatterColumn), m.Pitcher, m.PitcherColumn
	}
	return 2*int(m.Pitcher) + int(m.PitcherColumn), m.Batter, m.BatterColumn
}

func (r *role) hitters() *role {
	if r.name == bb.Batter {
		return r
	}
	return r.other
}

// fewMeetings is too few to describe a column's opponents. It gets the league's.
const fewMeetings = 30

// gather adds up the meetings of each column of a role, in lists of a given
// size. It gives each column its own sums, or those of all columns on its side.
func (r *role) gather(meetings []trials.Meeting, size int, count func(sums []int64, m *trials.Meeting), use func(c *card, side bb.Side, sums []int64, met int64)) {
	sums, met := make([]int64, 2*len(r.cards)*size), make([]int64, 2*len(r.cards))
	for i := range meetings {
		column, _, _ := r.ends(&meetings[i])
		met[column] += int64(meetings[i].Count)
		count(sums[column*size:][:size], &meetings[i])
	}
	// The third is for a side that nobody met at all.
	all, allMet := [3][]int64{make([]int64, size), make([]int64, size), make([]int64, size)}, [3]int64{}
	for column := range met {
		for _, side := range [2]int{column % 2, 2} {
			allMet[side] += met[column]
			for i, n := range sums[column*size:][:size] {
				all[side][i] += n
			}
		}
	}
	for column := range met {
		c, side := &r.cards[column/2], bb.Side(column%2)
		switch {
		case met[column] >= fewMeetings:
			use(c, side, sums[column*size:][:size], met[column])
		case allMet[side] >= fewMeetings:
			use(c, side, all[side], allMet[side])
		case allMet[2] > 0:
			use(c, side, all[2], allMet[2])
		}
		c.against[side].met = max(met[column], 1)
	}
}

// place finds the parks and defenses of each column. Solving does not change them.
func (v *venues) place(r *role, meetings []trials.Meeting) {
	const perClub = 2 * dy.Stances
	hitters, parks := r.hitters().cards, len(v.parks)
	r.gather(meetings, parks+perClub*len(v.defenses), func(sums []int64, m *trials.Meeting) {
		sums[m.Park] += int64(m.Count)
		stance := dy.StanceOf(m.PitcherColumn, hitters[m.Batter].batter.Hits)
		sums[parks+perClub*int(m.Defense)+dy.Stances*int(v.surfaces[m.Park])+int(stance)] += int64(m.Count)
	}, func(c *card, side bb.Side, sums []int64, met int64) {
		var s setting
		for i, n := range sums {
			if at := i - parks; n > 0 && at < 0 {
				s.add(&v.parks[i], bb.Ratio(n, met))
			} else if n > 0 {
				s.add(&v.defenses[at/perClub][at/dy.Stances%2][at%dy.Stances], bb.Ratio(n, met))
			}
		}
		if c.pitcher != nil {
			s.add(&v.mounds[c.pitcher.Range.Index()][side], bb.One)
		}
		c.against[side].around = s
	})
}

// meet reads each column's opponents as their cards now stand.
func (v *venues) meet(r *role, meetings []trials.Meeting) {
	r.other.shifts = nil
	normal, ratedAs := make([][2]tally, len(r.other.cards)), make([]int, len(r.other.cards))
	var keys []dy.Key
	for i := range r.other.cards {
		c := &r.other.cards[i]
		normal[i] = [2]tally{tallyOf(*c.rows(bb.VsLeft), 0), tallyOf(*c.rows(bb.VsRight), 0)}
		if ratedAs[i] = slices.Index(keys, c.rated()); ratedAs[i] < 0 {
			ratedAs[i], keys = len(keys), append(keys, c.rated())
		}
	}
	// The sums are the opponents' tallies, their ratings and then the drives: a
	// hitter's by park and side of the plate, or a pitcher's by outcome.
	ratedAt, drivesAt, hitters := len(tally{}), len(tally{})+len(keys), r.hitters().cards
	r.gather(meetings, drivesAt+max(2*len(v.parks), len(odds{})), func(sums []int64, m *trials.Meeting) {
		_, opponent, theirs := r.ends(m)
		n, his := int64(m.Count), &normal[opponent][theirs]
		for i, often := range his {
			sums[i] += n * int64(often)
		}
		if sums[ratedAt+ratedAs[opponent]] += n; r.name == bb.Batter {
			sums[drivesAt+2*int(m.Park)+int(m.PitcherColumn)] += n * int64(1+his[slotOf(dy.DeepDrive)]/perRoll)
			return
		}
		b := hitters[m.Batter].batter
		for i, chance := range &v.drives[m.Park][b.Column(m.BatterColumn).Power.Index()][dy.StanceOf(m.PitcherColumn, b.Hits)] {
			sums[drivesAt+i] += n * int64(chance)
		}
	}, func(c *card, side bb.Side, sums []int64, met int64) {
		against := &c.against[side]
		against.rated, against.drives = nil, [2][dy.Grades]odds{}
		for i := range against.normal {
			against.normal[i] = bb.Fixed(sums[i] / met)
		}
		for i, key := range keys {
			against.rated.put(key, bb.Ratio(sums[ratedAt+i], met))
		}
		if c.batter != nil {
			v.meanDrives(&against.drives, sums[drivesAt:])
			return
		}
		for i := range against.drives[0][0] {
			against.drives[0][0][i] = bb.Fixed(sums[drivesAt+i] / met)
		}
	})
}

func (v *venues) meanDrives(mean *[2][dy.Grades]odds, weights []int64) {
	all := fit.Sum(weights)
	for i, n := range weights {
		for power := 0; n > 0 && power < dy.Grades; power++ {
			for hits := range mean {
				mean[hits][power].add(&v.drives[i/2][power][dy.StanceOf(bb.Side(i%2), dy.Tendency(hits))], bb.Ratio(n, all))
			}
		}
	}
}
