package dynasty

import (
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// rangeBall is a line of a range chart, with its results looked up.
type rangeBall struct {
	*dy.RangeBall
	results *dy.RangeResults
	fielder bb.Position
	// outcomes is by whether he makes the play.
	outcomes [2]dy.Result
}

type rangeChart [dy.ChartRolls]rangeBall

type rangeCharts struct {
	// byStance is for the infield and then the outfield.
	byStance  [2][dy.Stances]rangeChart
	hitAndRun rangeChart
}

func (c *rangeCharts) layOut(printed *dy.RangeCharts) {
	look := func(into *rangeChart, from *dy.Chart[dy.RangeBall]) {
		for roll := range from {
			ball := &from[roll]
			results := printed.For(*ball)
			into[roll] = rangeBall{ball, results, ball.Fielder, [2]dy.Result{results.Missed.At(ball.Fielder), results.Made.At(ball.Fielder)}}
		}
	}
	for stance := range dy.Stances {
		look(&c.byStance[0][stance], &printed.Infield[stance])
		look(&c.byStance[1][stance], &printed.Outfield[stance])
	}
	look(&c.hitAndRun, &printed.HitAndRun)
}

// rangeCheck plays Infield Range? and Outfield Range?.
func (t *table) rangeCheck(play dy.Play) dy.Result {
	where, roll := t.rollPair("Range position", dy.ChartRolls, "Range results")
	ball := &t.ranges.byStance[play-dy.InfieldRange][t.stance()][where]
	if t.called.Has(dy.HitAndRun) && play == dy.InfieldRange && t.batter().hitAndRun == dy.FindsHoles {
		t.Overrule(t.chase(ball, roll).Play.Outcome())
		ball = &t.ranges.hitAndRun[where]
	}
	result := t.chase(ball, roll)
	if t.Tracing() {
		rated := t.fielder(ball.fielder).Range
		t.Tracef("%s: %s, whose range of %s on %s makes the play on a roll under %d: %s", t.stance(), *ball.RangeBall, rated, t.park.Surface, ball.results.Rolls(t.park.Surface, rated), result)
	}
	return result
}

func (t *table) chase(ball *rangeBall, roll int) dy.Result {
	return ball.outcomes[count(roll < ball.results.Rolls(t.park.Surface, t.fielder(ball.fielder).Range))&1]
}
