package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func scorecards(t *testing.T, set *schemas.CardSet, opts engine.PlayOptions) (cards []*engine.Scorecard) {
	t.Helper()
	err := engine.Play(t.Context(), set, opts, func(c *engine.Scorecard) error {
		cards = append(cards, c)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

func TestBoxScoresProve(t *testing.T) {
	for _, game := range playableGames {
		set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game})
		plain, pinchHitters := scorecards(t, set, engine.PlayOptions{Games: 300, Seed: 5}), 0
		for n, card := range scorecards(t, set, engine.PlayOptions{Games: 300, Seed: 5, Dice: true}) {
			for i, side := range card.Sides {
				if side.Runs != plain[n].Sides[i].Runs || side.Hits != plain[n].Sides[i].Hits {
					t.Fatalf("%s game %d: showing the dice changed the game", game, n+1)
				}
				proveSide(t, side, card.Sides[1-i])
			}
			for _, call := range card.Plays {
				name, _, pinchHit := strings.Cut(call.Text, " bats for ")
				if !pinchHit {
					continue
				}
				pinchHitters++
				if !slices.ContainsFunc(slices.Concat(card.Sides[0].Batting, card.Sides[1].Batting), func(b engine.BatterBox) bool {
					return strings.EqualFold(b.Name, name) && b.Substitute && b.Positions[0] == "PH"
				}) {
					t.Errorf("%s game %d: %q is not in the box score", game, n+1, call.Text)
				}
			}
			if !slices.ContainsFunc(card.Plays, func(c engine.Call) bool { return len(c.Steps) > 0 }) {
				t.Errorf("%s game %d shows no dice", game, n+1)
			}
		}
		if pinchHitters == 0 {
			t.Errorf("%s: nobody pinch-hit", game)
		}
	}
}

var playableGames = []schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

// proveSide is the scorer's proof: every batter scored, was left on base or was put out.
func proveSide(t *testing.T, side, fielding engine.Side) {
	t.Helper()
	var pa, runs, hits, line, faced, outs, allowed int
	for _, b := range side.Batting {
		pa, runs, hits = pa+b.AB+b.BB+b.HBP+b.SH+b.SF+b.XI, runs+b.R, hits+b.H
		if len(b.Positions) == 0 {
			t.Errorf("%s has no position", b.Name)
		}
	}
	for _, n := range side.Line {
		line += n
	}
	for _, p := range fielding.Pitching {
		faced, outs, allowed = faced+p.BF, outs+p.Outs, allowed+p.R
	}
	if got, want := [...]int{runs, line, allowed, hits, faced, runs + side.LeftOn + outs, len(side.ErrorsBy)},
		[...]int{side.Runs, side.Runs, side.Runs, side.Hits, pa, pa, side.Errors}; got != want {
		t.Errorf("%s: runs, line, runs allowed, hits, batters faced, proof and errors are %v, want %v", side.Team, got, want)
	}
}
