package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestATradedManPlaysForOneClubInAGame(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	clubs := set.Targets.Plan.Clubs
	traded := clubs[0].Roster[len(clubs[0].Roster)-1]
	clubs[1].Roster = append(clubs[1].Roster, traded)
	games := map[bb.TeamID]int{}
	for _, card := range scorecards(t, set, engine.PlayOptions{Replays: 3, Box: true}) {
		pitchedFor := slices.DeleteFunc(slices.Clone(card.Sides[:]), func(side engine.Side) bool {
			return !slices.ContainsFunc(side.Pitching, func(p engine.PitcherBox) bool { return p.ID == traded.ID })
		})
		if len(pitchedFor) > 1 {
			t.Fatalf("%s pitched for both clubs in game %d", traded.ID, card.Number)
		} else if len(pitchedFor) == 1 {
			games[pitchedFor[0].Team]++
		}
	}
	if len(games) != 2 {
		t.Errorf("his games by club are %v", games)
	}
}

func TestNoSacrificeInARoutAndNoWorseGloveInACloseGame(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	const goldGlove = "batter 7"
	for _, batter := range set.Targets.Batters {
		for i := range batter.Fielding {
			if strings.HasSuffix(batter.Name, goldGlove) {
				batter.Fielding[i].Range.Value = 5 * bb.One
			}
		}
	}
	sacrifices, gloveReplaced := 0, 0
	for _, card := range scorecards(t, set, engine.PlayOptions{Replays: 10, Box: true}) {
		var score [2]int
		for _, call := range card.Plays {
			decided := max(score[0]-score[1], score[1]-score[0]) >= 5
			switch score = call.Score; {
			case strings.Contains(call.Text, " bunts ") && strings.HasPrefix(call.Text[4:], "batter"):
				if sacrifices++; decided {
					t.Fatalf("at %v: %s", score, call.Text)
				}
			case strings.Contains(call.Text, "takes the field for ") && strings.HasSuffix(call.Text, goldGlove+"."):
				// He must also leave if he came in at a position that he does not play.
				if gloveReplaced++; !decided && started(card, goldGlove, call.Bottom) {
					t.Fatalf("at %v: %s", score, call.Text)
				}
			}
		}
	}
	if sacrifices == 0 || gloveReplaced == 0 {
		t.Errorf("there were %d bunts, and the best fielder left %d games", sacrifices, gloveReplaced)
	}
}

// started is for a man of the club in the field.
func started(card *engine.Scorecard, name string, bottom bool) bool {
	side := card.Sides[1]
	if bottom {
		side = card.Sides[0]
	}
	return slices.ContainsFunc(side.Batting, func(b engine.BatterBox) bool { return strings.HasSuffix(b.Name, name) && !b.Substitute })
}
