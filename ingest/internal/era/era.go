// Package era knows the major leagues' rules and schedules for each year.
package era

import "github.com/waxpack/waxpack/schemas"

// Rules returns the rules under which a year's official statistics were kept.
func Rules(year int) schemas.Rules {
	return schemas.Rules{
		Innings:            9,
		ExtraInningRunner:  year >= 2020,
		ThreeBatterMinimum: year >= 2020,
		PitcherStaysAsDH:   year >= 2022,
		SacrificeFlies:     sacrificeFlies(year),
	}
}

// The sacrifice fly was counted with the bunts from 1908 to 1930 and in 1939,
// and has had its own column since 1954.
func sacrificeFlies(year int) schemas.SacrificeFlyRule {
	switch {
	case year >= 1954:
		return schemas.FliesSeparate
	case year >= 1908 && year <= 1930, year == 1939:
		return schemas.FliesInBunts
	}
	return schemas.FliesAtBats
}
