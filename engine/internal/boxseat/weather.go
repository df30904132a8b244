package boxseat

import bb "github.com/waxpack/waxpack/schemas/baseball"

// weather is the day's effect on play.
type weather struct {
	// wind is added to a deep fly, by field.
	wind [bb.RF + 1]int8
	// heat is added to a starter's fatigue rating.
	heat int
}

func (t *table) rollWeather() {
	t.weather = weather{}
	if !t.options.Weather {
		return
	}
	sheet := t.park.WeatherFor(t.Fixture.Month, t.Fixture.Night)
	roll, red := t.rollAll("Temperature")
	reading := sheet.Temperature[roll]
	degrees := reading.Adjust(red)
	t.heat = heatEffect(degrees, t.Fixture.Night)
	if t.Tracing {
		t.Tracef("The sheet gives %s, so it is %d degrees: %+d to the starters' fatigue", reading, degrees, t.heat)
	}
	if reading.Indoors {
		return
	}
	roll, _ = t.rollAll("Wind direction")
	direction := sheet.Direction[roll]
	roll, red = t.rollAll("Wind velocity")
	velocity := sheet.Velocity[roll].Adjust(red)
	for field := bb.LF; field <= bb.RF; field++ {
		t.wind[field] = direction.Effect(field, velocity)
	}
	if t.Tracing {
		t.Tracef("Wind direction %s at %d miles an hour: %+d to left, %+d to center, %+d to right",
			direction, max(velocity, 0), t.wind[bb.LF], t.wind[bb.CF], t.wind[bb.RF])
	}
}

// heatEffect is the manual's change to a starter's fatigue rating.
func heatEffect(degrees int, night bool) int {
	switch {
	case degrees > 90 && night:
		return -2
	case degrees > 90:
		return -4
	case degrees >= 56 && degrees <= 77:
		return 2
	}
	return 0
}
