package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The dials of a hit check: the lines of the hit chart, then the hit ranges.
const (
	lowestHitRange, usualHitRange, highestHitRange = 45, 75, 99
	hitSteps                                       = bs.HitCharts + highestHitRange - lowestHitRange + 1
	// lowAverage is the manual's line between the hit chart and the hit range.
	lowAverage = bb.One / 8
)

// columnSearch is one column of a card being fitted.
type columnSearch struct {
	columnCounts
	matchup *matchup
	units   *missUnits
	// redHalves are the red halves', and blue the misses of the others. A plain out's is zero.
	redHalves [firstBlue]batterOdds
	blue      [plainOut + 1]miss
	// red holds the red halves' misses at each dial that has been measured.
	red      *[hitSteps][firstBlue]miss
	measured [hitSteps]bool
	// base is the miss of the fixed rows less the goal's.
	base                      miss
	firstHitStep, lastHitStep int
	charts                    *charts

	score
}

// score is what a column costs as it stands.
type score struct {
	miss    miss
	penalty int64
}

// batterSearch is a local search over the number of half-rows of each kind.
type batterSearch struct {
	sides   [2]*columnSearch
	weights weights
	shift   miss
}

// solveBatter fits both columns of a card to a goal, and notes the odds in view.
func (c *compiler) solveBatter(card *bs.Batter, target *schemas.BatterTarget, state *batterFit, goal fit.Goal) {
	r := newMissUnits(batterTolerances)
	line := target.Plate.Overall
	atBats := max(bb.One-line[bb.Walk]-line[bb.HitByPitch]-target.Plate.Flies, bb.One/10)
	r.average, r.slugging = chanceOf(line.Hits().Over(atBats)), chanceOf(line.TotalBases().Over(atBats))

	s := batterSearch{weights: weightsOf(goal.Shares)}
	// A sacrifice fly more than the target's lifts both averages as a hit batter would.
	overall := oddsOf(goal.Overall)
	s.shift = r.measure(&overall)
	flies := r.measure(&odds{bb.HitByPitch: chanceOf(goal.Flies)})
	s.shift[missAverage] -= flies[missAverage]
	s.shift[missSlugging] -= flies[missSlugging]
	var sides odds
	for _, side := range bb.Sides {
		want := oddsOf(goal.Sides[side])
		sides.add(&want, fraction(s.weights[side], weightUnit))
		s.sides[side] = c.newColumnSearch(card, side, target, state, &r, &want)
	}
	mixed := r.measure(&sides)
	s.shift.add(&mixed, -1)

	// Pairs of changes are for those who play enough for the last digit to matter.
	s.descend(&c.moves, c.opponentsKnown && 4*target.Plate.PA >= c.targets.League.RegularPA)

	for _, side := range bb.Sides {
		s.sides[side].layOut(card.Column(side))
		state.draft[side] = new(s.sides[side].columnCounts)
	}
	c.measureBatter(card, state)
	state.edges = s.edges(&state.goal, state.odds)
}

// measureBatter works out the exact odds of the rows as they are printed.
func (c *compiler) measureBatter(card *bs.Batter, state *batterFit) {
	for _, side := range bb.Sides {
		column, against := card.Column(side), state.against[side]
		var sw batterOdds
		for _, row := range column.Rows {
			for _, p := range halvesOf(row, batterRatingsOf(card, column, batsAgainst(card.Bats, side))) {
				if !p.result.Play.Out() || p.result.Range || p.sph {
					against.fielding.addHalfRow(&sw, p, certain/(2*bs.Rolls))
				}
			}
		}
		m := against.facing(&state.seen)
		o := m.odds(&sw, m.redOutcome(c.hitChecksFor(hitRatingOf(column)))).withRerolls(sw.reroll)
		state.odds[side] = o.fixed()
	}
}

func batsAgainst(bats bb.Hand, arm bb.Side) bb.Side {
	_, side := bb.Matchup(bats, [2]bb.Hand{bb.Left, bb.Right}[arm])
	return side
}

