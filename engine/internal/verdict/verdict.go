// Package verdict sets a set's replays beside the real season and holds them
// to the accuracy and realism standards. It knows no game.
package verdict

import (
	"cmp"
	"math"

	"github.com/waxpack/waxpack/schemas"
)

// standardReplays is the number at which the standard's limits are stated.
const standardReplays = 1000

// Allowance is how a game's limits differ from the standard's.
type Allowance struct {
	// StrikeoutsAndWalks multiplies the limits on players' rates of each.
	StrikeoutsAndWalks float64
	// PitchersHitBatters says that a pitcher's card has that result, and HomeField that the home club has an advantage.
	PitchersHitBatters, HomeField bool
}

// Judge builds the tables and runs every check.
func (r *Replays) Judge(allowance Allowance, tactics schemas.Tactics) *schemas.Verification {
	v := &schemas.Verification{Failures: []schemas.Failure{}, Replays: r.Count, Tactics: tactics, Teams: r.TeamRows()}
	for i := range r.Set.Real.Batting {
		v.Batting = append(v.Batting, r.BattingRow(&r.Set.Real.Batting[i]))
	}
	for i := range r.Set.Real.Pitching {
		v.Pitching = append(v.Pitching, r.PitchingRow(&r.Set.Real.Pitching[i]))
	}
	j := judge{Replays: r, Verification: v, allowance: allowance}
	batterSeasons, batters := j.batters()
	pitcherSeasons, pitchers := j.pitchers()
	j.leagueTotals()
	j.amongRegulars(schemas.BatterChecks, batters, batterLines)
	j.amongRegulars(schemas.PitcherChecks, pitchers, pitcherLines)
	j.platoon(batters)
	j.wins()
	j.cards(schemas.BatterCardChecks, batters, batterLines)
	j.cards(schemas.PitcherCardChecks, pitchers, pitcherLines)
	if r.Set.SchemaVersion >= firstRealismFormat {
		j.shape()
		againstLuck(&j, schemas.BatterLineChecks, batterSeasons, leastPA, batterCounts)
		againstLuck(&j, schemas.PitcherLineChecks, pitcherSeasons, leastBF, pitcherCounts)
	}
	v.Passed = passed(v.Checks)
	return v
}

// firstRealismFormat is the first format of card sets that is held to the realism standard.
const firstRealismFormat = 2

// wideMiss is how far past its limit a realism check fails a set by itself:
// four deviations for three.
const wideMiss = 4.0 / 3

// passed forgives one narrow miss among the realism checks. Their limits are set
// by luck itself, so even perfect cards would miss one in about a season in 15.
func passed(checks []schemas.CheckRow) bool {
	passes, narrowMisses := 0, 0
	for _, check := range checks {
		switch {
		case check.Status == schemas.Pass:
			passes++
		case check.Status != schemas.Fail:
		case check.Group.Realism() && *check.Value <= wideMiss**check.Limit:
			narrowMisses++
		default:
			return false
		}
	}
	return passes > 0 && narrowMisses <= 1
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

// record adds a check that was judged. Misses are the parts of its error, if it has any.
func (j *judge) record(row schemas.CheckRow, value, limit float64, passed bool, misses ...miss) {
	row.Value, row.Limit = tidy(value), tidy(limit)
	if row.Status == "" {
		if row.Status, row.Passed = schemas.Fail, &passed; passed {
			row.Status = schemas.Pass
		}
	}
	if !passed && row.PlayerID == nil {
		j.Failures = append(j.Failures, j.failure(row, misses))
	}
	j.add(row)
}

func (j *judge) skip(row schemas.CheckRow, why string) {
	row.Status, row.Note = schemas.NotJudged, why
	j.add(row)
}

// add takes a check to be fitted unless it says otherwise, so that nothing is evidence by oversight.
func (j *judge) add(row schemas.CheckRow) {
	row.Year, row.Basis = int32(j.Set.Year), cmp.Or(row.Basis, schemas.Fitted)
	j.Checks = append(j.Checks, row)
}

// tidy rounds away the last bits, in which processors may differ.
func tidy(x float64) *float64 { return new(math.Round(x*1e8) / 1e8) }
