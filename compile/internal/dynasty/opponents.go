package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Odds are linear in each card, so all that a column meets reduces to one mean
// card in one mean park with one mean defense.

// opposition is the mean of all that one column meets.
type opposition struct {
	// normal is the opponents' results in no special situation, and rated their situation ratings.
	normal lineOdds
	rated  situationMix
	// drives is what Deep Drive? gives a batter, by his own tendency and power.
	drives [2][dy.Grades]odds
	// drivesAllowed is what it gives off a pitcher.
	drivesAllowed odds
}

// meansByColumn gives each column of a role the mean of its own meetings or, if
// they are few, the mean for all columns on its side.
func meansByColumn[Mean any](r *roleCards, mean func(fit.Meetings) Mean, set func(c *cardFit, side bb.Side, m Mean)) {
	var columns [2][]fit.Meetings
	for i := range r.cards {
		for side, own := range r.cards[i].meetings {
			columns[side] = append(columns[side], own)
		}
	}
	for _, side := range bb.Sides {
		all := slices.Concat(columns[side]...)
		if all.Total() < fit.FewMeetings {
			all = append(all, slices.Concat(columns[1-side]...)...)
		}
		league := mean(all)
		for i := range r.cards {
			if c := &r.cards[i]; c.meetings[side].Total() >= fit.FewMeetings {
				set(c, side, mean(c.meetings[side]))
			} else {
				set(c, side, league)
			}
		}
	}
}

// setMeetings gives each column its meetings, and their parks and defenses, which solving does not change.
func (l *league) setMeetings(e *environment, meetings fit.Meetings) {
	type defense struct {
		club    int16
		surface dy.Surface
		stance  dy.Stance
	}
	mean := func(meetings fit.Meetings) (s chartResults) {
		parks, defenses, total := map[int]int64{}, map[defense]int64{}, meetings.Total()
		for _, m := range meetings {
			stance := dy.StanceOf(m.PitcherColumn, l.batters.cards[m.Batter].batter.Hits)
			parks[int(m.Park)] += int64(m.Count)
			defenses[defense{m.Defense, e.surfaces[m.Park], stance}] += int64(m.Count)
		}
		for park, n := range parks {
			s.add(&e.parks[park], bb.Ratio(n, total))
		}
		for d, n := range defenses {
			s.add(&e.defenses[d.club][d.surface][d.stance], bb.Ratio(n, total))
		}
		return s
	}
	for _, r := range l.roles() {
		for i, own := range meetings.ByColumn(len(r.cards), r.name) {
			r.cards[i].meetings, r.cards[i].met = own, [2]int64{max(own[0].Total(), 1), max(own[1].Total(), 1)}
		}
		meansByColumn(r, mean, func(c *cardFit, side bb.Side, s chartResults) {
			if c.pitcher != nil {
				s.add(&e.pitcherRange[c.pitcher.Range.Index()][side], bb.One)
			}
			c.environment[side] = s
		})
	}
}

// opponent is one column as those who meet it see it.
type opponent struct {
	normal lineOdds
	rated  dy.Key
	// power and hits are a batter's.
	power dy.Grade
	hits  dy.Tendency
}

// setOpponents reads the cards that each of a role's columns meets, as they now stand.
func (e *environment) setOpponents(r *roleCards) {
	clear(r.other.situationEffects)
	opponents := make([][2]opponent, len(r.other.cards))
	for i := range opponents {
		c := &r.other.cards[i]
		for _, side := range bb.Sides {
			o := &opponents[i][side]
			o.normal, o.rated = lineOddsOf(*c.rows(side), 0), c.rated()
			if c.batter != nil {
				o.power, o.hits = c.batter.Column(side).Power, c.batter.Hits
			}
		}
	}
	meansByColumn(r, func(meetings fit.Meetings) (mean opposition) {
		for _, m := range meetings {
			column, n := fit.ColumnOf(m, r.other.name), bb.Fixed(m.Count)
			his := &opponents[column.Card][column.Side]
			fit.AddTimes(mean.normal[:], his.normal[:], n)
			mean.rated.put(his.rated, n*bb.One)
			if r.name == bb.Pitcher {
				fit.AddTimes(mean.drivesAllowed[:], e.drives[m.Park][his.power.Index()][dy.StanceOf(m.PitcherColumn, his.hits)][:], n)
			}
		}
		total := bb.Fixed(max(meetings.Total(), 1))
		fit.Divide(mean.normal[:], total)
		fit.Divide(mean.drivesAllowed[:], total)
		for i := range mean.rated {
			mean.rated[i].share /= total
		}
		if r.name == bb.Batter {
			mean.drives = e.meanDrives(meetings, opponents)
		}
		return mean
	}, func(c *cardFit, side bb.Side, mean opposition) { c.against[side] = mean })
}

// meanDrives weighs a batter's parks by the Deep Drive? rolls of the pitchers that he meets in each.
func (e *environment) meanDrives(meetings fit.Meetings, pitchers [][2]opponent) (mean [2][dy.Grades]odds) {
	weights, total := [2]map[int]int64{{}, {}}, int64(0)
	for _, m := range meetings {
		weight := int64(m.Count) * int64(1+pitchers[m.Pitcher][m.PitcherColumn].normal[slotOf(dy.DeepDrive)]/perRoll)
		weights[m.PitcherColumn][int(m.Park)] += weight
		total += weight
	}
	for _, bats := range bb.Sides {
		for park, weight := range weights[bats] {
			for hits := range mean {
				for power := range mean[hits] {
					mean[hits][power].add(&e.drives[park][power][dy.StanceOf(bats, dy.Tendency(hits))], bb.Ratio(weight, total))
				}
			}
		}
	}
	return mean
}
