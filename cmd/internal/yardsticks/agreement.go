package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"

	"github.com/gocarina/gocsv"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// measure is a published measure, as the file of yardsticks names it.
type measure string

const (
	totalZone        measure = "TZ"
	runsSaved        measure = "DRS"
	outsAboveAverage measure = "OAA"
)

// yardstick is one man's published figure at one position.
type yardstick struct {
	Year         int         `csv:"year"`
	Measure      measure     `csv:"measure"`
	Player       bb.PlayerID `csv:"player_id"`
	Position     string      `csv:"position"`
	Innings      float64     `csv:"innings"`
	AboveAverage float64     `csv:"above_average"`
}

func readYardsticks(path string) (all []yardstick, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = gocsv.UnmarshalBytes(text, &all)
	}
	return all, err
}

// agreement is the rank correlation between the printed range and the measure
// per inning at each position, averaged by the number of men.
func (t trial) agreement(season ranges, game int, yardsticks []yardstick) (float64, error) {
	printed, published := map[string][]float64{}, map[string][]float64{}
	men := 0
	for _, y := range yardsticks {
		if y.Year != t.year || y.Measure != t.measure || t.positions != nil && !slices.Contains(t.positions, y.Position) {
			continue
		}
		f := season[fielderKey{y.Player, y.Position}]
		if f == nil || f.printed[game] == "" {
			return 0, fmt.Errorf("the cards of %d have no range for %s at %s", t.year, y.Player, y.Position)
		}
		printed[y.Position] = append(printed[y.Position], float64(f.steps[game]))
		published[y.Position] = append(published[y.Position], y.AboveAverage/y.Innings)
		men++
	}
	if men == 0 {
		return 0, fmt.Errorf("the yardsticks have no %s for %d", t.measure, t.year)
	}
	sum := 0.0
	for _, position := range slices.Sorted(maps.Keys(printed)) {
		sum += spearman(printed[position], published[position]) * float64(len(printed[position]))
	}
	return sum / float64(men), nil
}

// spearman gives tied values their mean rank. It is 0 if either list has only one value.
func spearman(x, y []float64) float64 {
	var xy, xx, yy float64
	for i := range x {
		a, b := fromMiddle(x, x[i]), fromMiddle(y, y[i])
		xy, xx, yy = xy+a*b, xx+a*a, yy+b*b
	}
	if xx == 0 || yy == 0 {
		return 0
	}
	return xy / math.Sqrt(xx*yy)
}

// fromMiddle is how far a value's rank lies above the middle one.
func fromMiddle(values []float64, value float64) (rank float64) {
	for _, other := range values {
		rank += float64(cmp.Compare(value, other)) / 2
	}
	return rank
}
