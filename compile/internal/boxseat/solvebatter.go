package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The hit ranges that the search tries. Its hit steps number the lines of the hit chart, and then these.
const (
	lowestHitRange, usualHitRange, highestHitRange = 45, 75, 99
	hitSteps                                       = bs.HitCharts + highestHitRange - lowestHitRange + 1
	usualHitStep                                   = bs.HitCharts + usualHitRange - lowestHitRange
	// lowAverage is the manual's line between the hit chart and the hit range.
	lowAverage = bb.One / 8
)

// columnSearch is one column of a card being fitted.
type columnSearch struct {
	columnCounts
	firstHitStep, lastHitStep int
	charts                    *charts
	matchup                   *matchup
	units                     *missUnits
	moves                     []move
	// base is the miss of the fixed rows less the goal's.
	base miss
	// blue is the miss that each half adds, but for the red ones. Theirs depends on the
	// hit rating, and is worked out from redHalves the first time that a rating is tried.
	blue      [numKinds]miss
	red       [hitSteps]*[firstBlue]miss
	redHalves [firstBlue]batterOdds
}

// solveBatter fits both columns of a card to a goal, and notes how it came out.
func (c *compiler) solveBatter(b *batterFit, target *schemas.BatterTarget, goal fit.Goal) {
	units := newMissUnits(batterTolerances)
	line := target.Plate.Overall
	atBats := max(bb.One-line[bb.Walk]-line[bb.HitByPitch]-target.Plate.Flies, bb.One/10)
	units.average, units.slugging = chanceOf(line.Hits().Over(atBats)), chanceOf(line.TotalBases().Over(atBats))

	s := batterSearch{weights: weightsOf(goal.Shares)}
	s.shift = units.measure(new(oddsOf(goal.Overall)))
	// A sacrifice fly more than the target's lifts both averages as a hit batter would.
	flies := units.measure(&odds{bb.HitByPitch: chanceOf(goal.Flies)})
	s.shift[missAverage] -= flies[missAverage]
	s.shift[missSlugging] -= flies[missSlugging]
	var sides odds
	for _, side := range bb.Sides {
		want := oddsOf(goal.Sides[side])
		sides.add(&want, fraction(s.weights[side], weightUnit))
		s.sides[side] = c.newColumnSearch(b, side, target, &units, &want)
	}
	s.shift.add(new(units.measure(&sides)), -1)

	// Pairs of changes are for those who play enough for the last digit to matter.
	s.descend(c.opponentsKnown && 4*target.Plate.PA >= c.targets.League.RegularPA)

	for _, side := range bb.Sides {
		s.sides[side].layOut(b.card.Column(side))
		b.draft[side] = new(s.sides[side].columnCounts)
	}
	c.measureBatter(b)
	b.edges = s.findEdges(&b.goal, b.odds)
}

// measureBatter works out the exact odds of the rows as they are printed.
func (c *charts) measureBatter(b *batterFit) {
	for _, side := range bb.Sides {
		column, m := b.card.Column(side), b.against[side].facing(&b.goal.Exposure)
		var rows batterOdds
		b.against[side].fielding.addRows(&rows, column.Rows[:], batterRatingsOf(b.card, column, fit.BatsAgainst(b.card.Bats, side)))
		b.odds[side] = m.odds(&rows, m.redOutcome(c.hitChecksFor(hitRatingOf(column)))).withRerolls(rows.reroll).fixed()
	}
}

