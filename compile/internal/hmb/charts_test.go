package hmb_test

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/compile"
	fitting "github.com/waxpack/waxpack/compile/internal/hmb"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// fitted uses draft cards, which are quick and no kinder to the charts.
func fitted(t *testing.T, season *schemas.Season) (*schemas.CardSet, map[string]schemas.CheckRow) {
	t.Helper()
	set := testset.Draft(t, season, compile.Options{})
	if err := fitting.Add(t.Context(), set, engine.Trial(0)); err != nil {
		t.Fatal(err)
	}
	v, err := engine.Verify(t.Context(), set, engine.Options{Replays: 6, Seed: 1, Tactics: schemas.FittedTactics})
	if err != nil {
		t.Fatal(err)
	}
	totals := map[string]schemas.CheckRow{}
	for _, c := range v.Checks {
		if c.Group == schemas.LeagueChecks {
			totals[c.Check] = c
		}
	}
	return set, totals
}

func TestFittedChartsGiveRealSeasons(t *testing.T) {
	for year, known := range map[int]map[bb.PlayerID]hmb.Qualities{
		1982: {"hendr001": {Running: hmb.DoubleActive, Catching: hmb.None, Batting: hmb.None}},
		1996: {"rodri001": {Running: hmb.SemiStoic, Catching: hmb.Gold, Batting: hmb.None}, "johnr005": {Running: hmb.Stoic, Catching: hmb.None, Batting: hmb.SadSack}},
		2022: nil,
	} {
		set, totals := fitted(t, testset.Embedded(t, year))
		sb, cs := totals["steals"], totals["caught stealing"]
		attempts := (*sb.Sim + *cs.Sim) / (*sb.Real + *cs.Real)
		if success := *sb.Sim / *sb.Real / attempts; math.Abs(attempts-1) > 0.1 || math.Abs(success-1) > 0.1 {
			t.Errorf("%d has %.3f of the real attempts and %.3f of the real success rate", year, attempts, success)
		}
		for id, want := range known {
			if got := set.HistoryMaker.Lookup()(id).Qualities; got != want {
				t.Errorf("%s is %v, want %v", id, got, want)
			}
		}
	}
}

func TestALeagueThatNeverRuns(t *testing.T) {
	season := testset.SmallSeason(1)
	for i := range season.Batting {
		season.Batting[i].SB, season.Batting[i].CS = bb.Known(0), bb.Known(0)
	}
	set, _ := fitted(t, season)
	if c := set.HistoryMaker.Fitted; c.Attempt != [hmb.NumRunners]hmb.Totals{} || c.HitAndRun != 0 {
		t.Errorf("runners go on %v, and the hit and run is on %v", c.Attempt, c.HitAndRun)
	}
}
