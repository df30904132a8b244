package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/schemas"
)

// histogram draws the real season among the replays, for one check of the realism standard.
type histogram struct {
	check
	Caption string
	// Bars is a path. It and the places are on a scale of 0 to 1,000.
	Bars                  string
	RealAt, LowAt, HighAt int
}

// A histogram's bars, and the height of the tallest in the drawing's units.
const bars, tallestBar = 40, 170

// histogramsOf has one for each check on which the real season and the replays both have a figure.
func histogramsOf(v *schemas.Verification, basis schemas.CheckBasis) (all []histogram) {
	for _, row := range v.Checks {
		i := slices.IndexFunc(v.Samples, func(s schemas.CheckSamples) bool { return s.Group == row.Group && s.Check == row.Check })
		if i >= 0 && row.Basis == basis && row.Value != nil {
			all = append(all, histogramOf(row, v.Samples[i].Figures))
		}
	}
	return all
}

func histogramOf(row schemas.CheckRow, replays []float64) histogram {
	h := histogram{check: checkOf(row)}
	h.Name, h.Caption = summary.Meaning(row), fmt.Sprintf("Miss of %s times luck, limit %s", h.Value, h.Limit)
	real, low, high := *row.Value, 0.0, *row.Limit
	if row.Group == schemas.ShapeChecks {
		real, low, high = *row.Real, *row.Sim-*row.Limit**row.Spread, *row.Sim+*row.Limit**row.Spread
		h.Caption = fmt.Sprintf("Real %s, replays %s (%s SD)", h.Real, h.Sim, h.Value)
	}
	from, to := min(real, low, slices.Min(replays)), max(real, high, slices.Max(replays))
	from, to = from-(to-from)/20, to+(to-from)/20
	place := func(x float64) int { return int(math.Round(1000 * (x - from) / (to - from))) }
	h.RealAt, h.LowAt, h.HighAt = place(real), place(low), place(high)

	var counts [bars]int
	for _, x := range replays {
		counts[place(x)*bars/1000]++
	}
	var path strings.Builder
	for i, n := range counts {
		if n > 0 {
			fmt.Fprintf(&path, "M%d 200v-%d", (2*i+1)*500/bars, max(tallestBar*n/slices.Max(counts[:]), 6))
		}
	}
	h.Bars = path.String()
	return h
}
