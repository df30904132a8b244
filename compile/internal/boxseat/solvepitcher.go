package boxseat

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// pitcherSearch fits a pitcher's tables one after another, both columns at a time.
type pitcherSearch struct {
	card    *bs.Pitcher
	view    *pitcherView
	ruler   ruler
	weights weights
	wants   [2]miss
	shift   miss
	bases   situations
	when    stages
	fatigue chance
}

// option is one way to write a column, and what it costs beyond its miss.
type option struct {
	column  bs.PitcherColumn
	penalty int64
}

func newPitcherSearch(view *pitcherView) *pitcherSearch {
	return &pitcherSearch{card: view.card, view: view, ruler: newRuler(pitcherTolerances),
		bases: situationsOf(&view.seen), when: stagesOf(&view.seen), fatigue: fatigueOf(&view.seen)}
}

func (c *compiler) solvePitcher(target *schemas.PitcherTarget, view *pitcherView, goal fit.Goal) {
	s := newPitcherSearch(view)
	s.weights = weightsOf(goal.Shares)
	overall := oddsOf(goal.Overall)
	for _, side := range bb.Sides {
		want := oddsOf(goal.Sides[side])
		s.wants[side] = s.ruler.measure(&want)
		overall.add(&want, -fraction(s.weights[side], weightUnit))
		*s.card.Column(side) = bs.PitcherColumn{HomeRun: s.card.Column(side).HomeRun}
	}
	s.shift = s.ruler.measure(&overall)

	// Hits and home runs each move the other, so they take turns.
	hits := func(column bs.PitcherColumn) []option { return hitOptions(column, target.RunnersOn.Value) }
	s.choose(hits, missAverage)
	s.choose(homerOptions, missHomers)
	s.choose(hits, missAverage, missHomers)
	s.choose(homerOptions, missAverage, missHomers)
	s.choose(walkOptions, missWalks)
	s.choose(strikeoutOptions, missStrikeouts)
	s.measure()
	view.edges = s.edges()
}

func (s *pitcherSearch) measure() {
	for _, side := range bb.Sides {
		o := s.odds(side, s.card.Column(side))
		s.view.odds[side] = o.fixed()
	}
}

func (s *pitcherSearch) odds(side bb.Side, column *bs.PitcherColumn) odds {
	batter := s.view.against[side]
	m := matchup{bases: s.bases, homer: batter.carry[column.HomeRun-bs.BestHomeRun]}
	for on := range m.mounds {
		m.mounds[on] = batter.field.newMound(s.card, column, on == 1, &s.when, face{})
		m.mounds[on].tire(s.fatigue)
	}
	return m.odds(&batter.swing, m.passage([2]*gate{&batter.gates[0], &batter.gates[1]})).finished(batter.swing.again)
}

// choose takes the best pair of options, judged on the given lines.
func (s *pitcherSearch) choose(optionsFor func(bs.PitcherColumn) []option, lines ...int) {
	var options [2][]option
	var misses [2][]miss
	var shift miss
	for _, side := range bb.Sides {
		options[side] = optionsFor(*s.card.Column(side))
		if now := s.card.Column(side).HomeRun; s.view.ruledHomers[side] {
			options[side] = slices.DeleteFunc(options[side], func(o option) bool { return o.column.HomeRun != now })
		}
		misses[side] = make([]miss, len(options[side]))
		for i := range options[side] {
			o := s.odds(side, &options[side][i].column)
			all := s.ruler.measure(&o)
			for _, line := range lines {
				misses[side][i][line], shift[line] = all[line]-s.wants[side][line], s.shift[line]
			}
		}
	}
	best := int64(-1)
	for i := range options[0] {
		for j := range options[1] {
			if cost := s.weights.cost(&misses[0][i], &misses[1][j], &shift) + options[0][i].penalty + options[1][j].penalty; best < 0 || cost < best {
				best, s.card.VsLeft, s.card.VsRight = cost, options[0][i].column, options[1][j].column
			}
		}
	}
}

// ladders returns every table that blocks from some heading up. The lowest
// block may apply only with the bases empty, or only with runners on.
func ladders(headings int) (tables [][bs.Headings]bs.Block) {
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

var hitLadders, shortLadders = ladders(bs.Headings), ladders(fittedHeadings)

// halfStepGap is about what a half step does to the hit rate with runners on.
const halfStepGap = bb.One * 25 / 1000

// hitOptions prefers the half step, or none, that is nearest his real
// difference with runners on.
func hitOptions(column bs.PitcherColumn, runnersOn bb.Fixed) (options []option) {
	for i, table := range hitLadders {
		column.Hits = table
		off := [3]bb.Fixed{0, halfStepGap, -halfStepGap}[i%3] - runnersOn
		options = append(options, option{column, percentCost * int64(off.Over(halfStepGap).Times(off.Over(halfStepGap))) * 5 / int64(bb.One)})
	}
	return options
}

func homerOptions(column bs.PitcherColumn) (options []option) {
	for column.HomeRun = bs.BestHomeRun; column.HomeRun <= bs.WorstHomeRun; column.HomeRun++ {
		options = append(options, option{column, int64(fit.Abs(column.HomeRun))})
	}
	return options
}

func walkOptions(column bs.PitcherColumn) (options []option) {
	for i, table := range shortLadders {
		column.Walks = table
		options = append(options, option{column, percentCost * int64(min(i%3, 1))})
	}
	return options
}

// strikeoutOptions adds, to each table, strikeouts in place of blocked hits and
// walks: a few to trim any pitcher, and any number for one who blocks no K.
func strikeoutOptions(column bs.PitcherColumn) (options []option) {
	const trims = 2
	for i, table := range shortLadders {
		next := column
		next.Strikeouts = table
		var blocks []*bs.Result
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
		options = append(options, option{next, penalty})
		for n, r := range blocks {
			if i > 0 && n == trims {
				break
			}
			*r = bs.Result{Play: bs.K}
			options = append(options, option{next, penalty + percentCost*int64(1+2*min(i, 1))})
		}
	}
	return options
}

// edges names the lines on which a column is at the end of its scale and the card is still far off.
func (s *pitcherSearch) edges() (edges []schemas.Edge) {
	for _, line := range judgedLines(&s.view.goal, s.view.odds, pitcherTolerances) {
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
	spent := func(p bs.Play) bool { return (p != bs.NoPlay) == line.over }
	switch line.outcome {
	case schemas.EdgeHits:
		return all(column.Hits[:], spent)
	case schemas.EdgeWalks:
		return all(column.Walks[:fittedHeadings], spent)
	case schemas.EdgeHomeRuns:
		return column.HomeRun == map[bool]int8{true: bs.BestHomeRun, false: bs.WorstHomeRun}[line.over]
	}
	noOuts := func(p bs.Play) bool { return !p.Out() }
	return all(column.Strikeouts[:fittedHeadings], spent) && (line.over || all(column.Hits[:], noOuts) && all(column.Walks[:], noOuts))
}
