package habits

import (
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// mostFactors is the most that any form has.
const mostFactors = 8

// learnedFactors is by Decision. Intentional walks and bunts are learned with the
// batter's record held equal, since in play each batter has a weight of his own.
var learnedFactors = func() (learned [Decisions][]*Factor) {
	for d, form := range Forms {
		learned[d] = form.Factors
	}
	for _, d := range []Decision{IntentionalWalk, Bunt} {
		learned[d] = append(slices.Clip(learned[d]), &factors[battersRecord])
	}
	return learned
}()

// cell is a level of each of a decision's factors.
type cell [mostFactors]uint8

type count struct{ chances, made int64 }

// Learner makes charts from real managers' decisions. The zero value is ready.
type Learner struct{ seen [Decisions]map[cell]*count }

// Add notes one chance to make a decision.
func (l *Learner) Add(d Decision, s *Spot, made bool) {
	var c cell
	levels := s.levels()
	for i, factor := range learnedFactors[d] {
		c[i] = uint8(levels[factor.id].index)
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

// Lines returns each decision's totals, and then a line for each level.
func (l *Learner) Lines() (lines []schemas.HabitLine) {
	for d, seen := range l.seen {
		if seen == nil {
			continue
		}
		f := newFitting(learnedFactors[d], seen)
		for range passes {
			for i := range f.terms {
				f.correct(&f.terms[i])
			}
		}
		lines = append(lines, f.lines(&Forms[d])...)
	}
	return lines
}

const (
	// passes is enough for the points to stop moving by more than one or two.
	passes = 8
	// steadying is the chances that each level is given at the rate that it would
	// have with no points, so that a thin level stays near the others.
	steadying = 3
)

// fitting corrects each term in turn, until the chart expects as many decisions at every level as were made.
type fitting struct {
	cells []fittedCell
	terms []term
	all   count
	base  Points
}

type fittedCell struct {
	cell
	count
	points Points
}

// term gives points to groups of a factor's levels. A factor with columns has
// a term for its rows and one for its columns, which is what steadies a thin level.
type term struct {
	factor int
	// group is by level, and points by group.
	group  []int
	points []Points
}

func newFitting(factors []*Factor, seen map[cell]*count) *fitting {
	f := new(fitting)
	for c, n := range seen {
		f.cells = append(f.cells, fittedCell{cell: c, count: *n})
		f.all.chances, f.all.made = f.all.chances+n.chances, f.all.made+n.made
	}
	f.base = pointsFor(bb.Fixed(f.all.made)*bb.One, f.all.chances)
	for i := range f.cells {
		f.cells[i].points = f.base
	}
	for i, factor := range factors {
		levels, columns := len(factor.Levels()), len(factor.Columns)
		add := func(groupOf func(level int) int) {
			t := term{i, make([]int, levels), make([]Points, levels)}
			for level := range levels {
				t.group[level] = groupOf(level)
			}
			f.terms = append(f.terms, t)
		}
		if columns > 0 {
			add(func(level int) int { return level / columns })
			add(func(level int) int { return level % columns })
		}
		add(func(level int) int { return level })
	}
	return f
}

// pointsFor returns the points of something that happens so often in so many chances.
func pointsFor(made bb.Fixed, chances int64) Points {
	share := made / bb.Fixed(chances)
	return PointsOf(share.Over(max(bb.One-share, 1)))
}

func (f *fitting) correct(t *term) {
	sums := make([]struct {
		count
		expected, without bb.Fixed
	}, len(t.points))
	for i := range f.cells {
		c := &f.cells[i]
		group := t.group[c.cell[t.factor]]
		sum := &sums[group]
		sum.chances, sum.made = sum.chances+c.chances, sum.made+c.made
		sum.expected += bb.Fixed(c.chances) * Chance(c.points)
		sum.without += bb.Fixed(c.chances) * Chance(c.points-t.points[group])
	}
	steps := make([]Points, len(t.points))
	for group, sum := range sums {
		if sum.chances > 0 {
			made := bb.Fixed(sum.made)*bb.One + steadying*sum.without/bb.Fixed(sum.chances)
			steps[group] = pointsFor(made, sum.chances+steadying) - pointsFor(sum.expected, sum.chances)
			t.points[group] += steps[group]
		}
	}
	for i := range f.cells {
		f.cells[i].points += steps[t.group[f.cells[i].cell[t.factor]]]
	}
}

func (f *fitting) lines(form *Form) []schemas.HabitLine {
	lines := []schemas.HabitLine{{Decision: form.Name, Factor: baseFactor, Chances: int(f.all.chances), Made: int(f.all.made), Points: f.base}}
	for i, factor := range form.Factors {
		first := len(lines)
		for _, name := range factor.Levels() {
			lines = append(lines, schemas.HabitLine{Decision: form.Name, Factor: factor.Name, Level: name})
		}
		levels := lines[first:]
		for _, c := range f.cells {
			levels[c.cell[i]].Chances += int(c.chances)
			levels[c.cell[i]].Made += int(c.made)
		}
		for level := range levels {
			var points Points
			for _, t := range f.terms {
				if t.factor == i {
					points += t.points[t.group[level]]
				}
			}
			levels[level].Points = min(max(points, -reach), reach)
		}
	}
	return lines
}
