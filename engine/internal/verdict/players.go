package verdict

import (
	"fmt"
	"math"
	"slices"

	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// playerLine is one line of the standard.
type playerLine struct {
	stat  stat
	name  string
	limit float64
	// edges are the ends of a game's scales that excuse a card from it.
	edges []schemas.EdgeOutcome
}

func edges(outcomes ...schemas.EdgeOutcome) []schemas.EdgeOutcome { return outcomes }

var (
	batterLines = []playerLine{
		{average, "AVG", 0.002, edges(schemas.EdgeHits)},
		{onBase, "on base", 0.0025, edges(schemas.EdgeHits, schemas.EdgeWalks)},
		{slugging, "SLG", 0.005, edges(schemas.EdgeHits, schemas.EdgeHomeRuns)},
		{strikeouts, "strikeouts", 0.004, edges(schemas.EdgeStrikeouts)},
		{walks, "walks", 0.003, edges(schemas.EdgeWalks)},
		{homeRuns, "home runs", 0.0013, edges(schemas.EdgeHomeRuns)},
		{steals, "stolen bases", 3.5, edges(schemas.EdgeSteals)},
		{playingTime, "playing time", 0.05, nil},
	}
	pitcherLines = []playerLine{
		{hitRate, "hits", 0.003, edges(schemas.EdgeHits)},
		{strikeouts, "strikeouts", 0.004, edges(schemas.EdgeStrikeouts)},
		{walks, "walks", 0.004, edges(schemas.EdgeWalks)},
		{homeRuns, "home runs", 0.0015, edges(schemas.EdgeHomeRuns)},
		{playingTime, "playing time", 0.08, nil},
	}
)

func (j *judge) limit(line playerLine) float64 {
	if line.stat == strikeouts || line.stat == walks {
		return line.limit * j.allowance.StrikeoutsAndWalks
	}
	return line.limit
}

func (j *judge) amongRegulars(group schemas.CheckGroup, regulars []*regular, lines []playerLine) {
	for _, line := range lines {
		var misses []miss
		var variance float64
		for _, p := range regulars {
			figure := p.real[line.stat]
			if figure.known && line.stat != playingTime && j.judgedOnTarget(p) {
				figure = p.target[line.stat]
			}
			if figure.known {
				misses, variance = append(misses, missBy(p.Person, figure.want, figure.sim)), variance+figure.variance
			}
		}
		n := float64(len(misses))
		row := schemas.CheckRow{Group: group, Check: line.name, Note: fmt.Sprintf("%.0f regulars", n)}
		if n == 0 {
			j.skip(row, "no regular has it")
			continue
		}
		// The noise's own mean square varies; this is three of its deviations over.
		noise := j.extraNoise(variance/n) * (1 + 3*math.Sqrt(2/n))
		rmse, limit := math.Sqrt(meanError(misses)), math.Sqrt(j.limit(line)*j.limit(line)+noise)
		j.record(row, rmse, limit, rmse <= limit, misses...)
	}
}

// A card may miss by this many times a line's limit, plus this many deviations
// of noise. Thousands of figures are tested, so three would fail by luck.
const cardLimits, cardDeviations = 5, 4

// cards records each regular's worst line, taking one that fails before one that is excused.
func (j *judge) cards(group schemas.CheckGroup, regulars []*regular, lines []playerLine) {
	for _, p := range regulars {
		var worst schemas.CheckRow
		var worstRank, worstMiss, worstLimit float64
		for _, line := range lines {
			figure := p.target[line.stat]
			if !figure.known {
				continue
			}
			off, limit := math.Abs(figure.sim-figure.want), cardLimits*j.limit(line)+cardDeviations*math.Sqrt(figure.variance/float64(j.Count))
			row := schemas.CheckRow{Group: group, Check: line.name, PlayerID: new(string(p.ID)), Name: new(p.Name), Real: tidy(figure.want), Sim: tidy(figure.sim)}
			rank := off / limit
			if edge := p.edgeFor(line); edge != nil && off > limit && j.asCompiled(p, line, figure, limit) {
				row.Status, row.Note, rank = schemas.AtTheEdge, edge.Reason, 1
			}
			if rank >= worstRank {
				worst, worstRank, worstMiss, worstLimit = row, rank, off, limit
			}
		}
		j.record(worst, worstMiss, worstLimit, worstMiss <= worstLimit)
	}
}

func (p *regular) edgeFor(line playerLine) *schemas.Edge {
	if p.working == nil {
		return nil
	}
	if i := slices.IndexFunc(p.working.Edges, func(e schemas.Edge) bool { return slices.Contains(line.edges, e.Outcome) }); i >= 0 {
		return &p.working.Edges[i]
	}
	return nil
}

// asCompiled reports whether the card played as the compiler said it would. An
// edge excuses that shortfall, and not one that an edit has added since.
func (j *judge) asCompiled(p *regular, line playerLine, figure pair, limit float64) bool {
	promised := j.targetRates(p.working.Overall, p.Plate.Flies, scoring.Line{})[line.stat]
	return !promised.known || math.Abs(figure.sim-promised.want) <= limit
}

// platoonPA is the plate appearances on each side that let a gap be judged.
const platoonPA = 100

func (j *judge) platoon(regulars []*regular) {
	const leastCorrelation, leastSlope, fewest = 0.85, 0.6, 10
	var real, sim []float64
	var misses []miss
	var variance float64
	for _, p := range regulars {
		sides := p.realOnBase
		if !sides[0].known || !sides[1].known || min(p.sidePA[0], p.sidePA[1]) < platoonPA {
			continue
		}
		if j.judgedOnTarget(p) {
			sides = p.targetOnBase
		}
		gap := missBy(p.Person, sides[0].want-sides[1].want, sides[0].sim-sides[1].sim)
		real, sim, misses = append(real, gap.real), append(sim, gap.sim), append(misses, gap)
		variance += sides[0].variance + sides[1].variance
	}
	n := float64(len(real))
	correlation := schemas.CheckRow{Group: schemas.PlatoonChecks, Check: "correlation", Note: fmt.Sprintf("%.0f batters", n)}
	slope := correlation
	slope.Check = "slope"
	realSpread, simSpread := covariance(real, real), covariance(sim, sim)
	if n < fewest || realSpread == 0 || simSpread == 0 {
		why := fmt.Sprintf("fewer than %d regulars have %d plate appearances on each side", fewest, platoonPA)
		j.skip(correlation, why)
		j.skip(slope, why)
		return
	}
	// Noise in the simulated gaps waters down a correlation and blurs a slope.
	noise := j.extraNoise(variance / n)
	r, limit := covariance(real, sim)/math.Sqrt(realSpread*simSpread), leastCorrelation*math.Sqrt(max(1-1.5*noise/simSpread, 0))
	j.record(correlation, r, limit, r >= limit, misses...)
	b, limit := covariance(real, sim)/realSpread, leastSlope-3*math.Sqrt(noise/realSpread/n)
	j.record(slope, b, limit, b >= limit, misses...)
}

func covariance(x, y []float64) (sum float64) {
	var meanX, meanY float64
	for i := range x {
		meanX, meanY = meanX+x[i]/float64(len(x)), meanY+y[i]/float64(len(x))
	}
	for i := range x {
		sum += (x[i] - meanX) * (y[i] - meanY) / float64(len(x))
	}
	return sum
}
