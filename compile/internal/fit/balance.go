package fit

import (
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// balance makes the batters' and the pitchers' goals add up to the same totals,
// in each league and for each pairing of hands. They must, since they are the
// same plate appearances; if they did not, whoever was fitted last would push
// the difference onto the others.
//
// Overall goals move only by what a whole schedule group is off: the batters' by
// a small part of it and the pitchers', whose limits are wider, by the rest. Any
// other difference is moved between each card's two sides.
func balance(plan *schemas.Plan, meetings Meetings, batters, pitchers []Goal) {
	batting, pitching := newRoleGoals(plan, meetings, bb.Batter, batters), newRoleGoals(plan, meetings, bb.Pitcher, pitchers)
	byGroup := func(p pairing) pairing { return pairing{group: p.group} }
	byArm := func(p pairing) pairing { return pairing{group: p.group, league: p.league, arm: p.arm} }
	byBothHands := func(p pairing) pairing { return p }

	// A league total may be off by 1%, so the batters give up no more than a third of that.
	const battersPart, battersMost = bb.One * 3 / 10, bb.One * 3 / 1000
	factors := batting.toMatch(pitching, byGroup)
	for p := range factors {
		for o, factor := range factors[p] {
			factors[p][o] = bb.One + Clamp((factor-bb.One).Times(battersPart), -battersMost, battersMost)
		}
	}
	batting.scale(factors, true)
	// Each step disturbs the one before a little, so they are repeated.
	const repeats = 5
	for range 2 {
		pitching.scale(pitching.toMatch(batting, byGroup), true)
		for range repeats {
			batting.scale(batting.toMatch(pitching, byArm), false)
		}
		for range repeats {
			pitching.scale(pitching.toMatch(batting, byBothHands), false)
		}
	}
}

// pairing is the plate appearances of one league's pitchers in one schedule
// group, by the pitcher's arm and the batter's side of the plate.
type pairing struct {
	group int32
	// league is the index of its first club.
	league    int16
	arm, bats bb.Side
}

// roleGoals is the batters' or the pitchers' goals, and how often each card is in each pairing.
type roleGoals struct {
	role  bb.Role
	goals []Goal
	// met is by pairing and card.
	met map[pairing]map[int32]int64
}

func newRoleGoals(plan *schemas.Plan, meetings Meetings, role bb.Role, goals []Goal) *roleGoals {
	r, groups := &roleGoals{role, goals, map[pairing]map[int32]int64{}}, ScheduleGroups(plan)
	leagues := make([]int, len(plan.Clubs))
	for i, club := range plan.Clubs {
		leagues[i] = slices.IndexFunc(plan.Clubs, func(c schemas.Club) bool { return c.League == club.League })
	}
	for _, m := range meetings {
		p := pairing{int32(groups[m.Defense]), int16(leagues[m.Defense]), m.BatterColumn, m.PitcherColumn}
		if r.met[p] == nil {
			r.met[p] = map[int32]int64{}
		}
		r.met[p][ColumnOf(m, role).Card] += int64(m.Count)
	}
	return r
}

func (r *roleGoals) column(p pairing) bb.Side {
	if r.role == bb.Batter {
		return p.arm
	}
	return p.bats
}

// totals adds up the goals of the pairings with the same key, in thousandths of an event.
func (r *roleGoals) totals(key func(pairing) pairing) map[pairing][bb.OnError]int64 {
	totals := map[pairing][bb.OnError]int64{}
	for p, cards := range r.met {
		total := totals[key(p)]
		for card, count := range cards {
			for o, rate := range r.goals[card].Sides[r.column(p)][:bb.OnError] {
				total[o] += count * int64(rate) / 1000
			}
		}
		totals[key(p)] = total
	}
	return totals
}

// toMatch returns, for each pairing, the other role's totals over this one's.
func (r *roleGoals) toMatch(other *roleGoals, key func(pairing) pairing) map[pairing][]bb.Fixed {
	own, want, factors := r.totals(key), other.totals(key), map[pairing][]bb.Fixed{}
	for p := range r.met {
		for o, total := range own[key(p)] {
			factors[p] = append(factors[p], Clamp(bb.Ratio(want[key(p)][o]+1, total+1), bb.One/2, 2*bb.One))
		}
	}
	return factors
}

// scale multiplies each card's overall goal, or else its sides alone, by the mean factors of its pairings.
func (r *roleGoals) scale(factors map[pairing][]bb.Fixed, overall bool) {
	sums, met := make([][2]bb.Odds, len(r.goals)), make([][2]bb.Fixed, len(r.goals))
	for p, byOutcome := range factors {
		for card, count := range r.met[p] {
			met[card][r.column(p)] += bb.Fixed(count)
			AddTimes(sums[card][r.column(p)][:], byOutcome, bb.Fixed(count))
		}
	}
	for card := range r.goals {
		g, sums, met := &r.goals[card], &sums[card], met[card]
		for o := range bb.OnError {
			if overall && met[0]+met[1] > 0 {
				g.target[o] = g.target[o].Times((sums[0][o] + sums[1][o]) / (met[0] + met[1]))
			} else if met[0] > 0 && met[1] > 0 {
				g.Sides[0][o], g.Sides[1][o] = g.Sides[0][o].Times(sums[0][o]/met[0]), g.Sides[1][o].Times(sums[1][o]/met[1])
			}
		}
		g.update()
	}
}
