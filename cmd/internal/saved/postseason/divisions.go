package postseason

import (
	"slices"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const east, central, west = "East", "Central", "West"

// Divisions is in the order that standings list them.
var Divisions = []string{east, central, west}

// The years in which the leagues were divided in two, and in three.
const twoDivisions, threeDivisions = 1969, 1994

// move puts a club in a division from a year on.
type move struct {
	year     int
	division string
}

// moves is by a club's ids in Retrosheet, the Lahman database, Baseball-Reference and FanGraphs.
var moves = map[string][]move{
	"BAL BOS NYA NYY TOR TBA TBD TBR TB WS2 WSA": {{twoDivisions, east}},
	"NYN NYM PHI MON WAS WSN WSH FLO FLA MIA":    {{twoDivisions, east}},
	"CAL ANA LAA OAK ATH SEA SE1 SEP TEX":        {{twoDivisions, west}},
	"LAN LAD SDN SDP SD SFN SFG SF COL ARI AZ":   {{twoDivisions, west}},
	"CLE CHN CHC PIT SLN STL":                    {{twoDivisions, east}, {threeDivisions, central}},
	"CHA CHW CWS KCA KCR KC MIN CIN":             {{twoDivisions, west}, {threeDivisions, central}},
	"ATL":                                        {{twoDivisions, west}, {threeDivisions, east}},
	"DET":                                        {{twoDivisions, east}, {1998, central}},
	"HOU":                                        {{twoDivisions, west}, {threeDivisions, central}, {2013, west}},
	"MIL ML4":                                    {{twoDivisions, west}, {1972, east}, {threeDivisions, central}},
}

// Division returns a major-league club's in a year, which is empty before
// there were any. It is false for a later club that it does not know.
func Division(team bb.TeamID, year int) (division string, known bool) {
	for ids, history := range moves {
		if slices.Contains(strings.Fields(ids), strings.ToUpper(string(team))) {
			for _, m := range history {
				if m.year <= year {
					division = m.division
				}
			}
		}
	}
	return division, division != "" || year < twoDivisions
}
