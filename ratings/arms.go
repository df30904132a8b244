package ratings

import (
	"fmt"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// outfieldArm credits both the runners held and those thrown out.
func (n *norms) outfieldArm(p *stats.Player, line *schemas.FieldingLine) schemas.Measure {
	held := n.score(line, holding)
	if held.Estimated {
		return n.armByAssists(p, line)
	}
	thrown := n.score(line, assists)
	// Two weakly related scores add up to one with a spread of about 1.5.
	return schemas.Measure{Value: (held.Value + thrown.Value) * 2 / 3, Basis: held.Basis + "; " + thrown.Basis, Source: held.Source}
}

func (n *norms) catchersArm(p *stats.Player, line *schemas.FieldingLine) schemas.Measure {
	if caught := n.score(line, throwing); !caught.Estimated {
		return caught
	}
	return n.armByAssists(p, line)
}

// These are judgments, checked against the arms that play-by-play gives in 1982, 1996 and 2016.
const (
	// armSpread is a standard deviation of true assist rates, as a share of the league's.
	// Luck then matches it at armSteadying expected assists.
	armSpread, armSteadying = 0.27, 1 / (armSpread * armSpread)
	// adjacentArm is what an inning counts in the year before or after. An arm changes less than range does.
	adjacentArm = 0.4
	// fewAssists discounts a shortfall, which may mean that nobody runs on him.
	fewAssists = 0.75
	// rightFieldArm is the score of a man who is always put in right field, and less that of one always in left.
	rightFieldArm = 0.3
)

// armByAssists is not stretched to a standard deviation among players, as other
// scores are: a season has few assists, and an extreme grade should need many.
func (n *norms) armByAssists(p *stats.Player, line *schemas.FieldingLine) schemas.Measure {
	made, expected := n.againstLeague(line, assists)
	if !made.IsKnown() || expected == 0 {
		return schemas.Measure{Estimated: true, Basis: noFieldingRecord}
	}
	var all, adjacent, inRight fraction
	add := func(other *schemas.FieldingLine, weight float64) {
		weight *= likeness(line.Position, other.Position)
		if count, expected := n.againstLeague(other, assists); count.IsKnown() {
			all.plus(float64(weight*count.Float()), float64(weight*expected))
		}
		if line.Position.Outfield() && other.Position.Outfield() {
			inRight.plus(float64(innings(other)*[bb.OF + 1]float64{bb.LF: -1, bb.RF: 1}[other.Position]), innings(other))
		}
	}
	for _, other := range p.Fielding {
		add(other, 1)
	}
	for _, other := range p.Adjacent.Fielding {
		if add(other, adjacentArm); other.Position == line.Position {
			adjacent.add(n.againstLeague(other, assists))
		}
	}
	score := (steady(all.count, all.chances, 1, armSteadying) - 1) / armSpread
	if score < 0 {
		score = float64(score * fewAssists)
	}
	basis := counted(made, innings(line), expected, assists.what, assists.per) + inAdjacentYears(adjacent)
	if side := float64(rightFieldArm * steady(inRight.count, inRight.chances, 0, rangeSteadying)); side != 0 {
		score, basis = score+side, basis+fmt.Sprintf("; %+.2f for his time in right field rather than left", side)
	}
	return schemas.Measure{Value: bb.Fix(min(score, mostScore)), Estimated: true, Basis: basis, Source: fromTotals}
}
