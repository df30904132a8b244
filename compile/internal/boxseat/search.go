package boxseat

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// family groups the halves that trade off against one another.
type family uint8

const (
	hitFamily family = iota
	walkFamily
	strikeoutFamily
	families
)

// swap turns one half-row into another kind, or changes the hit rating.
type swap struct {
	from, to  halfKind
	hitChange int8
	part      part
	family    family
}

// swaps lists the single changes that the search tries.
var swaps = listSwaps()

func listSwaps() (swaps []swap) {
	add := func(from, to halfKind, f family) {
		swaps = append(swaps, swap{from: from, to: to, part: min(from, to).part(), family: f})
	}
	both := func(a, b halfKind, f family) {
		add(a, b, f)
		add(b, a, f)
	}
	for kind := single; kind < plainStrikeout; kind++ {
		both(kind, plainOut, hitFamily)
	}
	for _, pair := range [][2]halfKind{{single, double}, {single, triple}, {double, triple}, {deepHit, deepFly}, {deepFly, homer},
		{deepFly, twoTenthsDeep}, {deepFly, threeTenthsDeep}, {twoTenthsDeep, threeTenthsDeep}} {
		both(pair[0], pair[1], hitFamily)
	}
	both(hitBatter, plainOut, walkFamily)
	for i := range halfKind(fittedHeadings + 1) {
		both(plainStrikeout+i, plainOut, strikeoutFamily)
		both(plainWalk+i, plainOut, walkFamily)
		if i < fittedHeadings {
			both(plainStrikeout+i, plainStrikeout+i+1, strikeoutFamily)
			both(plainWalk+i, plainWalk+i+1, walkFamily)
			both(firstWalk+i, firstStarred+i, strikeoutFamily)
		}
		if i > 1 {
			// The pitcher blocks most of the high headings, so a full column trades them down.
			add(plainStrikeout+i, plainStrikeout, strikeoutFamily)
			add(plainWalk+i, plainWalk, walkFamily)
		}
	}
	for _, hitChange := range [...]int8{-12, -9, -7, -5, -3, -2, -1, 1, 2, 3, 5, 7, 9, 12} {
		swaps = append(swaps, swap{from: plainOut, to: plainOut, hitChange: hitChange, part: contactPart, family: hitFamily})
	}
	return swaps
}

// after returns the column with a swap made.
func (b columnCounts) after(s *swap) columnCounts {
	b.hitStep += int(s.hitChange)
	b.halves[s.from]--
	b.halves[s.to]++
	return b
}

// move is a swap in one column, priced.
type move struct {
	swap
	side bb.Side
	// open says that the column has the half to give up, and that the hit rating stays
	// on its scale. A move that overfills the column is open, since a second can make room.
	open bool
	// change and penalty are what it adds to the column's miss and penalty.
	change  miss
	penalty int64
	// gain is the change in cost if it is made alone.
	gain int64
}

func (s *columnSearch) onScale(hitStep int) bool {
	return hitStep >= s.firstHitStep && hitStep <= s.lastHitStep
}

func (s *columnSearch) legal(b columnCounts) bool {
	return slices.Min(b.halves[:]) >= 0 && s.onScale(b.hitStep) && b.halves[twoTenthsDeep] <= 1 && b.halves[threeTenthsDeep] <= 1
}

// price works out the moves in one part of the column. No change to another part alters them.
func (s *columnSearch) price(p part) {
	penalty, red := s.penaltyOf(p), s.redMiss(s.hitStep)
	for i := range s.moves {
		m := &s.moves[i]
		if m.part != p {
			continue
		}
		after := s.after(&m.swap)
		m.open = (m.from == plainOut || s.halves[m.from] > 0) && s.onScale(after.hitStep)
		switch {
		case !m.open:
			continue
		case m.hitChange != 0:
			m.change = s.redMiss(after.hitStep)
			m.change.add(&red, -1)
		default:
			m.change = *s.missOf(m.to, s.hitStep)
			m.change.add(s.missOf(m.from, s.hitStep), -1)
		}
		m.penalty = after.penaltyOf(p) - penalty
	}
}

