package fit

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The first guesses at the throw chart, and its bounds.
const (
	usualRunnerOuts, mostRunnerOuts                  = bb.One / 100, bb.One / 5
	leastWildThrows, usualWildThrows, mostWildThrows = bb.One / 100, bb.One / 12, bb.One * 2 / 5
)

// SeasonChart returns the chart as the adjustments now have it.
func (a *Adjustments) SeasonChart(league *schemas.LeagueTarget) common.SeasonChart {
	return common.SeasonChart{RunnerOut: (a.runnerOuts * common.ThrowRolls).Round(), WildThrow: (a.wildThrows * common.ThrowRolls).Round(),
		HomeField: common.HomeFieldFor(cmp.Or(league.HomeWins, common.UsualHomeWins))}
}

// correctRunnerOuts matches the league's plate appearances by its outs on the bases.
// It returns how many real seasons the trial's batters would make once that is done.
func (a *Adjustments) correctRunnerOuts(league *schemas.LeagueTarget, trial *trials.Trial, gain bb.Fixed) (seasons bb.Fixed) {
	if league.Outs == 0 {
		return bb.Fixed(trial.Replays) * bb.One
	}
	// Real home clubs win more, and so bat less often in the ninth. Outs on the bases make
	// up for a replay that is so much longer, and not for a schedule that is wrong.
	const mostExtraOuts = bb.One / 100
	// The throw chart is read about this often for each out of a season.
	const readingsPerOut = bb.One * 45 / 100
	length := Clamp(bb.Ratio(trial.Outs, int64(trial.Replays*league.Outs)), bb.One-mostExtraOuts, bb.One+mostExtraOuts)
	surplus := bb.Ratio(trial.PA, trial.Outs).Times(length).Over(bb.Ratio(int64(league.PA), int64(league.Outs))) - bb.One
	a.runnerOuts = Clamp(a.runnerOuts+surplus.Over(readingsPerOut).Times(gain), 0, mostRunnerOuts)
	return bb.Ratio(trial.PA, int64(league.PA))
}

// correctWildThrows matches the league's errors that only move runners, for each that puts a batter on.
func (a *Adjustments) correctWildThrows(league *schemas.LeagueTarget, trial *trials.Trial, gain bb.Fixed) {
	others := func(all, safe int64) bb.Fixed { return bb.Ratio(max(all-safe, 0)+1, safe+1) }
	if league.SafeOnError == 0 {
		return
	}
	need := others(int64(Sum(league.Errors[:])), int64(league.SafeOnError)).Over(others(Sum(trial.Errors[:]), trial.SafeOnError))
	// The throw chart gives about half of those errors, so its step is squared.
	step := bb.One + (Clamp(need, bb.One*2/3, bb.One*3/2) - bb.One).Times(gain)
	a.wildThrows = Clamp(a.wildThrows.Times(step).Times(step), leastWildThrows, mostWildThrows)
}

func (a *Adjustments) listSeasonChart(league *schemas.LeagueTarget) []schemas.Adjustment {
	chart := a.SeasonChart(league)
	return []schemas.Adjustment{
		{Name: "runners thrown out", Value: bb.Fixed(chart.RunnerOut) * bb.One,
			Meaning: "rolls in 1,000 on the throw chart, for the outs on the bases that the league's innings and plate appearances imply"},
		{Name: "wild throws", Value: bb.Fixed(chart.WildThrow) * bb.One,
			Meaning: fmt.Sprintf("error checks in 1,000 on the throw chart, so that %d of the league's %d errors put the batter on", league.SafeOnError, Sum(league.Errors[:]))},
		{Name: "home field", Value: bb.Fixed(chart.HomeField) * bb.One,
			Meaning: fmt.Sprintf("rolls in 100 under that house rule, for home clubs to win %.3f of the games", cmp.Or(league.HomeWins, common.UsualHomeWins).Float())},
	}
}
