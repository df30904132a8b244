//go:build long

package engine_test

import (
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/ingest"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

// Each of these fits and replays a whole season, beyond the 1927 and 1996 of the usual tests.

// 2020 has real lineups, seven-inning games and the extra-inning runner.
func TestBoxSeatMeetsTheStandardOn2020(t *testing.T) {
	season, _, err := ingest.Read([]string{sharedtest.Data(t, "retrosheet", "2020eve.zip")}, ingest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	set := testset.Compile(t, season, ratings.Options{}, compile.Options{})
	if !set.Targets.Plan.RealSchedule {
		t.Error("the real schedule was not used")
	}
	mustPass(t, set, 64)
}

// Vince Coleman's 109 steals lie between the two highest ratings.
func TestBoxSeatMeetsTheStandardOn1987(t *testing.T) {
	season, _, err := ingest.Read([]string{sharedtest.Data(t, "lahman", "lahman-1871-2025.zip")}, ingest.Options{Year: 1987})
	if err != nil {
		t.Fatal(err)
	}
	mustPass(t, testset.Compile(t, season, ratings.Options{}, compile.Options{}), 30)
}

func TestCardsMustFitTheirKit(t *testing.T) {
	season, stingy := testset.Embedded(t, 1927), bs.StandardKit()
	for i, card := range stingy.Deck {
		if card.Symbol <= bs.SymbolMinus2 && i%2 == 0 {
			stingy.Deck[i].Symbol = bs.Symbol1
		}
	}
	old := testset.Compile(t, season, ratings.Options{}, compile.Options{Kit: &stingy})
	before := leagueTotal(mustPass(t, old, 40), "hits")
	old.Cards.(*bs.Cards).Kit.Deck = bs.StandardKit().Deck
	if after := leagueTotal(testset.Verify(t, old, 10), "hits"); before.Status != schemas.Pass || after.Status != schemas.Fail || *after.Sim < 1.05**before.Sim {
		t.Errorf("the old cards' hits went from %.0f (%s) to %.0f (%s)", *before.Sim, before.Status, *after.Sim, after.Status)
	}
}

func TestTalentAndPlainRulesAreFittedToo(t *testing.T) {
	off := []string{"level-2-fatigue", "auto-steal", "ballpark-effects", "ballpark-fielders", "double-play-ratings", "error-descriptions", "guard-lines",
		"pickoff-ratings", "run-on-contact", "running-styles", "weather", "wild-pitch-cards"}
	set := testset.Compile(t, testset.Embedded(t, 1961), ratings.Options{Regress: schemas.RegressTalent}, compile.Options{Without: off})
	if options := set.Cards.(*bs.Cards).Options; options != (bs.Options{FatigueLevel: 1, WildPitchRatings: true}) {
		t.Errorf("the set records %+v", options)
	}
	mustPass(t, set, 96)
}
