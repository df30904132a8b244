package spreadsheet

import (
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/schemas"
)

// rulesOf gives a major-league season its year's rules, and any other what its
// tables show.
func rulesOf(season *schemas.Season, tables []*table) schemas.Rules {
	rules := schemas.Rules{Innings: inningsBehindERA(allRecords(tables)), SacrificeFlies: schemas.FliesSeparate}
	if season.Year != 0 && isMajorLeague(season.Teams) {
		rules = era.Rules(season.Year)
	}
	hasFlies := slices.ContainsFunc(season.Batting, func(l schemas.BattingLine) bool { return l.SF.IsKnown() }) ||
		len(season.Batting) == 0 && slices.ContainsFunc(season.Pitching, func(l schemas.PitchingLine) bool { return l.SF.IsKnown() })
	// Plate appearances that no column accounts for show that flies were not at-bats.
	hasFlies = hasFlies || slices.ContainsFunc(season.Batting, func(l schemas.BattingLine) bool {
		return l.AB.IsKnown() && l.PA.Int() > l.AB.Int()+l.BB.Int()+l.HBP.Int()+l.SH.Int()+l.XI.Int()
	})
	if !hasFlies && rules.SacrificeFlies == schemas.FliesSeparate {
		rules.SacrificeFlies = schemas.FliesAtBats
	}
	return rules
}

// majorClubs are the codes and nicknames of Baseball-Reference, FanGraphs,
// MLB.com and the Lahman tables.
var majorClubs = strings.Fields(`ana ari ath atl az bal bos bro bsn cal cha chc chn chw cin cle col cws det fla hou kc kca kcr laa lad lan
	mia mil min mln mon nya nyg nym nyn nyy oak pha phi pit sd sdn sdp sea sf sfg sfn slb sln stl tb tba tbd tbr tex tor was wsa wsh wsn
	angels astros athletics bluejays braves brewers cardinals cubs devilrays diamondbacks dodgers expos giants guardians indians mariners
	marlins mets nationals orioles padres phillies pirates rangers rays reds redsox rockies royals senators tigers twins whitesox yankees`)

var majorCities = strings.Fields(`anaheim arizona atlanta baltimore boston brooklyn chicago cincinnati cleveland colorado detroit florida
	houston kansascity losangeles miami milwaukee minnesota montreal newyork oakland philadelphia pittsburgh sandiego sanfrancisco
	seattle stlouis tampabay texas toronto washington`)

// isMajorLeague wants many clubs where it goes by name, since children's teams
// borrow the nicknames.
func isMajorLeague(teams []schemas.Team) bool {
	const fewestClubs = 14
	byLeague, byName := 0, 0
	for _, team := range teams {
		if team.League == "AL" || team.League == "NL" {
			byLeague++
		}
		if slices.Contains(majorClubs, matchKey(team.Name)) {
			byName++
		}
	}
	return byLeague > 0 && byLeague == len(teams) || byName >= fewestClubs && 10*byName >= 9*len(teams)
}

// inningsBehindERA returns the length of game that most of the earned-run
// averages were worked out for, or 0.
func inningsBehindERA(records []*record) int {
	votes, cast := map[int]int{}, 0
	for _, r := range records {
		if average := r.rates["era"]; average > 0 && r.counts["er"] > 0 && !r.derived["er"] {
			innings := average * float64(r.counts["outs"]) / float64(3*r.counts["er"])
			if cast++; math.Abs(innings-math.Round(innings)) < 0.1 {
				votes[nearest(innings)]++
			}
		}
	}
	for innings := 5; innings <= 9; innings++ {
		if 2*votes[innings] > cast {
			return innings
		}
	}
	return 0
}
