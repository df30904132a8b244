package ratings

import (
	"math"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The weather of an average open park, for sources that have none.
var usualDayTemperature = map[int]float64{4: 60, 5: 68, 6: 76, 7: 80, 8: 79, 9: 72}

const (
	firstMonth, lastMonth         = 4, 9
	nightCooling, usualWind       = 3, 8
	usualSpread, weatherSteadying = 12, 3
)

// parkWeather returns a park's weather from April to September. A month with few
// games is steadied by the usual temperature and by the park's wind all season.
func parkWeather(park bb.ParkID, lines []schemas.WeatherLine) (climate []schemas.Climate) {
	var season weatherSum
	var months [lastMonth + 1][2]weatherSum
	for _, line := range lines {
		if line.Park == park {
			night := 0
			if line.Night {
				night = 1
			}
			season.add(line)
			months[min(max(line.Month, firstMonth), lastMonth)][night].add(line)
		}
	}
	for month := firstMonth; month <= lastMonth; month++ {
		for night, w := range months[month] {
			mean := round(steady(w.temperature.count, w.temperature.chances, usualDayTemperature[month]-float64(night*nightCooling), 0.5))
			wind := round(steady(w.wind.count, w.wind.chances, season.wind.or(usualWind), weatherSteadying))
			c := schemas.Climate{Month: month, Night: night == 1, Estimated: w.temperature.chances == 0 && w.indoors.count == 0,
				Indoors:  bb.Fix(steady(w.indoors.count, w.indoors.chances, season.indoors.or(0), 1)),
				TempMean: mean, TempLow: mean - usualSpread, TempHigh: mean + usualSpread, WindMean: wind, WindHigh: max(2*wind, w.windHigh)}
			if w.temperature.chances >= 2*weatherSteadying {
				c.TempLow, c.TempHigh = min(w.low, mean), max(w.high, mean)
			}
			for i := range c.Directions {
				c.Directions[i] = 1 + 4*season.directions[i] + 16*w.directions[i]
			}
			climate = append(climate, c)
		}
	}
	return climate
}

func round(x float64) int { return bb.Fix(x).Round() }

type weatherSum struct {
	indoors, temperature, wind fraction
	low, high, windHigh        int
	directions                 [8]int
}

func (w *weatherSum) add(line schemas.WeatherLine) {
	if w.temperature.chances == 0 {
		w.low = math.MaxInt
	}
	w.indoors.add(bb.Known(line.Indoors), float64(line.Games))
	if line.TempMean.IsKnown() && line.TempGames > 0 {
		w.temperature.add(bb.Known(line.TempMean.Int()*line.TempGames), float64(line.TempGames))
		w.low, w.high = min(w.low, line.TempLow.Int()), max(w.high, line.TempHigh.Int())
	}
	if line.WindMean.IsKnown() {
		w.wind.add(bb.Known(line.WindMean.Int()*line.WindGames), float64(line.WindGames))
		w.windHigh = max(w.windHigh, line.WindHigh.Int())
	}
	for i, games := range []int{line.ToLeft, line.ToCenter, line.ToRight, line.LeftToRight, line.FromLeft, line.FromCenter, line.FromRight, line.RightToLeft} {
		w.directions[i] += games
	}
}
