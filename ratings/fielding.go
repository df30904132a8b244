package ratings

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/ratings/internal/plan"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The records that a fielding or running score can come from.
const (
	fromPlays  = "play-by-play"
	fromTotals = "season totals"
)

const noFieldingRecord = "no fielding record"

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
	// The rest are the spreads of the parts of a range score.
	saved            [rangeRecords]spread
	speed, finishing spread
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
	n.leagueDefense, n.defenses = n.measureDefense(n.season.Clubs...), map[*stats.Club]*defense{}
	n.measureRange()
}

// againstLeague returns a line's count, and what the league's rate at the position would make it.
func (n *norms) againstLeague(line *schemas.FieldingLine, stat *fieldingStat) (count bb.Count, expected float64) {
	count, chances := stat.read(line)
	league := n.fielding[line.Position].rates[slices.Index(fieldingStats[:], stat)]
	if league.chances == 0 {
		return bb.Count{}, 0
	}
	return count, float64(chances * league.or(0))
}

// score uses the first of the skills that the line has.
func (n *norms) score(line *schemas.FieldingLine, skills ...*fieldingStat) schemas.Measure {
	at := &n.fielding[line.Position]
	for _, stat := range skills {
		i := slices.Index(fieldingStats[:], stat)
		if count, chances := stat.read(line); count.IsKnown() && chances > 0 && at.rates[i].chances > 0 {
			league := at.rates[i].or(0)
			return schemas.Measure{Value: bb.Fix(stat.sign * at.spreads[i].score(steady(count.Float(), chances, league, stat.k))),
				Estimated: stat.rough, Basis: counted(count, chances, chances*league, stat.what, stat.per), Source: sourceOf(line)}
		}
	}
	return schemas.Measure{Estimated: true, Basis: noFieldingRecord}
}

func sourceOf(line *schemas.FieldingLine) string {
	if line.BallsInPlay.IsKnown() {
		return fromPlays
	}
	return fromTotals
}

// catchersRange stays near average, since no record says much of it: a catcher
// gets to few batted balls, and his passed balls are partly his pitchers'.
func catchersRange(plays, blocking schemas.Measure) schemas.Measure {
	m := blocking
	if !plays.Estimated {
		m.Value, m.Basis = m.Value+plays.Value, plays.Basis+"; "+m.Basis
	}
	m.Value, m.Estimated = m.Value/4, true
	return m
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
		n := r.norms
		t := schemas.FieldingTarget{Position: line.Position, Outs: plan.TimeAt(line), Errors: r.errors(line)}
		switch {
		case line.Position == bb.C:
			t.Blocking, t.Arm = n.score(line, blocking), n.catchersArm(p, line)
			t.Range = catchersRange(n.score(line, playsMade), t.Blocking)
		case line.Position.Outfield():
			t.Range, t.Arm = n.fieldersRange(p, line), n.outfieldArm(p, line)
		default:
			t.Range = n.fieldersRange(p, line)
		}
		if line.Position == bb.SecondBase || line.Position == bb.SS {
			t.Pivot = n.score(line, pivots, doublePlaysTurned)
		}
		targets = append(targets, t)
	}
	return targets
}
