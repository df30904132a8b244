package common

import "math"

// NearestWeather returns a park's sheet for the nearest month, at the right
// time of day if there is one. When says what a sheet is for.
func NearestWeather[Sheet any](sheets []Sheet, month int, night bool, when func(*Sheet) (month int, night bool)) (nearest *Sheet) {
	least := math.MaxInt
	for i := range sheets {
		itsMonth, itsNight := when(&sheets[i])
		distance := 2 * max(itsMonth-month, month-itsMonth)
		if itsNight != night {
			distance++
		}
		if distance < least {
			nearest, least = &sheets[i], distance
		}
	}
	return nearest
}
