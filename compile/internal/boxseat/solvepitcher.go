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
	*pitcherFit
	units   missUnits
	weights weights
	// wants is each side's goal, and shift how far the overall goal lies from the two put together.
	wants   [2]miss
	shift   miss
	when    stages
	fatigue chance
	last    [2]lastRead
	options [2][]option
}

func newPitcherSearch(p *pitcherFit) *pitcherSearch {
	e := &p.goal.Exposure
	s := &pitcherSearch{pitcherFit: p, units: newMissUnits(pitcherTolerances), when: stagesOf(e), fatigue: fatigueOf(e)}
	for side := range s.last {
		s.last[side].bases, s.last[side].reds = situationsOf(e), map[bs.HitTable]redOutcome{}
	}
	return s
}

// solvePitcher fits both columns of a card to a goal, and notes how it came out.
func solvePitcher(p *pitcherFit, target *schemas.PitcherTarget, goal fit.Goal) {
	s := newPitcherSearch(p)
	s.weights = weightsOf(goal.Shares)
	s.options = [2][]option{make([]option, 0, mostOptions), make([]option, 0, mostOptions)}
	overall := oddsOf(goal.Overall)
	for _, side := range bb.Sides {
		want := oddsOf(goal.Sides[side])
		s.wants[side] = s.units.measure(&want)
		overall.add(&want, -fraction(s.weights[side], weightUnit))
		*p.card.Column(side) = bs.PitcherColumn{HomeRun: p.card.Column(side).HomeRun}
	}
	s.shift = s.units.measure(&overall)

	// Hits and home runs each move the other, so they take turns.
	hits := func(column bs.PitcherColumn, offer offerFunc) { hitOptions(column, target.RunnersOn.Value, offer) }
	s.choose(hits, missAverage)
	s.choose(homerOptions, missHomers)
	s.choose(hits, missAverage, missHomers)
	s.choose(homerOptions, missAverage, missHomers)
	s.choose(walkOptions, missWalks)
	s.choose(strikeoutOptions, missStrikeouts)
	s.measure()
	p.edges = s.findEdges()
}

func (s *pitcherSearch) measure() {
	for _, side := range bb.Sides {
		s.odds[side] = s.oddsOf(side, s.card.Column(side)).fixed()
	}
}

// lastRead is the column that was last read on one side. One option differs
// from the next in a table or two, and only those are read again.
type lastRead struct {
	matchup
	column   bs.PitcherColumn
	headings odds
	// reds is by table of hits, since the same ones come up again and again.
	reds map[bs.HitTable]redOutcome
}

func (s *pitcherSearch) oddsOf(side bb.Side, column *bs.PitcherColumn) odds {
	batter, last := s.against[side], &s.last[side]
	first := len(last.reds) == 0
	red, known := last.reds[column.Hits]
	if !known {
		for on := range last.pitcher {
			batter.fielding.readHits(&last.pitcher[on], s.card, &column.Hits, on == 1, &s.when, dice{})
			tire(last.pitcher[on].hits[:], s.fatigue)
		}
		red = last.redOutcome([2]*hitCheck{&batter.hitChecks[0], &batter.hitChecks[1]})
		last.reds[column.Hits] = red
	}
	if first || column.Walks != last.column.Walks || column.Strikeouts != last.column.Strikeouts {
		for on := range last.pitcher {
			batter.fielding.readTable(last.pitcher[on].walks[:], column.Walks[:], on == 1, dice{})
			batter.fielding.readTable(last.pitcher[on].strikeouts[:], column.Strikeouts[:], on == 1, dice{})
			tire(last.pitcher[on].walks[:], s.fatigue)
		}
		last.headings = last.headingOdds(&batter.odds)
	}
	last.column, last.homer = *column, batter.homers[column.HomeRun-bs.BestHomeRun]
	return last.contactOdds(&batter.odds, red, last.headings).withRerolls(batter.odds.reroll)
}

// option is one way to write a column, and what it costs beyond its miss.
type option struct {
	column  bs.PitcherColumn
	penalty int64
	// weighted is its miss on the lines being judged, times its side's weight,
	// and squares is the weighted sum of their squares.
	weighted [2]int64
	squares  int64
}

// mostOptions is about the length of the longest list, that of strikeoutOptions.
const mostOptions = 85

// offerFunc takes one option.
type offerFunc func(column *bs.PitcherColumn, penalty int64)

