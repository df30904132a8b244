package habits

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/schemas"
)

// baseFactor names the line that has a decision's totals and its chart's Base.
const baseFactor schemas.FactorName = "base"

// fewestChances is what a chart needs to be trusted over another season's. A
// season with a designated hitter has too few for some.
const fewestChances = 500

// OfSeason returns every chart that a season's lines give well enough.
func OfSeason(season *schemas.Season) ([]schemas.HabitChart, error) {
	var charts [Decisions]schemas.HabitChart
	var chances [Decisions]int
	for d, form := range Forms {
		charts[d] = schemas.HabitChart{Decision: form.Name, Year: season.Year}
		for _, factor := range form.Factors {
			charts[d].Factors = append(charts[d].Factors, schemas.HabitFactor{Factor: factor.Name, Points: make([]Points, len(factor.Levels()))})
		}
	}
	for _, line := range season.Habits {
		at, err := CellOf(line)
		if err != nil {
			return nil, fmt.Errorf("habits: %w", err)
		}
		if at.factor == noFactor {
			charts[at.decision].Base, chances[at.decision] = line.Points, line.Chances
		} else {
			charts[at.decision].Factors[at.factor].Points[at.level] = line.Points
		}
	}
	var trusted []schemas.HabitChart
	for d, chart := range charts {
		if chances[d] >= fewestChances {
			trusted = append(trusted, chart)
		}
	}
	return trusted, nil
}

// Cell is one figure of the charts: a level of a factor, or a decision's base.
type Cell struct {
	decision      Decision
	factor, level int
}

const noFactor = -1

// CellOf finds the figure that a line gives.
func CellOf(line schemas.HabitLine) (Cell, error) {
	d, err := decisionNamed(line.Decision)
	if err != nil || sameName(line.Factor, baseFactor) {
		return Cell{decision: d, factor: noFactor}, err
	}
	for i, factor := range Forms[d].Factors {
		if !sameName(factor.Name, line.Factor) {
			continue
		}
		if level := slices.IndexFunc(factor.Levels(), func(name string) bool { return sameName(name, line.Level) }); level >= 0 {
			return Cell{d, i, level}, nil
		}
	}
	return Cell{}, fmt.Errorf("the %s chart has no level %q of %q; restore the row's names, or remove it", line.Decision, line.Level, line.Factor)
}

// sameName overlooks letter case, and takes any space for an underscore.
func sameName[Name ~string](a, b Name) bool {
	words := func(name Name) []string { return strings.Fields(strings.ReplaceAll(string(name), "_", " ")) }
	return a == b || slices.EqualFunc(words(a), words(b), strings.EqualFold)
}

// Complete returns a season's charts, and the standard ones of the nearest year for any that it lacks.
func Complete(season *schemas.Season) ([]schemas.HabitChart, error) {
	own, err := OfSeason(season)
	charts := standard(season.Year)
	for _, chart := range own {
		d, _ := decisionNamed(chart.Decision)
		charts[d] = chart
	}
	return charts, err
}

// standardFile has the charts of several seasons. cmd/internal/standardcharts writes it.
//
//go:embed standard.json
var standardFile []byte

var standardCharts = sync.OnceValue(func() (charts []schemas.HabitChart) {
	if err := json.Unmarshal(standardFile, &charts); err != nil {
		panic(err)
	}
	return charts
})

// unknownYear is the one whose habits a season without a year takes.
const unknownYear = 1996

// standard is by Decision.
func standard(year int) []schemas.HabitChart {
	if year == 0 {
		year = unknownYear
	}
	distance := func(c schemas.HabitChart) int { return max(c.Year-year, year-c.Year) }
	nearest := make([]schemas.HabitChart, Decisions)
	for _, chart := range standardCharts() {
		if d, _ := decisionNamed(chart.Decision); nearest[d].Decision == "" || distance(chart) < distance(nearest[d]) {
			nearest[d] = chart
		}
	}
	return nearest
}
