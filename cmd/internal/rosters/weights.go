package rosters

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Weights is the runs that each outcome adds, in one season, to those of an
// average plate appearance.
type Weights [bb.NumOutcomes]bb.Fixed

// advancement is each outcome's part, in tenths, in the B term of David Smyth's BaseRuns.
var advancement = [bb.NumOutcomes]bb.Fixed{bb.Single: 8, bb.Double: 21, bb.Triple: 34, bb.HomeRun: 18, bb.Walk: 1, bb.HitByPitch: 1, bb.OnError: 8}

// WeightsOf takes the slopes of BaseRuns, runners × B/(B+outs) + home runs,
// with B scaled so that the league scores the runs that it did.
func WeightsOf(league *schemas.LeagueTarget) (w Weights) {
	average := league.Average
	outs, homers := max(average[bb.Strikeout]+average[bb.InPlayOut], 1), average[bb.HomeRun]
	runners := max(bb.One-outs-homers, 1)
	var b bb.Fixed
	for outcome, tenths := range advancement {
		b += average[outcome] * tenths / 10
	}
	scoring := (bb.Ratio(int64(league.Runs), int64(league.PA)) - homers).Over(runners)
	scoring = min(max(scoring, bb.One/10), bb.One*9/10)
	// swing is the runs that would come of doubling B, at the margin.
	swing := runners.Times(scoring).Times(bb.One - scoring)
	for outcome, tenths := range advancement {
		w[outcome] = scoring + (swing * tenths / 10).Over(b)
	}
	w[bb.HomeRun] += bb.One - scoring
	// An out also costs its share of the runs, which leaves the average at zero.
	w[bb.Strikeout] = -(swing + runners.Times(scoring) + homers).Over(outs)
	w[bb.InPlayOut] = w[bb.Strikeout]
	return w
}

// Runs returns the runs above average that the batter gains in a plate
// appearance with these odds.
func (w Weights) Runs(odds bb.Odds) (runs bb.Fixed) {
	for outcome, chance := range odds {
		runs += chance * w[outcome]
	}
	return runs / bb.One
}
