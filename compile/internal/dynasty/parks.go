package dynasty

import (
	"cmp"
	"sort"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// neutralPark returns the chart of a park that favors nobody.
func neutralPark() dy.Park {
	const wall = 8
	park := dy.Park{Name: "a neutral park", Background: dy.C, FoulTerritory: dy.AverageFoulGround}
	for at, feet := range [dy.Locations]int16{325, 345, 372, 400, 372, 345, 325} {
		park.Fences[at] = dy.Fence{Feet: feet, Height: wall}
	}
	return park
}

var (
	// A park with many strikeouts gets a poor background, and one with few singles gets large foul ground.
	backgroundScale = fit.Scale[dy.Grade]{Values: fewestBest, Cutoffs: []int{945, 980, 1020, 1055}}
	foulScale       = fit.Scale[dy.FoulGround]{Values: []dy.FoulGround{dy.LargeFoulGround, dy.AverageFoulGround, dy.SmallFoulGround}, Cutoffs: []int{982, 1018}}
)

const (
	// firstTurf is the year in which a major-league park first had it.
	firstTurf = 1966
	// Turf goes to a park that is indoors more than domeShare of the time, or whose factors exceed turfFactor.
	domeShare, turfFactor = bb.One * 95 / 100, bb.One * 104 / 100
)

// parkCard draws a park that plays to its factors. No source gives the real
// fences or surface: turf goes to domes, and to parks that favor both doubles and triples.
func (c *compiler) parkCard(t *schemas.ParkTarget, year int, hosted []*schemas.Game) dy.Park {
	park := neutralPark()
	park.ID, park.Name = t.ID, t.Name
	park.Background, park.FoulTerritory = backgroundScale.Rate(schemas.Measure{Value: cmp.Or(t.Strikeouts.Value, bb.One)}, "", nil), foulScale.Rate(t.Singles, "", nil)
	climates, domed := fit.Climates(t), len(t.Climate) > 0
	for _, climate := range climates {
		park.Weather, domed = append(park.Weather, weatherSheet(climate)), domed && climate.Indoors > domeShare
	}
	park.Wind = windChart(climates)
	fast := !t.Doubles.Estimated && min(t.Doubles.Value, t.Triples.Value) > turfFactor
	if year >= firstTurf && (domed || fast) {
		park.Surface = dy.Turf
	}
	c.placeFences(&park, t, c.weatherIn(&park, c.cards.Options, hosted))
	return park
}

// placeFences finds the carry, and then the tilt from one foul line to the
// other, that give a middling power the park's factors in its own weather.
func (c *compiler) placeFences(park *dy.Park, t *schemas.ParkTarget, weather *weatherOdds) {
	const mostCarry, mostTilt = 40, 24
	neutral := neutralPark()
	usual := c.drives(&neutral, c.stillAir(), dy.B)
	// over is how far each side of the plate exceeds its factor.
	over := func() (left, right bb.Fixed) {
		drives := c.drives(park, weather, dy.B)
		off := func(side bb.Side, factor bb.Fixed) bb.Fixed {
			stance := dy.StanceOf(side, dy.Pull)
			return drives[stance][bb.HomeRun].Over(usual[stance][bb.HomeRun]) - bb.One - (factor - bb.One).Over(driveShare)
		}
		return off(bb.VsLeft, t.HomersLeft.Value), off(bb.VsRight, t.HomersRight.Value)
	}
	carry := func(step int) bool {
		park.Carry = int8(step - mostCarry)
		left, right := over()
		return left+right >= 0
	}
	tilt := func(step int) bool {
		for at, share := range [dy.Locations]int16{2, 2, 1, 0, -1, -2, -2} {
			park.Fences[at].Feet = neutral.Fences[at].Feet + share*int16(step-mostTilt)/2
		}
		left, right := over()
		return left >= right
	}
	carry(sort.Search(2*mostCarry, carry))
	tilt(sort.Search(2*mostTilt, tilt))
	carry(sort.Search(2*mostCarry, carry))
}

// roofTemperature is what a closed roof keeps, to the ten below.
const roofTemperature = 70

// bell gives the tenths of a bell-shaped spread, in hundredths of the way to its ends.
var bell = [10]int{-82, -52, -34, -19, -6, 6, 19, 34, 52, 82}

// weatherSheet spreads a month's temperatures over the rolls. The sky changes
// no odds and the sources seldom give it: the coolest tenth of days threaten
// rain, and the others clear as they warm.
func weatherSheet(c schemas.Climate) dy.WeatherSheet {
	sheet := dy.WeatherSheet{Month: c.Month, Night: c.Night}
	outdoors := fit.OutdoorRolls(c, dy.ChartRolls)
	for roll := range sheet.Rolls {
		sheet.Rolls[roll] = dy.Conditions{Degrees: roofTemperature, Sky: dy.Roof}
		if roll >= outdoors {
			continue
		}
		tenth := 10 * roll / outdoors
		day := dy.Conditions{Degrees: int8(fit.Clamp(fit.WeatherReading(bell[tenth], c.TempLow, c.TempMean, c.TempHigh)/10*10, dy.Coldest, dy.Hottest)),
			Sky: [10]dy.Sky{dy.Rain, dy.Cloudy, dy.Cloudy, dy.PartlyCloudy, dy.PartlyCloudy, dy.PartlyCloudy}[tenth]}
		if day.Sky == dy.Rain && day.Degrees == dy.Coldest {
			day.Sky = dy.Snow
		}
		sheet.Rolls[roll] = day
	}
	return sheet
}

// windChart pools the park's months. Its four directions take the climate's eight.
func windChart(climates []schemas.Climate) (chart dy.Chart[dy.Wind]) {
	var weights [4]int
	var mean, high int
	for _, c := range climates {
		for i, direction := range [8]dy.Direction{3: dy.LeftToRight, 4: dy.BlowingIn, 5: dy.BlowingIn, 6: dy.BlowingIn, 7: dy.RightToLeft} {
			weights[direction] += c.Directions[i] + 1
		}
		mean, high = mean+c.WindMean, high+c.WindHigh
	}
	from, running := 0, 0
	for direction, weight := range weights {
		running += weight
		to := dy.ChartRolls * running / fit.Sum(weights[:])
		for roll := from; roll < to; roll++ {
			speed := fit.WeatherReading(bell[10*(roll-from)/(to-from)], 0, mean, high) / len(climates)
			chart[roll] = dy.Wind{Direction: dy.Direction(direction), Speed: uint8(fit.Clamp(speed/10, 0, 2))}
		}
		from = to
	}
	return chart
}