func (c *charts) newColumnSearch(b *batterFit, side bb.Side, target *schemas.BatterTarget, units *missUnits, want *odds) *columnSearch {
	fielding := b.against[side].fielding
	s := &columnSearch{charts: c, matchup: b.against[side].facing(&b.goal.Exposure), units: units, firstHitStep: bs.HitCharts, lastHitStep: hitSteps - 1,
		columnCounts: newColumnCounts(batterRatingsOf(b.card, b.card.Column(side), fit.BatsAgainst(b.card.Bats, side)), target, want)}
	if units.average <= chanceOf(lowAverage) {
		s.firstHitStep, s.lastHitStep, s.hitStep, s.autoOut = 0, bs.HitCharts-1, bs.HitCharts-2, 0
	}
	if s.fixedHitRating = b.fixedHitRating[side]; s.fixedHitRating != nil {
		s.firstHitStep, s.lastHitStep = s.hitStep, s.hitStep
	}

	var fixed batterOdds
	fielding.addRows(&fixed, s.fixedRows(), s.batterRatings)
	base := s.matchup.odds(&fixed, redOutcome{}).withRerolls(fixed.reroll)
	base.add(want, -certain)
	s.base = units.measure(&base)
	for kind := range plainOut {
		var one batterOdds
		halves := s.halfRows(kind)
		for _, half := range halves {
			fielding.addHalfRow(&one, half, perHalfRow.over(certain-fixed.reroll)/chance(len(halves)))
		}
		if kind < firstBlue {
			s.redHalves[kind] = one
		} else {
			s.blue[kind] = units.measure(new(s.matchup.odds(&one, redOutcome{})))
		}
	}
	if draft := b.draft[side]; draft != nil && draft.sameFixedRows(&s.columnCounts) && s.legal(*draft) {
		s.halves, s.hitStep = draft.halves, draft.hitStep
	} else {
		s.firstGuess()
	}
	return s
}

func (s *columnSearch) missOf(kind halfKind, hitStep int) *miss {
	if kind >= firstBlue {
		return &s.blue[kind]
	}
	if s.red[hitStep] == nil {
		s.red[hitStep] = new([firstBlue]miss)
		p := s.matchup.redOutcome(s.charts.hitChecksFor(s.hitRatingAt(hitStep)))
		for kind := range firstBlue {
			s.red[hitStep][kind] = s.units.measure(new(s.matchup.redOdds(&s.redHalves[kind], p)))
		}
	}
	return &s.red[hitStep][kind]
}

// measure returns the miss that this side would have with these counts.
func (s *columnSearch) measure(b *columnCounts) miss {
	m := s.base
	for kind, n := range b.halves {
		if n != 0 {
			m.add(s.missOf(halfKind(kind), b.hitStep), int64(n))
		}
	}
	return m
}

// firstGuess adds halves, one line at a time, while they bring it nearer.
func (s *columnSearch) firstGuess() {
	off := s.base
	fill := func(line int, next func(added int) halfKind) {
		for added := 0; !s.full(); added++ {
			kind := next(added)
			step := s.missOf(kind, s.hitStep)
			if step[line] <= 0 && added >= fittedHeadings || 2*off[line]+step[line] >= 0 {
				return
			}
			s.halves[kind]++
			s.halves[plainOut]--
			off.add(step, 1)
		}
	}
	only := func(kind halfKind) func(int) halfKind { return func(int) halfKind { return kind } }
	fill(missHomers, func(added int) halfKind { return [...]halfKind{deepFly, deepFly, deepHit, deepFly}[added%4] })
	fill(missTriples, only(triple))
	fill(missDoubles, only(double))
	fill(missHitBatters, only(hitBatter))
	fill(missWalks, func(int) halfKind { return firstWalk + scarcestHeading(s.halves[firstWalk:], walkProfile) })
	fill(missAverage, only(single))
	fill(missStrikeouts, func(int) halfKind {
		return firstStrikeout + scarcestHeading(s.halves[firstStrikeout:], strikeoutProfile)
	})
}

// scarcestHeading returns the heading that is furthest under its share of the profile.
func scarcestHeading(counts []int8, profile [fittedHeadings]int64) (heading halfKind) {
	for i := range profile {
		if int64(2*counts[i]+1)*profile[heading] < int64(2*counts[heading]+1)*profile[i] {
			heading = halfKind(i)
		}
	}
	return heading
}
