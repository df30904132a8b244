package retrosheet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// weather is what an account says of the conditions.
type weather struct {
	indoors         bool
	temp, windSpeed bb.Count
	windDirection   string
}

// Readings past these are slips of the pen. Retrosheet itself writes an
// unknown temperature as 0 and an unknown wind as -1.
const (
	hottest  = 130
	windiest = 100
)

func (w *weather) readInfo(key, value string) {
	switch key {
	case "sky":
		w.indoors = value == "dome"
	case "winddir":
		w.windDirection = value
	case "temp":
		if degrees, ok := number(value, 1, hottest); ok {
			w.temp = bb.Known(degrees)
		}
	case "windspeed":
		if speed, ok := number(value, 0, windiest); ok {
			w.windSpeed = bb.Known(speed)
		}
	}
}

// readings sums up one kind of measurement.
type readings struct{ n, sum, low, high int }

func (r *readings) add(reading bb.Count) {
	if !reading.IsKnown() {
		return
	}
	value := reading.Int()
	if r.n == 0 {
		r.low = value
	}
	*r = readings{r.n + 1, r.sum + value, min(r.low, value), max(r.high, value)}
}

func (r readings) summary() (low, mean, high bb.Count) {
	if r.n == 0 {
		return low, mean, high
	}
	return bb.Known(r.low), bb.Known((r.sum + r.n/2) / r.n), bb.Known(r.high)
}

type climateKey struct {
	park  bb.ParkID
	month int
	night bool
}

// climate is a park's weather by day or by night in one month.
type climate struct {
	games, indoors int
	temps, winds   readings
	directions     map[string]int
}

func (totals *seasonTotals) noteWeather(a *account) {
	c := entry(totals.climates, climateKey{a.park, int(a.date.Month()), a.night})
	c.games++
	if a.weather.indoors {
		c.indoors++
		return
	}
	c.temps.add(a.weather.temp)
	c.winds.add(a.weather.windSpeed)
	if c.directions == nil {
		c.directions = map[string]int{}
	}
	c.directions[a.weather.windDirection]++
}

func (totals *seasonTotals) weatherTable() []schemas.WeatherLine {
	var lines []schemas.WeatherLine
	for _, key := range slices.SortedFunc(maps.Keys(totals.climates), func(a, b climateKey) int {
		return cmp.Or(cmp.Compare(a.park, b.park), a.month-b.month, count(a.night)-count(b.night))
	}) {
		c := totals.climates[key]
		line := schemas.WeatherLine{
			Park: key.park, Month: key.month, Night: key.night,
			Games: c.games, Indoors: c.indoors, TempGames: c.temps.n, WindGames: c.winds.n,
			ToLeft: c.directions["tolf"], ToCenter: c.directions["tocf"], ToRight: c.directions["torf"],
			FromLeft: c.directions["fromlf"], FromCenter: c.directions["fromcf"], FromRight: c.directions["fromrf"],
			LeftToRight: c.directions["ltor"], RightToLeft: c.directions["rtol"],
		}
		line.TempLow, line.TempMean, line.TempHigh = c.temps.summary()
		_, line.WindMean, line.WindHigh = c.winds.summary()
		lines = append(lines, line)
	}
	return lines
}
