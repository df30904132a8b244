package compile_test

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestAPitcherWithAFewAtBatsHasHisOwnHittingCardInDynasty(t *testing.T) {
	season, n := testset.SmallSeason(1), bb.Known
	season.Batting = slices.DeleteFunc(season.Batting, func(l schemas.BattingLine) bool { return l.Player == "CCC-p4" || l.Player == "CCC-p2" })
	for id, strikeouts := range map[bb.PlayerID]int{"CCC-p4": 9, "CCC-p2": 0} {
		season.Batting = append(season.Batting, schemas.BattingLine{LineKey: schemas.LineKey{Player: id, Team: "CCC", Split: bb.SplitAll},
			PA: n(9), PlateCounts: schemas.PlateCounts{AB: n(9), H: n(0), HR: n(0), BB: n(0), SO: n(strikeouts)}})
	}
	for game, want := range map[schemas.GameName]bool{schemas.BoxSeat: false, schemas.Dynasty: true} {
		set := testset.Draft(t, season, compile.Options{Game: game})
		if _, _, own, _ := set.Cards.Roster(); slices.Contains(own, "CCC-p4") != want {
			t.Fatalf("in %s these bat with their own cards: %v", game, own)
		}
		if !want {
			continue
		}
		strikeouts := func(id bb.PlayerID) bb.Fixed {
			odds, err := compile.Odds(set, schemas.Matchup{Batter: id, Pitcher: "BBB-p1"})
			if err != nil {
				t.Fatal(err)
			}
			return odds[bb.Strikeout]
		}
		if always, never := strikeouts("CCC-p4"), strikeouts("CCC-p2"); always <= never {
			t.Errorf("a man who always struck out does so at %s, and one who never did at %s", always, never)
		}
	}
}
