package boxseat

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// findEdges names the lines that a full column, or an empty one, leaves far off.
func (s *batterSearch) findEdges(goal *fit.Goal, got [2]bb.Odds) (edges []schemas.Edge) {
	left, right := s.sides[0], s.sides[1]
	for _, line := range judgedLines(goal, got, batterTolerances) {
		switch {
		case !line.far:
		case left.full() || right.full():
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "a column has run out of rows"})
		case line.over && left.rowsFor(line.outcome)+right.rowsFor(line.outcome) == 0:
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "the pitchers' cards and the range plays alone give him more than he had"})
		}
	}
	return edges
}

// judgedLine is one line of a finished card against its goal. It is far if it misses by twice its tolerance.
type judgedLine struct {
	outcome   schemas.EdgeOutcome
	over, far bool
}

func judgedLines(goal *fit.Goal, got [2]bb.Odds, tolerances [missLines]bb.Fixed) (lines []judgedLine) {
	off := fit.Mix(goal.Shares, &got)
	fit.AddTimes(off[:], goal.Overall[:], -1)
	judge := func(outcome schemas.EdgeOutcome, off bb.Fixed, line int) {
		lines = append(lines, judgedLine{outcome, off > 0, fit.Abs(off) > 2*tolerances[line]})
	}
	judge(schemas.EdgeHits, off.Hits(), missAverage)
	judge(schemas.EdgeHomeRuns, off[bb.HomeRun], missHomers)
	judge(schemas.EdgeWalks, off[bb.Walk], missWalks)
	judge(schemas.EdgeStrikeouts, off[bb.Strikeout], missStrikeouts)
	return lines
}

// findEdges names the lines on which a column is at the end of its scale and the card is still far off.
func (s *pitcherSearch) findEdges() (edges []schemas.Edge) {
	for _, line := range judgedLines(&s.goal, s.odds, pitcherTolerances) {
		if line.far && atEnd(&s.card.VsLeft, line) && atEnd(&s.card.VsRight, line) {
			edges = append(edges, schemas.Edge{Outcome: line.outcome, Reason: "both columns are at the end of the scale"})
		}
	}
	return edges
}

func atEnd(column *bs.PitcherColumn, line judgedLine) bool {
	all := func(table []bs.Block, is func(bs.Play) bool) bool {
		return !slices.ContainsFunc(table, func(b bs.Block) bool { return !is(b.Empty.Play) || !is(b.RunnersOn.Play) })
	}
	exhausted := func(p bs.Play) bool { return (p != bs.NoPlay) == line.over }
	switch line.outcome {
	case schemas.EdgeHits:
		return all(column.Hits[:], exhausted)
	case schemas.EdgeWalks:
		return all(column.Walks[:fittedHeadings], exhausted)
	case schemas.EdgeHomeRuns:
		return line.over && column.HomeRun == bs.BestHomeRun || !line.over && column.HomeRun == bs.WorstHomeRun
	}
	noOuts := func(p bs.Play) bool { return !p.Out() }
	return all(column.Strikeouts[:fittedHeadings], exhausted) && (line.over || all(column.Hits[:], noOuts) && all(column.Walks[:], noOuts))
}
