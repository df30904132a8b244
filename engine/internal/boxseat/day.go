package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// day is what is settled before the first pitch.
type day struct {
	// carry is the park's effect on a deep fly by the batter's side, and wind the wind's by field.
	carry [2]int8
	wind  [16]int8
	// daring is by side: 1 for a club that runs aggressively in a close game.
	daring [2]int8
	// heat is the temperature's effect on a starter's fatigue rating.
	heat int
	park *bs.Park
	// sheet is the park's weather for the fixture.
	sheet *bs.Weather
}

// runningClub is the steal attempts a game that mark a club that lives by its legs.
const runningClub = bb.One * 5 / 4

// openPark looks up the park for the first replay of a fixture, and rolls the weather for each.
func (t *table) openPark() {
	if f := t.Fixture; t.Lane() == 0 {
		t.park = &t.cards.Parks[f.Park]
		t.sheet, t.carry = t.park.WeatherFor(f.Month, f.Night), [2]int8{t.park.HomeRun(bb.VsLeft), t.park.HomeRun(bb.VsRight)}
		for i := range t.daring {
			t.daring[i] = int8(count(t.options.RunningStyles && f.Cards[i].Club.Plan.Running >= runningClub))
		}
	}
	if t.wind, t.heat = [len(t.wind)]int8{}, 0; t.options.Weather {
		t.rollWeather()
	}
}

func (t *table) rollWeather() {
	sheet := t.sheet
	roll, red := t.rollAll("Temperature")
	reading := sheet.Temperature[roll]
	degrees := reading.Adjust(red)
	t.heat = heatEffect(degrees, t.Fixture.Night)
	if t.Tracing() {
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
	if t.Tracing() {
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
