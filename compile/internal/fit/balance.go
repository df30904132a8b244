package fit

import (
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Balance makes the batters' and the pitchers' goals add up to the same totals,
// in each league and for each pairing of hands. They must, since they are the
// same plate appearances; if they did not, whoever was fitted last would push
// the difference onto the others.
//
// Overall goals move only by what a whole circuit is off: the batters' by a
// small part of it and the pitchers', whose limits are wider, by the rest. All
// else is settled between each card's two sides.
func Balance(plan *schemas.Plan, meetings []trials.Meeting, batters, pitchers []Goal) {
	// A circuit is the clubs that play one another, as a league did before
	// interleague play or a region in 2020. A group is one league's part of one.
	type group struct {
		circuit int
		league  bb.LeagueID
	}
	var all []group
	circuits, groupOf := ScheduleGroups(plan), make([]int, len(plan.Clubs))
	for i, club := range plan.Clubs {
		g := group{circuits[i], club.League}
		if groupOf[i] = slices.Index(all, g); groupOf[i] < 0 {
			groupOf[i], all = len(all), append(all, g)
		}
	}
	groups := pairings * len(all)
	batting, pitching := newBook(batters, groups, pairing.batterColumn), newBook(pitchers, groups, pairing.pitcherColumn)
	for _, m := range meetings {
		p := pairing(pairings*groupOf[m.Defense] + int(2*m.BatterColumn+m.PitcherColumn))
		batting.add(m.Batter, p, m.Count)
		pitching.add(m.Pitcher, p, m.Count)
	}
	byCircuit := func(p pairing) int {
		return slices.IndexFunc(all, func(g group) bool { return g.circuit == all[p/pairings].circuit })
	}
	byArm, byPairing := func(p pairing) int { return int(p) / 2 }, func(p pairing) int { return int(p) }

	// A league total may be off by 1%, so the batters give up no more than a third of that.
	const battersPart, battersMost = bb.One * 3 / 10, bb.One * 3 / 1000
	factors := batting.factors(pitching, byCircuit)
	for p := range factors {
		for o, factor := range factors[p] {
			factors[p][o] = bb.One + Clamp((factor-bb.One).Times(battersPart), -battersMost, battersMost)
		}
	}
	batting.scale(factors, true)
	// Each step upsets the one before a little, and a few rounds settle it.
	const rounds = 5
	for range 2 {
		pitching.scale(pitching.factors(batting, byCircuit), true)
		for range rounds {
			batting.scale(batting.factors(pitching, byArm), false)
		}
		for range rounds {
			pitching.scale(pitching.factors(batting, byPairing), false)
		}
	}
}

// ScheduleGroups gives the same number to clubs that the schedule connects.
func ScheduleGroups(plan *schemas.Plan) []int {
	index, circuits := map[bb.TeamID]int{}, make([]int, len(plan.Clubs))
	for i, club := range plan.Clubs {
		index[club.ID], circuits[i] = i, i
	}
	for _, g := range plan.Schedule {
		if from, to := circuits[index[g.Away]], circuits[index[g.Home]]; from != to {
			for i := range circuits {
				if circuits[i] == from {
					circuits[i] = to
				}
			}
		}
	}
	return circuits
}

// pairing numbers a group, a pitcher's arm and a side of the plate, in that order.
type pairing int

const pairings = 4

func (p pairing) batterColumn() bb.Side  { return bb.Side(p / 2 % 2) }
func (p pairing) pitcherColumn() bb.Side { return bb.Side(p % 2) }

// group is one side's goals, and each card's meetings by pairing.
type group struct {
	goals  []Goal
	groups int
	// met lists only the pairings that a card was in.
	met    [][]paired
	column func(pairing) bb.Side
}

type paired struct {
	pairing
	count int64
}

func newBook(goals []Goal, groups int, column func(pairing) bb.Side) *group {
	return &group{goals, groups, make([][]paired, len(goals)), column}
}

func (b *group) add(card int32, p pairing, count int32) {
	at := slices.IndexFunc(b.met[card], func(m paired) bool { return m.pairing == p })
	if at < 0 {
		at, b.met[card] = len(b.met[card]), append(b.met[card], paired{pairing: p})
	}
	b.met[card][at].count += int64(count)
}

// totals adds up the goals by the total that each pairing belongs to.
func (b *group) totals(totalOf []int) [][bb.OnError]int64 {
	totals := make([][bb.OnError]int64, b.groups)
	for card, met := range b.met {
		for _, m := range met {
			for o, rate := range b.goals[card].Sides[b.column(m.pairing)][:bb.OnError] {
				totals[totalOf[m.pairing]][o] += m.count * int64(rate) / 1000
			}
		}
	}
	return totals
}

// factors returns, for each pairing, the other book's total over this one's.
func (b *group) factors(other *group, total func(pairing) int) []bb.Odds {
	totalOf := make([]int, b.groups)
	for p := range totalOf {
		totalOf[p] = total(pairing(p))
	}
	own, want, factors := b.totals(totalOf), other.totals(totalOf), make([]bb.Odds, b.groups)
	for p, i := range totalOf {
		for o := range own[i] {
			factors[p][o] = Clamp(bb.Ratio(want[i][o]+1, own[i][o]+1), bb.One/2, 2*bb.One)
		}
	}
	return factors
}

// scale applies the factors to each card's overall goal, or else to its sides alone.
func (b *group) scale(factors []bb.Odds, overall bool) {
	for card := range b.goals {
		g := &b.goals[card]
		var sums [2]bb.Odds
		var met [2]bb.Fixed
		for _, m := range b.met[card] {
			side := b.column(m.pairing)
			met[side] += bb.Fixed(m.count)
			for o, factor := range factors[m.pairing][:bb.OnError] {
				sums[side][o] += factor * bb.Fixed(m.count)
			}
		}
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
