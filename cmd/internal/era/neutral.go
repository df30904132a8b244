package era

import (
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The neutral era is the mean of 1961, 1982, 1996 and 2022, tallied from
// Retrosheet's play-by-play and rounded. All figures are in millionths.
var (
	neutralHitters = WithOuts(bb.Odds{162_000, 42_000, 5_500, 26_500, 82_000, 7_300, 160_000})
	neutralSeason  = SeasonRates{Average: WithOuts(bb.Odds{160_000, 41_500, 5_400, 26_000, 81_000, 7_200, 167_000}),
		Outs: 700_000, Runs: 118_000, DoublePlays: 20_000, WildPitches: 8_000, SafeOnError: 10_700, Grounders: 500_000,
		Errors: [9]bb.Fixed{2_100, 1_900, 2_000, 2_700, 3_500, 4_200, 1_200, 1_000, 1_100}}
)

const neutralPitcherBunts = 85_000

// neutralHabits is the year whose managers the neutral era has, as the nearest to its use of pitchers.
const neutralHabits = 1982

// NeutralConditions favor no era.
func NeutralConditions() *Conditions {
	charts, _ := habits.Complete(&schemas.Season{SeasonInfo: schemas.SeasonInfo{Year: neutralHabits}})
	return &Conditions{Hitters: neutralHitters, Allowed: neutralHitters, PitchersBatting: WithOuts(bb.Odds{110_000, 21_000, 1_300, 5_500, 47_000, 3_000, 380_000}),
		Attempts: 90_000, Success: 690_000, Bunts: 6_000, PitcherBunts: neutralPitcherBunts, IntentionalWalks: 6_300,
		GameBF: 38_300_000, StartLength: 665_000, ReliefBF: 6_200_000, CompleteGames: 130_000, AceStarts: 205_000, DH: 500_000,
		Season: neutralSeason, Habits: charts}
}
