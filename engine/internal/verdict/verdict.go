// Package verdict sets a set's replays beside the real season and holds them
// to the accuracy standard. It knows no game.
package verdict

import (
	"math"

	"github.com/waxpack/waxpack/schemas"
)

// standardReplays is the number at which the standard's limits are stated.
const standardReplays = 1000

// Allowance is how a game's limits differ from the standard's.
type Allowance struct {
	// StrikeoutsAndWalks multiplies the limits on players' rates of each.
	StrikeoutsAndWalks float64
}

// Judge builds the tables and runs every check.
func (r *Replays) Judge(allowance Allowance) *schemas.Verification {
	v := &schemas.Verification{Replays: r.Count, Teams: r.TeamRows()}
	for i := range r.Set.Real.Batting {
		v.Batting = append(v.Batting, r.BattingRow(&r.Set.Real.Batting[i]))
	}
	for i := range r.Set.Real.Pitching {
		v.Pitching = append(v.Pitching, r.PitchingRow(&r.Set.Real.Pitching[i]))
	}
	j := judge{Replays: r, Verification: v, allowance: allowance}
	batters, pitchers := j.regularBatters(), j.regularPitchers()
	j.leagueTotals()
	j.amongRegulars(schemas.BatterChecks, batters, batterLines)
	j.amongRegulars(schemas.PitcherChecks, pitchers, pitcherLines)
	j.platoon(batters)
	j.wins()
	j.cards(schemas.BatterCardChecks, batters, batterLines)
	j.cards(schemas.PitcherCardChecks, pitchers, pitcherLines)

	passes, fails := 0, 0
	for _, check := range v.Checks {
		switch check.Status {
		case schemas.Pass:
			passes++
		case schemas.Fail:
			fails++
		}
	}
	v.Passed = passes > 0 && fails == 0
	return v
}

type judge struct {
	*Replays
	*schemas.Verification
	allowance Allowance
}

// extraNoise returns the variance that a mean of these replays has beyond a
// mean of the standard's 1,000, given one season's. At 1,000 no limit moves.
func (j *judge) extraNoise(oneSeason float64) float64 {
	return oneSeason * max(1/float64(j.Count)-1.0/standardReplays, 0)
}

func (j *judge) record(row schemas.CheckRow, value, limit float64, passed bool) {
	row.Year, row.Value, row.Limit = int32(j.Set.Year), tidy(value), tidy(limit)
	if row.Status == "" {
		if row.Status, row.Passed = schemas.Fail, &passed; passed {
			row.Status = schemas.Pass
		}
	}
	j.Checks = append(j.Checks, row)
}

func (j *judge) skip(row schemas.CheckRow, why string) {
	row.Year, row.Status, row.Note = int32(j.Set.Year), schemas.NotJudged, why
	j.Checks = append(j.Checks, row)
}

// tidy rounds away the last bits, in which processors may differ.
func tidy(x float64) *float64 { return new(math.Round(x*1e8) / 1e8) }
