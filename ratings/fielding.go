package ratings

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/plan"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// fieldingStat is one fielding skill: a count, its chances, and how to read them.
type fieldingStat struct {
	// sign is -1 when fewer is better.
	sign, k float64
	// rough marks a count that only hints at the skill.
	rough     bool
	what, per string
	read      func(*schemas.FieldingLine) (count bb.Count, chances float64)
}

func innings(line *schemas.FieldingLine) float64 { return float64(plan.TimeAt(line)) / 3 }

func perInning(count func(*schemas.FieldingLine) bb.Count) func(*schemas.FieldingLine) (bb.Count, float64) {
	return func(f *schemas.FieldingLine) (bb.Count, float64) { return count(f), innings(f) }
}

// Each k is roughly the chances in half a season.
var (
	playsMade         = &fieldingStat{1, 2000, false, "plays", "balls in play", func(f *schemas.FieldingLine) (bb.Count, float64) { return f.Plays, f.BallsInPlay.Float() }}
	assists           = &fieldingStat{1, 600, true, "assists", "innings", perInning(func(f *schemas.FieldingLine) bb.Count { return f.A })}
	putouts           = &fieldingStat{1, 600, true, "putouts", "innings", perInning(func(f *schemas.FieldingLine) bb.Count { return f.PO })}
	blocking          = &fieldingStat{-1, 500, false, "passed balls", "innings", perInning(func(f *schemas.FieldingLine) bb.Count { return f.PB })}
	throwing          = &fieldingStat{1, 50, false, "caught stealing", "attempts", func(f *schemas.FieldingLine) (bb.Count, float64) { return f.CS, f.SB.Plus(f.CS).Float() }}
	holding           = &fieldingStat{-1, 80, false, "extra bases", "chances", func(f *schemas.FieldingLine) (bb.Count, float64) { return f.Advances, f.AdvanceChances.Float() }}
	pivots            = &fieldingStat{1, 60, false, "double plays", "chances as middle man", func(f *schemas.FieldingLine) (bb.Count, float64) { return f.Pivots, f.PivotChances.Float() }}
	doublePlaysTurned = &fieldingStat{1, 600, true, "double plays", "innings", perInning(func(f *schemas.FieldingLine) bb.Count { return f.DP })}

	fieldingStats = [...]*fieldingStat{playsMade, assists, putouts, blocking, throwing, holding, pivots, doublePlaysTurned}
)

// positionNorms describe the league's fielding at one position.
type positionNorms struct {
	errors  fraction
	rates   [len(fieldingStats)]fraction
	spreads [len(fieldingStats)]spread
}

func (n *norms) measureFielding() {
	var lines []*schemas.FieldingLine
	for _, p := range n.season.Players {
		lines = append(lines, p.Fielding...)
	}
	for _, line := range lines {
		at := &n.fielding[line.Position]
		at.errors.add(line.E, innings(line))
		for i, stat := range fieldingStats {
			at.rates[i].add(stat.read(line))
		}
	}
	for _, line := range lines {
		at := &n.fielding[line.Position]
		for i, stat := range fieldingStats {
			if count, chances := stat.read(line); count.IsKnown() {
				at.spreads[i].add(steady(count.Float(), chances, at.rates[i].or(0), stat.k), chances)
			}
		}
	}
}

// score uses the first of the skills that the line has.
func (n *positionNorms) score(line *schemas.FieldingLine, skills ...*fieldingStat) schemas.Measure {
	for _, stat := range skills {
		i := slices.Index(fieldingStats[:], stat)
		if count, chances := stat.read(line); count.IsKnown() && chances > 0 && n.rates[i].chances > 0 {
			return schemas.Measure{Value: bb.Fix(stat.sign * n.spreads[i].score(steady(count.Float(), chances, n.rates[i].or(0), stat.k))),
				Estimated: stat.rough, Basis: plural.Phrase(count.Int(), stat.what) + " in " + plural.Phrase(chances, stat.per)}
		}
	}
	return schemas.Measure{Estimated: true, Basis: "no fielding record"}
}

// errorSteadying is the expected errors at which a fielder's own rate earns half trust.
const errorSteadying = 5

func (r *rater) errors(line *schemas.FieldingLine) schemas.Measure {
	return ratio(line.E, innings(line), r.norms.fielding[line.Position].errors, errorSteadying, "errors", "innings")
}

// fielding rates the positions that he played, and any more that the plan gives him.
func (r *rater) fielding(p *stats.Player, planned bb.Positions) (targets []schemas.FieldingTarget) {
	lines := slices.Clone(p.Fielding)
	slices.SortStableFunc(lines, func(a, b *schemas.FieldingLine) int {
		return cmp.Or(cmp.Compare(plan.TimeAt(b), plan.TimeAt(a)), cmp.Compare(a.Position, b.Position))
	})
	for _, position := range planned {
		if !slices.ContainsFunc(lines, func(f *schemas.FieldingLine) bool {
			return f.Position == position || f.Position.Outfield() && position.Outfield()
		}) {
			lines = append(lines, &schemas.FieldingLine{Position: position})
		}
	}
	for _, line := range lines {
		if line.Position <= bb.P || line.Position == bb.DH {
			continue
		}
		norms := &r.norms.fielding[line.Position]
		t := schemas.FieldingTarget{Position: line.Position, Outs: plan.TimeAt(line), Errors: r.errors(line)}
		switch {
		case line.Position == bb.C:
			t.Range, t.Arm = norms.score(line, blocking), norms.score(line, throwing, assists)
			t.Blocking = t.Range
		case line.Position.Outfield():
			t.Range, t.Arm = norms.score(line, playsMade, putouts), outfieldArm(norms.score(line, holding), norms.score(line, assists))
		default:
			t.Range = norms.score(line, playsMade, assists)
		}
		if line.Position == bb.SecondBase || line.Position == bb.SS {
			t.Pivot = norms.score(line, pivots, doublePlaysTurned)
		}
		targets = append(targets, t)
	}
	return targets
}

// outfieldArm credits both the runners held and those thrown out.
func outfieldArm(held, thrown schemas.Measure) schemas.Measure {
	if held.Estimated {
		return thrown
	}
	// Two weakly related scores add up to one with a spread of about 1.5.
	return schemas.Measure{Value: (held.Value + thrown.Value) * 2 / 3, Basis: held.Basis + ", " + thrown.Basis}
}