// redMiss is the miss of all the red halves at a hit rating.
func (s *columnSearch) redMiss(hitStep int) (m miss) {
	for kind := range firstBlue {
		m.add(s.missOf(kind, hitStep), int64(s.halves[kind]))
	}
	return m
}

// batterSearch is a local search over the number of half-rows of each kind in both columns.
type batterSearch struct {
	sides   [2]*columnSearch
	weights weights
	// shift is how far the overall goal lies from the sides' goals put together.
	shift miss
}

func (s *batterSearch) misses(columns [2]columnCounts) *[2]miss {
	return &[2]miss{s.sides[0].measure(&columns[0]), s.sides[1].measure(&columns[1])}
}

func (s *batterSearch) cost(columns [2]columnCounts) int64 {
	return s.weights.costOf(bb.VsLeft, s.misses(columns), &s.shift).after(&miss{}) + columns[0].penalties() + columns[1].penalties()
}

func (s *batterSearch) columns() [2]columnCounts {
	return [2]columnCounts{s.sides[0].columnCounts, s.sides[1].columnCounts}
}

// descend makes the best single move or, when none helps, the best pair, until
// nothing helps. Pairs are tried if asked for, or if a column is full.
func (s *batterSearch) descend(pairs bool) {
	for _, side := range bb.Sides {
		column := s.sides[side]
		column.moves = make([]move, len(swaps))
		for i, swap := range swaps {
			column.moves[i] = move{swap: swap, side: side}
		}
		for p := range parts {
			column.price(p)
		}
	}
	for {
		best := s.bestSingle()
		if best == nil && (pairs || s.sides[0].full() || s.sides[1].full()) {
			best = s.bestPair()
		}
		if best == nil {
			return
		}
		for _, m := range best {
			s.sides[m.side].columnCounts = s.sides[m.side].after(&m.swap)
		}
		for i, m := range best {
			if i == 0 || m.side != best[0].side || m.part != best[0].part {
				s.sides[m.side].price(m.part)
			}
		}
	}
}

// bestSingle also sets every open move's gain.
func (s *batterSearch) bestSingle() (best []*move) {
	misses, bestGain := s.misses(s.columns()), int64(0)
	for _, side := range bb.Sides {
		column, cost := s.sides[side], s.weights.costOf(side, misses, &s.shift)
		now := cost.after(&miss{})
		for i := range column.moves {
			m := &column.moves[i]
			if !m.open {
				continue
			}
			m.gain = cost.after(&m.change) + m.penalty - now
			if m.gain < bestGain && column.legal(column.after(&m.swap)) {
				best, bestGain = []*move{m}, m.gain
			}
		}
	}
	return best
}

// bestPair tries the pairs in one family, and for a full column those that give
// up a half of any kind to gain another. Only a pair that looks promising is measured.
func (s *batterSearch) bestPair() (best []*move) {
	open := make([]*move, 0, 2*len(swaps))
	var byFamily [families][]*move
	for _, column := range s.sides {
		for i := range column.moves {
			if m := &column.moves[i]; m.open {
				open, byFamily[m.family] = append(open, m), append(byFamily[m.family], m)
			}
		}
	}
	cost, bestGain := s.cost(s.columns()), int64(0)
	for i, a := range open {
		// Its partners are itself and the moves after it.
		partners := byFamily[a.family]
		byFamily[a.family] = partners[1:]
		if s.sides[a.side].full() {
			partners = open[i:]
		}
		weights := [2]int64{s.weights.shared(a.side, bb.VsLeft), s.weights.shared(a.side, bb.VsRight)}
		for _, b := range partners {
			related := a.family == b.family || a.side == b.side && (a.to == plainOut || b.to == plainOut)
			if !related || a.gain+b.gain+interaction(&a.change, &b.change, weights[b.side]) >= bestGain {
				continue
			}
			after := s.columns()
			after[a.side] = after[a.side].after(&a.swap)
			after[b.side] = after[b.side].after(&b.swap)
			if !s.sides[0].legal(after[0]) || !s.sides[1].legal(after[1]) {
				continue
			}
			if gain := s.cost(after) - cost; gain < bestGain {
				best, bestGain = []*move{a, b}, gain
			}
		}
	}
	return best
}
