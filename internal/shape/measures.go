package shape

import (
	"math"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Measure is one measure of the realism standard.
type Measure struct {
	Name schemas.ShapeMeasure
	// Meaning says it in words.
	Meaning string
	Basis   schemas.CheckBasis
	figure  figure
}

// figure works out a measure, or NaN if nothing of the kind happened.
type figure func(c *Counts, closers []bb.PlayerID) float64

// The measures that a set's season chart is fitted to. HomeWins needs the home-field house rule.
const HomeWins, SafeOnError schemas.ShapeMeasure = "home_wins", "safe_on_error_per_1000"

// Measures lists them all. One is fitted if the compiler or the manager steers
// toward it, or works from a tally of the same thing in the real season.
var Measures = []Measure{
	{HomeWins, "Share of games won by the home club", schemas.Fitted, mean(homeWins)},
	{"extra_inning_games", "Share of games that go past the ninth", schemas.Predicted, mean(extraInnings)},
	{"one_run_games", "Share of games decided by one run", schemas.Predicted, mean(oneRunGames)},
	{"shutouts", "Share of a club's games in which it is shut out", schemas.Predicted, mean(shutouts)},
	{"spread_of_runs", "Standard deviation of a club's runs in a game", schemas.Predicted, spread(homeScore, awayScore)},
	{"late_leads_held", "Share of leads of 1 to 3 after eight innings that end in a win", schemas.Predicted, mean(lateLeadsHeld)},
	{"pitchers_used", "Pitchers that a club uses in a game", schemas.Fitted, mean(pitchersUsed)},
	{"batters_used", "Batters that a club uses in a game", schemas.Fitted, mean(battersUsed)},
	{"spread_of_starts", "Standard deviation of batters faced in a start", schemas.Fitted, spread(starterFaced)},
	{"changes_mid_inning", "Share of pitching changes made in mid-inning", schemas.Fitted, mean(changesMidInning)},
	{"same_hand_on_entry", "Share of mid-inning changes that gain the platoon advantage", schemas.Fitted, mean(sameHand)},
	{"closer_enters_to_save", "Share of the ten top closers' entries that protect a late lead of 1 to 3", schemas.Fitted, closerEntersToSave},
	{SafeOnError, "Batters safe on an error, per 1,000", schemas.Fitted, perThousand(safeOnError)},
	{"pitcher_bats_late_behind_per_1000", "Pitchers who bat late and 1 to 3 behind, per 1,000 batters", schemas.Fitted, perThousand(pitcherBatsLate)},
	{"late_share_of_intentional_walks", "Share of intentional walks that come from the seventh on", schemas.Fitted, mean(lateIntentionalWalks)},
	{"runs_from_first_none_out", "Runs to come with a man on first and none out", schemas.Predicted, mean(runsFromFirst)},
	{"runs_from_second_two_out", "Runs to come with a man on second and two out", schemas.Predicted, mean(runsFromSecond)},
	{"runs_from_third_one_out", "Runs to come with third base occupied and one out", schemas.Predicted, mean(runsFromThird)},
}

// Of returns a league's figure. It is false if nothing of the kind happened.
func (m Measure) Of(league *Counts, closers []bb.PlayerID) (float64, bool) {
	value := m.figure(league, closers)
	return value, !math.IsNaN(value)
}

func mean(t tally) figure {
	return func(c *Counts, _ []bb.PlayerID) float64 { return c.sums[t].mean() }
}

func perThousand(t tally) figure {
	return func(c *Counts, _ []bb.PlayerID) float64 { return 1000 * c.sums[t].mean() }
}

// spread is the root of the tallies' mean variance.
func spread(tallies ...tally) figure {
	return func(c *Counts, _ []bb.PlayerID) float64 {
		variance := 0.0
		for _, t := range tallies {
			variance += c.sums[t].variance() / float64(len(tallies))
		}
		return math.Sqrt(variance)
	}
}

func closerEntersToSave(c *Counts, closers []bb.PlayerID) float64 {
	var all sum
	for _, closer := range closers {
		if entries := c.entries[closer]; entries != nil {
			all.merge(*entries)
		}
	}
	return all.mean()
}
