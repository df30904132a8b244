package boxseat

import (
	"math"
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// pitcherSearch fits a pitcher's tables one after another, both columns at a time.
type pitcherSearch struct {
	card    *bs.Pitcher
	state   *pitcherFit
	units   missUnits
	weights weights
	wants   [2]miss
	shift   miss
	when    stages
	fatigue chance
	read    [2]reading
	options [2][]option
}

// mostLines is the most that one choice is judged on.
const mostLines = 2

// option is one way to write a column, and what it costs beyond its miss.
type option struct {
	column  bs.PitcherColumn
	penalty int64
	// weighted is its miss on the lines being judged times its side's weight, and squares the weighted sum of their squares.
	weighted [mostLines]int64
	squares  int64
}

// begin turns the search to another pitcher, keeping only its storage.
func (s *pitcherSearch) begin(state *pitcherFit) *pitcherSearch {
	s.card, s.state, s.units = state.card, state, newMissUnits(pitcherTolerances)
	s.when, s.fatigue = stagesOf(&state.seen), fatigueOf(&state.seen)
	for side := range s.read {
		r := &s.read[side]
		if r.bases = situationsOf(&state.seen); r.passages == nil {
			r.passages = map[bs.HitTable]redOutcome{}
		}
		clear(r.passages)
	}
	return s
}

func (c *compiler) solvePitcher(target *schemas.PitcherTarget, state *pitcherFit, goal fit.Goal) {
	s := c.pitcherSearch.begin(state)
	s.weights = weightsOf(goal.Shares)
	overall := oddsOf(goal.Overall)
	for _, side := range bb.Sides {
		want := oddsOf(goal.Sides[side])
		s.wants[side] = s.units.measure(&want)
		overall.add(&want, -fraction(s.weights[side], weightUnit))
		*s.card.Column(side) = bs.PitcherColumn{HomeRun: s.card.Column(side).HomeRun}
	}
	s.shift = s.units.measure(&overall)

	// Hits and home runs each move the other, so they take turns.
	hits := func(column bs.PitcherColumn, options []option) []option {
		return hitOptions(column, target.RunnersOn.Value, options)
	}
	s.choose(hits, missAverage)
	s.choose(homerOptions, missHomers)
	s.choose(hits, missAverage, missHomers)
	s.choose(homerOptions, missAverage, missHomers)
	s.choose(walkOptions, missWalks)
	s.choose(strikeoutOptions, missStrikeouts)
	s.measure()
	state.edges = s.edges()
}

func (s *pitcherSearch) measure() {
	for _, side := range bb.Sides {
		o := s.odds(side, s.card.Column(side))
		s.state.odds[side] = o.fixed()
	}
}

// reading is the last column that was read on one side. The options differ
// from one another in a table or two, and only those are read again.
type reading struct {
	matchup
	column   bs.PitcherColumn
	red      redOutcome
	headings odds
	// passages is by table of hits, since those come up again and again.
	passages map[bs.HitTable]redOutcome
}

func (s *pitcherSearch) odds(side bb.Side, column *bs.PitcherColumn) odds {
	batter, r := s.state.against[side], &s.read[side]
	first := len(r.passages) == 0
	if first || column.Hits != r.column.Hits {
		var known bool
		if r.red, known = r.passages[column.Hits]; !known {
			for on := range r.pitcher {
				batter.fielding.readHits(&r.pitcher[on], s.card, &column.Hits, on == 1, &s.when, dice{})
				tire(r.pitcher[on].hits[:], s.fatigue)
			}
			r.red = r.matchup.redOutcome([2]*hitCheck{&batter.hitChecks[0], &batter.hitChecks[1]})
			r.passages[column.Hits] = r.red
		}
	}
	walks, strikeouts := first || column.Walks != r.column.Walks, first || column.Strikeouts != r.column.Strikeouts
	for on := range r.pitcher {
		m := &r.pitcher[on]
		if walks {
			batter.fielding.readTable(m.walks[:], column.Walks[:], on == 1, dice{})
			tire(m.walks[:], s.fatigue)
		}
		if strikeouts {
			batter.fielding.readTable(m.strikeouts[:], column.Strikeouts[:], on == 1, dice{})
		}
	}
	if walks || strikeouts {
		r.headings = r.headingOdds(&batter.batterOdds)
	}
	r.column, r.homer = *column, batter.homers[column.HomeRun-bs.BestHomeRun]
	return r.contactOdds(&batter.batterOdds, r.red, r.headings).withRerolls(batter.batterOdds.reroll)
}

// choose takes the best pair of options, judged on one line or two.
func (s *pitcherSearch) choose(optionsFor func(bs.PitcherColumn, []option) []option, lines ...int) {
	for _, side := range bb.Sides {
		options := optionsFor(*s.card.Column(side), s.options[side][:0])
		if now := s.card.Column(side).HomeRun; s.state.fixedHomers[side] {
			options = slices.DeleteFunc(options, func(o option) bool { return o.column.HomeRun != now })
		}
		for i := range options {
			option, o := &options[i], s.odds(side, &options[i].column)
			all := s.units.measure(&o)
			for j, line := range lines {
				off := all[line] - s.wants[side][line]
				option.weighted[j] = s.weights[side] * off
				option.squares += (s.weights[side] + leastWeight) * off * off
			}
		}
		s.options[side] = options
	}
	var shift [mostLines]int64
	for j, line := range lines {
		shift[j] = s.shift[line]
	}
	// This is the sum in weights.cost, with each side's terms worked out once.
	best := int64(math.MaxInt64)
	for i := range s.options[0] {
		left := &s.options[0][i]
		for j := range s.options[1] {
			right := &s.options[1][j]
			first, second := (left.weighted[0]+right.weighted[0])>>weightBits-shift[0], (left.weighted[1]+right.weighted[1])>>weightBits-shift[1]
			cost := first*first + second*second + left.penalty + right.penalty
			if cost >= best {
				continue
			}
			if cost += (left.squares + right.squares) >> weightBits / sideDiscount; cost < best {
				best, s.card.VsLeft, s.card.VsRight = cost, left.column, right.column
			}
		}
	}
}

// blockTables returns every table that blocks from some heading up. The lowest
// block may apply only with the bases empty, or only with runners on.
func blockTables(headings int) (tables [][bs.Headings]bs.Block) {
	var table [bs.Headings]bs.Block
	for heading := headings - 1; ; heading-- {
		if tables = append(tables, table); heading < 0 {
			return tables
		}
		for _, half := range []bs.Block{{Empty: anyOut}, {RunnersOn: anyOut}} {
			table[heading] = half
			tables = append(tables, table)
		}
		table[heading] = bs.Block{Empty: anyOut, RunnersOn: anyOut}
	}
}

var hitTables, shortTables = blockTables(bs.Headings), blockTables(fittedHeadings)

// halfStepGap is about what a half step does to the hit rate with runners on.
const halfStepGap = bb.One * 25 / 1000

// hitOptions prefers the half step, or none, that is nearest his real
// difference with runners on.
func hitOptions(column bs.PitcherColumn, runnersOn bb.Fixed, options []option) []option {
	for i, table := range hitTables {
		column.Hits = table
		off := [3]bb.Fixed{0, halfStepGap, -halfStepGap}[i%3] - runnersOn
		options = append(options, option{column: column, penalty: percentCost * int64(off.Over(halfStepGap).Times(off.Over(halfStepGap))) * 5 / int64(bb.One)})
	}
	return options
}

func homerOptions(column bs.PitcherColumn, options []option) []option {
	for column.HomeRun = bs.BestHomeRun; column.HomeRun <= bs.WorstHomeRun; column.HomeRun++ {
		options = append(options, option{column: column, penalty: int64(fit.Abs(column.HomeRun))})
	}
	return options
}

func walkOptions(column bs.PitcherColumn, options []option) []option {
	for i, table := range shortTables {
		column.Walks = table
		options = append(options, option{column: column, penalty: percentCost * int64(min(i%3, 1))})
	}
	return options
}

// strikeoutOptions adds, to each table, strikeouts in place of blocked hits and
// walks: a few to trim any pitcher, and any number for one who blocks no K.
func strikeoutOptions(column bs.PitcherColumn, options []option) []option {
	const trims = 2
	var next bs.PitcherColumn
	for i, table := range shortTables {
		next = column
		next.Strikeouts = table
		blocks := make([]*bs.Result, 0, 4*bs.Headings)
		for _, cells := range []*[bs.Headings]bs.Block{(*[bs.Headings]bs.Block)(&next.Hits), (*[bs.Headings]bs.Block)(&next.Walks)} {
			for heading := bs.Headings - 1; heading >= 0; heading-- {
				for _, r := range []*bs.Result{&cells[heading].Empty, &cells[heading].RunnersOn} {
					if r.Play != bs.NoPlay {
						blocks = append(blocks, r)
					}
				}
			}
		}
		penalty := percentCost * int64(min(i%3, 1))
		options = append(options, option{column: next, penalty: penalty})
		for n, r := range blocks {
			if i > 0 && n == trims {
				break
			}
			*r = bs.Result{Play: bs.K}
			options = append(options, option{column: next, penalty: penalty + percentCost*int64(1+2*min(i, 1))})
		}
	}
	return options
}

// edges names the lines on which a column is at the end of its scale and the card is still far off.
func (s *pitcherSearch) edges() (edges []schemas.Edge) {
	for _, line := range judgedLines(&s.state.goal, s.state.odds, pitcherTolerances) {
		if line.far && atEnd(&s.card.VsLeft, line) && atEnd(&s.card.VsRight, line) {
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "both columns are at the end of the scale"})
		}
	}
	return edges
}

func atEnd(column *bs.PitcherColumn, line judgedLine) bool {
	all := func(cells []bs.Block, is func(bs.Play) bool) bool {
		for _, cell := range cells {
			if !is(cell.Empty.Play) || !is(cell.RunnersOn.Play) {
				return false
			}
		}
		return true
	}
	exhausted := func(p bs.Play) bool { return (p != bs.NoPlay) == line.over }
	switch line.outcome {
	case schemas.EdgeHits:
		return all(column.Hits[:], exhausted)
	case schemas.EdgeWalks:
		return all(column.Walks[:fittedHeadings], exhausted)
	case schemas.EdgeHomeRuns:
		return column.HomeRun == map[bool]int8{true: bs.BestHomeRun, false: bs.WorstHomeRun}[line.over]
	}
	noOuts := func(p bs.Play) bool { return !p.Out() }
	return all(column.Strikeouts[:fittedHeadings], exhausted) && (line.over || all(column.Hits[:], noOuts) && all(column.Walks[:], noOuts))
}