func (c *compiler) newColumnSearch(card *bs.Batter, side bb.Side, target *schemas.BatterTarget, state *batterFit, r *missUnits, want *odds) *columnSearch {
	against, column := state.against[side], card.Column(side)
	s := &c.columnSearches[side]
	*s = columnSearch{matchup: against.facing(&state.seen), units: r, charts: c.charts, firstHitStep: bs.HitCharts, lastHitStep: hitSteps - 1, red: &c.redMisses[side]}
	s.columnCounts = newColumnCounts(batterRatingsOf(card, column, batsAgainst(card.Bats, side)), target, want)
	if r.average <= chanceOf(lowAverage) {
		s.firstHitStep, s.lastHitStep, s.hitStep, s.autoOut = 0, bs.HitCharts-1, bs.HitCharts-2, 0
	}

	if s.fixedHitRating = state.fixedHitRating[side]; s.fixedHitRating != nil {
		s.firstHitStep, s.lastHitStep = s.hitStep, s.hitStep
	}

	var fixed batterOdds
	for _, row := range s.fixedRows() {
		for _, p := range halvesOf(row, s.batterRatings) {
			against.fielding.addHalfRow(&fixed, p, certain/(2*bs.Rolls))
		}
	}
	half := (certain / (2 * bs.Rolls)).over(certain - fixed.reroll)
	o := s.matchup.odds(&fixed, redOutcome{}).withRerolls(fixed.reroll)
	o.add(want, -certain)
	s.base = r.measure(&o)
	for kind := range numKinds {
		var sw batterOdds
		halfRows := s.halfRows(kind)
		for _, p := range halfRows {
			against.fielding.addHalfRow(&sw, p, half/chance(len(halfRows)))
		}
		if kind < firstBlue {
			s.redHalves[kind] = sw
		} else {
			o := s.matchup.odds(&sw, redOutcome{})
			s.blue[kind] = r.measure(&o)
		}
	}
	if draft := state.draft[side]; draft != nil && draft.sameFixedRows(&s.columnCounts) && s.legal(draft) {
		s.halves, s.hitStep = draft.halves, draft.hitStep
		s.measure()
	} else {
		s.firstGuess()
	}
	return s
}

func (s *columnSearch) missOf(kind halfKind, hitStep int) *miss {
	if kind >= firstBlue {
		return &s.blue[kind]
	}
	if !s.measured[hitStep] {
		s.measured[hitStep] = true
		p := s.matchup.redOutcome(s.charts.hitChecksFor(s.hitRatingAt(hitStep)))
		for kind := range firstBlue {
			o := s.matchup.redOdds(&s.redHalves[kind], p)
			s.red[hitStep][kind] = s.units.measure(&o)
		}
	}
	return &s.red[hitStep][kind]
}

func (s *columnSearch) measure() {
	s.miss, s.penalty = s.base, s.penalties()
	for kind, n := range s.halves {
		if n != 0 {
			s.miss.add(s.missOf(halfKind(kind), s.hitStep), int64(n))
		}
	}
}

// firstGuess adds halves, one line at a time, while they bring it nearer.
func (s *columnSearch) firstGuess() {
	s.measure()
	fill := func(line int, next func(added int) halfKind) {
		for added := 0; s.spare() > 0; added++ {
			kind := next(added)
			step := s.missOf(kind, s.hitStep)
			if step[line] <= 0 && added >= fittedHeadings || 2*s.miss[line]+step[line] >= 0 {
				return
			}
			s.halves[kind]++
			s.miss.add(step, 1)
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
	s.measure()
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

// edges names the lines that a full column, or an empty one, leaves far off.
func (s *batterSearch) edges(goal *fit.Goal, got [2]bb.Odds) (edges []schemas.Edge) {
	left, right := s.sides[0], s.sides[1]
	for _, line := range judgedLines(goal, got, batterTolerances) {
		switch {
		case !line.far:
		case left.spare() == 0 || right.spare() == 0:
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "a column has run out of rows"})
		case line.over && left.rowsFor(line.outcome)+right.rowsFor(line.outcome) == 0:
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "the pitchers' cards and the range plays alone give him more"})
		}
	}
	return edges
}

// judgedLine is one line of a finished card against its goal.
type judgedLine struct {
	outcome   schemas.EdgeOutcome
	over, far bool
}

func judgedLines(goal *fit.Goal, got [2]bb.Odds, tolerances [9]bb.Fixed) (lines []judgedLine) {
	var off bb.Odds
	for o := range off {
		off[o] = goal.Shares[0].Times(got[0][o]) + goal.Shares[1].Times(got[1][o]) - goal.Overall[o]
	}
	judge := func(outcome schemas.EdgeOutcome, off bb.Fixed, line int) {
		lines = append(lines, judgedLine{outcome, off > 0, fit.Abs(off) > 2*tolerances[line]})
	}
	judge(schemas.EdgeHits, off.Hits(), missAverage)
	judge(schemas.EdgeHomeRuns, off[bb.HomeRun], missHomers)
	judge(schemas.EdgeWalks, off[bb.Walk], missWalks)
	judge(schemas.EdgeStrikeouts, off[bb.Strikeout], missStrikeouts)
	return lines
}
