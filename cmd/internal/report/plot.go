package report

import (
	"fmt"
	"math"

	"github.com/waxpack/waxpack/cmd/internal/cardview"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// plot is a scatter of regulars, real across and replayed up, on equal scales.
type plot struct {
	Title  string
	Role   bb.Role
	Ticks  []tick
	Points []point
}

// Places run from 0 to plotSize, with Y down as in SVG.
const plotSize = 1000

type tick struct {
	X, Y  int
	Label string
}

type point struct {
	X, Y        int
	Label, Card string
}

var plotted = []struct {
	title string
	role  bb.Role
	stat  stat
}{
	{"Batting average", bb.Batter, average}, {"On-base percentage", bb.Batter, onBase}, {"Home runs", bb.Batter, homers}, {"Stolen bases", bb.Batter, steals},
	{"Strikeouts per nine", bb.Pitcher, perNine(strikeouts)}, {"Walks per nine", bb.Pitcher, perNine(walks)},
	{"Hits per nine", bb.Pitcher, perNine(hits)}, {"Earned run average", bb.Pitcher, earnedRuns},
}

func plotsOf(players []*player) (plots []plot) {
	for _, kind := range plotted {
		s, low, high := kind.stat, math.Inf(1), math.Inf(-1)
		var regulars []*player
		for _, p := range players {
			if real, sim := s.of(p.real), s.of(p.sim); p.Role == kind.role && p.Regular && known(real) && known(sim) {
				regulars, low, high = append(regulars, p), min(low, real, sim), max(high, real, sim)
			}
		}
		if regulars == nil {
			continue
		}
		out, axis := plot{Title: kind.title, Role: kind.role}, newAxis(low, high, s.decimals)
		for _, x := range axis.ticks() {
			out.Ticks = append(out.Ticks, tick{axis.place(x), plotSize - axis.place(x), s.format(x)})
		}
		for _, p := range regulars {
			real, sim := s.of(p.real), s.of(p.sim)
			out.Points = append(out.Points, point{axis.place(real), plotSize - axis.place(sim),
				fmt.Sprintf("%s: real %s, replayed %s", p.Name, s.format(real), s.format(sim)), cardview.Anchor(p.Key())})
		}
		plots = append(plots, out)
	}
	return plots
}

// axis runs from low to high, with a round step between its ticks.
type axis struct{ low, high, step float64 }

// newAxis leaves a margin, and takes no step finer than the figures' last decimal.
func newAxis(low, high float64, decimals int) axis {
	const mostSteps = 5
	unit := math.Pow10(-decimals)
	margin := max((high-low)/25, unit)
	a := axis{low: low - margin, high: high + margin}
	for ; ; unit *= 10 {
		for _, round := range []float64{1, 2, 5} {
			if a.step = round * unit; a.high-a.low <= mostSteps*a.step {
				return a
			}
		}
	}
}

func (a axis) place(x float64) int { return int(math.Round(plotSize * (x - a.low) / (a.high - a.low))) }

func (a axis) ticks() (ticks []float64) {
	for n := max(int(math.Ceil(a.low/a.step)), 0); float64(n)*a.step <= a.high; n++ {
		ticks = append(ticks, float64(n)*a.step)
	}
	return ticks
}
