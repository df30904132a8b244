package common

import (
	"cmp"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// SeasonChart holds Waxpack's house rules, whose odds come from the set's season.
// Neither changes who gets a hit off whom, so the cards are fitted without them.
type SeasonChart struct {
	// RunnerOut and then WildThrow are rolls of the throw chart, from 0 up. The
	// games' own charts have too few outs on the bases, and too few errors that
	// only move runners, for most seasons.
	RunnerOut int `json:"runner_out_rolls" jsonschema:"minimum=0,maximum=500"`
	WildThrow int `json:"wild_throw_rolls" jsonschema:"minimum=0,maximum=500"`
	// HomeField is the rolls that give the home club a second chance at an inning's first batter.
	HomeField int `json:"home_field_rolls" jsonschema:"minimum=0,maximum=100"`
}

// The throw chart takes three ten-sided dice, and the home-field roll two.
const ThrowRolls, HomeFieldRolls = 1000, 100

// HomeFieldRule is the optional rule's name in flags.
const HomeFieldRule = "home-field"

// UsualHomeWins is the home clubs' long-run share of the wins in the major leagues.
const UsualHomeWins = bb.One * 540 / 1000

// HomeFieldFor returns the rolls with which home clubs win this share of the games.
func HomeFieldFor(homeWins bb.Fixed) int {
	// perRoll is what each roll adds to the share. It was measured in replays of 1927 to 2023, in both games.
	const perRoll, mostRolls = bb.One * 29 / 10_000, HomeFieldRolls / 2
	// A set with no rolls is one that is older than the rule.
	return min(max((homeWins-bb.One/2).Over(perRoll).Round(), 1), mostRolls)
}

// InForce returns the chart as it is played, with the home-field rule on or off.
func (c SeasonChart) InForce(homeField bool) SeasonChart {
	if c.HomeField = cmp.Or(c.HomeField, HomeFieldFor(UsualHomeWins)); !homeField {
		c.HomeField = 0
	}
	return c
}

// BreakEvenAtThird and BreakEvenAtHome are the tenths of a chance of being safe
// with which a coach sends a runner, by the outs. They come from run expectancy.
var BreakEvenAtThird, BreakEvenAtHome = [3]int{8, 7, 9}, [3]int{9, 7, 5}