// choose takes the best pair of options, judged on one line or two.
func (s *pitcherSearch) choose(listOptions func(bs.PitcherColumn, offerFunc), lines ...int) {
	options := &s.options
	for _, side := range bb.Sides {
		now := *s.card.Column(side)
		options[side] = options[side][:0]
		listOptions(now, func(column *bs.PitcherColumn, penalty int64) {
			if s.fixedHomers[side] && column.HomeRun != now.HomeRun {
				return
			}
			o, got := option{column: *column, penalty: penalty}, s.units.measure(new(s.oddsOf(side, column)))
			for j, line := range lines {
				off := got[line] - s.wants[side][line]
				o.weighted[j] = s.weights[side] * off
				o.squares += (s.weights[side] + leastWeight) * off * off
			}
			options[side] = append(options[side], o)
		})
	}
	// This is the sum in sideCost, with each side's terms worked out once.
	var best [2]*option
	least := int64(math.MaxInt64)
	for i := range options[0] {
		for j := range options[1] {
			left, right := &options[0][i], &options[1][j]
			cost := left.penalty + right.penalty + (left.squares+right.squares)>>weightBits/sideDiscount
			for k, line := range lines {
				overall := (left.weighted[k]+right.weighted[k])>>weightBits - s.shift[line]
				cost += overall * overall
			}
			if cost < least {
				least, best = cost, [2]*option{left, right}
			}
		}
	}
	s.card.VsLeft, s.card.VsRight = best[0].column, best[1].column
}

// blockTable is a table that blocks from some heading up. In a half step the
// lowest block applies only with the bases empty, or only with runners on.
type blockTable struct {
	blocks [bs.Headings]bs.Block
	// runnersOnGap is about what a half step does to the hit rate with runners on, and otherwise 0.
	runnersOnGap bb.Fixed
}

const halfStepGap = bb.One * 25 / 1000

// blockTables lists them all, from the one that blocks nothing.
func blockTables(headings int) []blockTable {
	var blocks [bs.Headings]bs.Block
	tables := []blockTable{{}}
	for heading := headings - 1; heading >= 0; heading-- {
		add := func(lowest bs.Block, gap bb.Fixed) {
			blocks[heading] = lowest
			tables = append(tables, blockTable{blocks, gap})
		}
		add(bs.Block{Empty: anyOut}, halfStepGap)
		add(bs.Block{RunnersOn: anyOut}, -halfStepGap)
		add(bs.Block{Empty: anyOut, RunnersOn: anyOut}, 0)
	}
	return tables
}

var hitTables, shortTables = blockTables(bs.Headings), blockTables(fittedHeadings)

// penalty makes a whole step win a tie, since it is easier to read.
func (t *blockTable) penalty() int64 {
	if t.runnersOnGap != 0 {
		return percentCost
	}
	return 0
}

// hitOptions prefers the half step, or none, that is nearest his real difference with runners on.
func hitOptions(column bs.PitcherColumn, runnersOn bb.Fixed, offer offerFunc) {
	// percents is the penalty for being a half step away.
	const percents = 5
	for _, table := range hitTables {
		column.Hits = table.blocks
		off := (table.runnersOnGap - runnersOn).Over(halfStepGap)
		offer(&column, percentCost*percents*int64(off.Times(off))/int64(bb.One))
	}
}

// homerOptions breaks ties toward a rating of 0.
func homerOptions(column bs.PitcherColumn, offer offerFunc) {
	for column.HomeRun = bs.BestHomeRun; column.HomeRun <= bs.WorstHomeRun; column.HomeRun++ {
		offer(&column, int64(fit.Abs(column.HomeRun)))
	}
}

func walkOptions(column bs.PitcherColumn, offer offerFunc) {
	for _, table := range shortTables {
		column.Walks = table.blocks
		offer(&column, table.penalty())
	}
}

// strikeoutOptions adds, to each table, strikeouts in place of blocked hits and
// walks: any number for a pitcher who blocks no K, and a few to trim any other.
func strikeoutOptions(column bs.PitcherColumn, offer offerFunc) {
	const mostTrims, trimPenalty = 2, 3 * percentCost
	next := column
	blocked := blockedResults(&next)
	for i, table := range shortTables {
		next = column
		next.Strikeouts = table.blocks
		offer(&next, table.penalty())
		outs, penalty := blocked, int64(percentCost)
		if i > 0 {
			outs, penalty = outs[:min(len(outs), mostTrims)], trimPenalty
		}
		for _, out := range outs {
			*out = bs.Result{Play: bs.K}
			offer(&next, table.penalty()+penalty)
		}
	}
}

// blockedResults lists the results that block hits and then walks, from the highest heading down.
func blockedResults(column *bs.PitcherColumn) (results []*bs.Result) {
	for _, table := range [][]bs.Block{column.Hits[:], column.Walks[:]} {
		for heading := range slices.Backward(table) {
			for _, r := range []*bs.Result{&table[heading].Empty, &table[heading].RunnersOn} {
				if r.Play != bs.NoPlay {
					results = append(results, r)
				}
			}
		}
	}
	return results
}
