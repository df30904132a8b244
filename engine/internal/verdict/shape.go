package verdict

import (
	"math"
	"slices"

	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/schemas"
)

const (
	// Samples is how many of the first replays are measured one by one.
	Samples = 100
	// fewestSamples is the least that give a usable standard deviation.
	fewestSamples = 10

	// shapeLimit is in standard deviations, which count as at least leastDeviation of the real figure.
	shapeLimit, leastDeviation = 3, 0.01
)

// whyNoRealism returns the reason that no realism check can be judged, if there is one.
func (j *judge) whyNoRealism() string {
	switch {
	case j.Set.Targets.Partial:
		return "this is not a whole league"
	case j.Set.Translation != nil:
		return neverPlayed
	case j.Tactics != schemas.NativeTactics:
		return "these tactics do not try to manage as the real clubs did"
	case j.Count < fewestSamples:
		return "it takes 10 replays"
	}
	return ""
}

// shape asks of each measure whether the real season could be one of the replays.
func (j *judge) shape() {
	closers := shape.Closers(j.Set.Real.Pitching)
	for _, measure := range shape.Measures {
		row := schemas.CheckRow{Group: schemas.ShapeChecks, Check: string(measure.Name), Basis: measure.Basis}
		var figures []float64
		for i := range j.tally.Samples {
			if figure, ok := measure.Of(&j.tally.Samples[i].Shape, closers); ok {
				figures = append(figures, *tidy(figure))
			}
		}
		if figures != nil {
			row.Sim, row.Spread = tidy(meanOf(figures)), tidy(math.Sqrt(varianceOf(figures)))
			j.Samples = append(j.Samples, schemas.CheckSamples{Group: row.Group, Check: row.Check, Figures: figures})
		}
		if i := slices.IndexFunc(j.Set.Real.Shape, func(f schemas.ShapeFigure) bool { return f.Measure == measure.Name }); i >= 0 {
			row.Real = tidy(j.Set.Real.Shape[i].Value.Float())
		}
		switch {
		case j.Set.Real.Shape == nil:
			j.skip(row, "the source has no play-by-play")
		case j.whyNoRealism() != "":
			j.skip(row, j.whyNoRealism())
		case measure.Name == shape.HomeWins && !j.allowance.HomeField:
			j.skip(row, "the home-field rule is off")
		case row.Real == nil || len(figures) < fewestSamples || *row.Real == 0 && *row.Spread == 0 && *row.Sim == 0:
			j.skip(row, "there were none")
		default:
			// Replays that never vary have no deviation to divide by.
			row.Spread = tidy(max(*row.Spread, leastDeviation**row.Real, 1e-6))
			off, limit := math.Abs(*row.Real-*row.Sim) / *row.Spread, shapeLimit*max(studentFactor(len(figures))/studentFactor(Samples), 1)
			j.record(row, off, limit, off <= limit)
		}
	}
}

// studentFactor is how much a limit of three deviations must widen to be as
// seldom passed by luck, when the mean and the deviation come from n seasons.
// It is the Cornish-Fisher series for Student's t, to two terms.
func studentFactor(n int) float64 {
	const z2 = shapeLimit * shapeLimit
	freedom := float64(n - 1)
	return math.Sqrt(1+1/float64(n)) * (1 + (z2+1)/(4*freedom) + (5*z2*z2+16*z2+3)/(96*freedom*freedom))
}

func meanOf(x []float64) (mean float64) {
	for _, value := range x {
		mean += value / float64(len(x))
	}
	return mean
}

// varianceOf estimates that of what x is a sample of.
func varianceOf(x []float64) float64 {
	return covariance(x, x) * float64(len(x)) / float64(max(len(x)-1, 1))
}
