package boxseat

import bb "github.com/waxpack/waxpack/schemas/baseball"

// move is a swap in one column, priced.
type move struct {
	swap
	side bb.Side
	// open says that the column has the half to give up, or the dial room to turn.
	// A move that overfills the column is open, to be paired.
	open   bool
	change miss
	// penalty is the change in the column's penalty.
	penalty int64
	// gain is the change in cost if it is made alone.
	gain int64
}

// moveList is room for a search's moves, which one card hands on to the next.
type moveList struct {
	// all is by side, and then follows swaps.
	all [2][]move
	// open is the open ones, left side first, and kin the same by family.
	open []*move
	kin  [families][]*move
}

func (b *columnCounts) apply(m *swap, times int8) {
	b.hitStep += int(m.hitChange * times)
	if m.from != plainOut {
		b.halves[m.from] -= times
	}
	if m.to != plainOut {
		b.halves[m.to] += times
	}
}

func (s *columnSearch) legal(b *columnCounts) bool {
	for _, n := range b.halves {
		if n < 0 {
			return false
		}
	}
	return b.spare() >= 0 && b.hitStep >= s.firstHitStep && b.hitStep <= s.lastHitStep && b.halves[twoTenthsDeep] <= 1 && b.halves[threeTenthsDeep] <= 1
}

func (s *columnSearch) allows(m *swap) bool {
	after := s.columnCounts
	after.apply(m, 1)
	return s.legal(&after)
}

// price works out the moves in one part of the column. No change to another part alters them.
func (s *columnSearch) price(moves []move, p part) {
	penalty, red := s.penaltyOf(p), s.redMiss(s.hitStep)
	for i := range moves {
		m := &moves[i]
		if m.part != p {
			continue
		}
		hitStep := s.hitStep + int(m.hitChange)
		if m.open = (m.from == plainOut || s.halves[m.from] > 0) && hitStep >= s.firstHitStep && hitStep <= s.lastHitStep; !m.open {
			continue
		}
		if m.hitChange != 0 {
			m.change = s.redMiss(hitStep)
			m.change.add(&red, -1)
		} else {
			m.change = *s.missOf(m.to, hitStep)
			m.change.add(s.missOf(m.from, hitStep), -1)
		}
		s.apply(&m.swap, 1)
		m.penalty = s.penaltyOf(p) - penalty
		s.apply(&m.swap, -1)
	}
}

// redMiss is the miss of all the red halves at a dial.
func (s *columnSearch) redMiss(hitStep int) (m miss) {
	for kind := range firstBlue {
		m.add(s.missOf(kind, hitStep), int64(s.halves[kind]))
	}
	return m
}

func (s *batterSearch) cost() int64 {
	return s.weights.cost(&s.sides[0].miss, &s.sides[1].miss, &s.shift) + s.sides[0].penalty + s.sides[1].penalty
}

// try returns the true cost after one or two moves, and keeps them if asked.
func (s *batterSearch) try(moves []*move, keep bool) (cost int64, legal bool) {
	var moved [2]bool
	for _, m := range moves {
		s.sides[m.side].apply(&m.swap, 1)
		moved[m.side] = true
	}
	before := [2]score{s.sides[0].score, s.sides[1].score}
	if legal = s.sides[0].legal(&s.sides[0].columnCounts) && s.sides[1].legal(&s.sides[1].columnCounts); legal {
		for side, column := range s.sides {
			if moved[side] {
				column.measure()
			}
		}
		cost = s.cost()
	}
	if !keep {
		for _, m := range moves {
			s.sides[m.side].apply(&m.swap, -1)
		}
		s.sides[0].score, s.sides[1].score = before[0], before[1]
	}
	return cost, legal
}

// step is the best moves found so far from where the search stands.
type step struct {
	moves []*move
	// gain is the change in cost that they make, from now.
	gain, now int64
}

func (s *batterSearch) consider(best *step, moves ...*move) {
	if cost, legal := s.try(moves, false); legal && cost-best.now < best.gain {
		best.moves, best.gain = append(best.moves[:0], moves...), cost-best.now
	}
}

// descend takes the best single change or, when none helps, the best pair.
func (s *batterSearch) descend(list *moveList, pairs bool) {
	for side, column := range s.sides {
		for _, swap := range swaps[len(list.all[side]):] {
			list.all[side] = append(list.all[side], move{swap: swap, side: bb.Side(side)})
		}
		for p := range parts {
			column.price(list.all[side], p)
		}
	}
	var best step
	for {
		best = step{moves: best.moves[:0], now: s.cost()}
		s.searchSingles(list, &best)
		if full := [2]bool{s.sides[0].spare() == 0, s.sides[1].spare() == 0}; len(best.moves) == 0 && (pairs || full[0] || full[1]) {
			s.searchPairs(list, full, &best)
		}
		if len(best.moves) == 0 {
			return
		}
		s.try(best.moves, true)
		for i, m := range best.moves {
			if first := best.moves[0]; i == 0 || m.side != first.side || m.part != first.part {
				s.sides[m.side].price(list.all[m.side], m.part)
			}
		}
	}
}

func (s *batterSearch) searchSingles(list *moveList, best *step) {
	list.open = list.open[:0]
	penalties := s.sides[0].penalty + s.sides[1].penalty
	for _, side := range bb.Sides {
		here := s.weights.hold(side, &s.sides[side].miss, &s.sides[1-side].miss, &s.shift)
		for i := range list.all[side] {
			if m := &list.all[side][i]; m.open {
				list.open = append(list.open, m)
				// Unlike a pair's, a single move's price is exact.
				if m.gain = here.costAfter(&m.change) + penalties + m.penalty - best.now; m.gain < best.gain && s.sides[side].allows(&m.swap) {
					best.moves, best.gain = append(best.moves[:0], m), m.gain
				}
			}
		}
	}
}

// searchPairs tries the pairs in one family. A full column must give up a half of any kind to gain one.
func (s *batterSearch) searchPairs(list *moveList, full [2]bool, best *step) {
	for f := range list.kin {
		list.kin[f] = list.kin[f][:0]
	}
	for _, m := range list.open {
		list.kin[m.family] = append(list.kin[m.family], m)
	}
	kin := list.kin
	for i, a := range list.open {
		partners := kin[a.family]
		if kin[a.family] = partners[1:]; full[a.side] {
			partners = list.open[i:]
		}
		weights := [2]int64{s.weights.shared(a.side, bb.VsLeft), s.weights.shared(a.side, bb.VsRight)}
		for _, b := range partners {
			if a.family != b.family && (a.side != b.side || a.to != plainOut && b.to != plainOut) {
				continue
			}
			if a.gain+b.gain+interaction(&a.change, &b.change, weights[b.side]) < best.gain {
				s.consider(best, a, b)
			}
		}
	}
}
