package dynasty

import (
	"slices"

	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// rangeBall is a kind of ball and its fielder, with its results looked up.
type rangeBall struct {
	// rolls is by surface and range: those on which the play is made.
	rolls   [2][16]uint8
	fielder bb.Position
	// outcomes is by whether he makes it.
	outcomes [2]dy.Result
	printed  dy.RangeBall
}

// rangeChart has the place of each roll's ball.
type rangeChart [dy.ChartRolls]uint16

type rangeCharts struct {
	// byStance is for the infield and then the outfield.
	byStance  [2][dy.Stances]rangeChart
	hitAndRun rangeChart
	balls     []rangeBall
}

func (c *rangeCharts) layOut(printed *dy.RangeCharts) {
	look := func(into *rangeChart, from *dy.Chart[dy.RangeBall]) {
		for roll, ball := range from {
			at := slices.IndexFunc(c.balls, func(b rangeBall) bool { return b.printed == ball })
			if at < 0 {
				at, c.balls = len(c.balls), append(c.balls, rangeBallOf(ball, printed.For(ball)))
			}
			into[roll] = uint16(at)
		}
	}
	for stance := range dy.Stances {
		look(&c.byStance[0][stance], &printed.Infield[stance])
		look(&c.byStance[1][stance], &printed.Outfield[stance])
	}
	look(&c.hitAndRun, &printed.HitAndRun)
}

func rangeBallOf(printed dy.RangeBall, results *dy.RangeResults) rangeBall {
	ball := rangeBall{printed: printed, fielder: printed.Fielder, outcomes: [2]dy.Result{results.Missed.At(printed.Fielder), results.Made.At(printed.Fielder)}}
	for grade := dy.APlus; grade <= dy.F; grade++ {
		ball.rolls[dy.Grass][grade], ball.rolls[dy.Turf][grade] = uint8(results.Rolls(dy.Grass, grade)), uint8(results.Rolls(dy.Turf, grade))
	}
	return ball
}

// rangeCheck plays Infield Range? and Outfield Range?.
func (t *table) rangeCheck(play dy.Play) dy.Result {
	where, roll := t.rollPair(dy.ChartRolls)
	ball := &t.ranges.balls[t.ranges.byStance[(play-dy.InfieldRange)&1][t.stance()][where]]
	if t.called.Has(dy.HitAndRun) && play == dy.InfieldRange && t.batter().HitAndRun == dy.FindsHoles {
		t.Overrule(t.chase(ball, roll).Play.Outcome())
		ball = &t.ranges.balls[t.ranges.hitAndRun[where]]
	}
	result := t.chase(ball, roll)
	if t.Tracing() {
		t.traceRoll("Range position", where)
		t.traceRoll("Range results", roll)
		rated := t.fielder(ball.fielder).reach()
		t.Tracef("%s: %s, whose range of %s on %s makes the play on a roll under %d: %s", t.stance(), ball.printed, rated, t.park.Surface, ball.rolls[t.park.Surface][rated], result)
	}
	return result
}

func (t *table) chase(ball *rangeBall, roll int) dy.Result {
	return ball.outcomes[count(roll < int(ball.rolls[t.park.Surface&1][t.fielder(ball.fielder).reach()&15]))&1]
}
