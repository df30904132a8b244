package habits

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// mostFactors is the most that any form has.
const mostFactors = 7

// cell is a level of each of a decision's factors.
type cell [mostFactors]uint8

type count struct{ chances, made int64 }

// Learner makes charts from real managers' decisions. The zero value is ready.
type Learner struct{ seen [Decisions]map[cell]*count }

// Add notes one chance to make a decision.
func (l *Learner) Add(d Decision, s *Spot, made bool) {
	var c cell
	for i, factor := range Forms[d].Factors {
		c[i] = uint8(factor.level(s))
	}
	if l.seen[d] == nil {
		l.seen[d] = map[cell]*count{}
	}
	n := l.seen[d][c]
	if n == nil {
		n = new(count)
		l.seen[d][c] = n
	}
	n.chances, n.made = n.chances+1, n.made+int64(one(made))
}

// Lines returns each decision's totals, and then a line for each level that came up.
func (l *Learner) Lines() (lines []schemas.HabitLine) {
	for d, seen := range l.seen {
		if seen == nil {
			continue
		}
		f := newFitting(&Forms[d], seen)
		for range passes {
			f.correctAll()
		}
		lines = append(lines, f.lines()...)
	}
	return lines
}

const (
	// passes is enough for the points to stop moving by more than one or two.
	passes = 12
	// steadying is the chances that each level is given at the rate that it would
	// have with no points, so that a thin level stays near the others.
	steadying = 5
)

// fitting corrects each factor in turn, until the chart expects as many decisions at every level as were made.
type fitting struct {
	Chart
	cells []fittedCell
	all   count
}

type fittedCell struct {
	cell
	count
	points Points
}

func newFitting(form *Form, seen map[cell]*count) *fitting {
	f := &fitting{Chart: Chart{Form: form}}
	for c, n := range seen {
		f.cells = append(f.cells, fittedCell{cell: c, count: *n})
		f.all.chances, f.all.made = f.all.chances+n.chances, f.all.made+n.made
	}
	for _, factor := range form.Factors {
		f.Levels = append(f.Levels, make([]Points, len(factor.Levels())))
	}
	f.Base = pointsFor(bb.Fixed(f.all.made)*bb.One, f.all.chances)
	for i := range f.cells {
		f.cells[i].points = f.Base
	}
	return f
}

// pointsFor returns the points of something that happens so often in so many chances.
func pointsFor(made bb.Fixed, chances int64) Points {
	share := made / bb.Fixed(chances)
	return PointsOf(share.Over(max(bb.One-share, 1)))
}

func (f *fitting) correctAll() {
	for factor, points := range f.Levels {
		sums := make([]struct {
			count
			expected, without bb.Fixed
		}, len(points))
		for _, c := range f.cells {
			level := c.cell[factor]
			sum := &sums[level]
			sum.chances, sum.made = sum.chances+c.chances, sum.made+c.made
			sum.expected += bb.Fixed(c.chances) * Chance(c.points)
			sum.without += bb.Fixed(c.chances) * Chance(c.points-points[level])
		}
		steps := make([]Points, len(points))
		for level, sum := range sums {
			if sum.chances > 0 {
				made := bb.Fixed(sum.made)*bb.One + steadying*sum.without/bb.Fixed(sum.chances)
				step := pointsFor(made, sum.chances+steadying) - pointsFor(sum.expected, sum.chances)
				steps[level] = min(max(points[level]+step, -reach), reach) - points[level]
				points[level] += steps[level]
			}
		}
		for i := range f.cells {
			f.cells[i].points += steps[f.cells[i].cell[factor]]
		}
	}
}

func (f *fitting) lines() []schemas.HabitLine {
	line := func(factor schemas.FactorName, level string, n count, points Points) schemas.HabitLine {
		return schemas.HabitLine{Decision: f.Name, Factor: factor, Level: level, Chances: int(n.chances), Made: int(n.made), Points: points}
	}
	lines := []schemas.HabitLine{line(baseFactor, "", f.all, f.Base)}
	for i, factor := range f.Factors {
		counts := make([]count, len(f.Levels[i]))
		for _, c := range f.cells {
			counts[c.cell[i]].chances += c.chances
			counts[c.cell[i]].made += c.made
		}
		for level, name := range factor.Levels() {
			if counts[level].chances > 0 {
				lines = append(lines, line(factor.Name, name, counts[level], f.Levels[i][level]))
			}
		}
	}
	return lines
}
