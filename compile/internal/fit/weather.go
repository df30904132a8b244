package fit

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Climates returns a park's weather by month. A park with none plays indoors.
func Climates(park *schemas.ParkTarget) []schemas.Climate {
	if len(park.Climate) == 0 {
		return []schemas.Climate{{Month: 6, Indoors: bb.One}}
	}
	return park.Climate
}

// OutdoorRolls returns how many of a weather sheet's rolls have the roof open.
func OutdoorRolls(c schemas.Climate, rolls int) int {
	return rolls - Clamp((bb.Fixed(rolls)*c.Indoors).Round(), 0, rolls)
}

// WeatherReading returns the point that lies some percent of the way from the mean to the high or, if negative, to the low.
func WeatherReading(percent, low, mean, high int) int {
	if percent < 0 {
		return mean + percent*(mean-low)/100
	}
	return mean + percent*(high-mean)/100
}
