package audit_test

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestScoresLieBetweenTheirCutoffs(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		index, banded := must(audit.Open(testset.Small(t, game))), 0
		for _, card := range index.Cards {
			for _, r := range index.Explain(card).Ratings {
				if r.Score != nil && r.Formula == "" {
					t.Errorf("%s: %s has no formula", card.ID, r.Name)
				}
				if r.Cutoffs == nil {
					continue
				}
				banded++
				if !slices.ContainsFunc(r.Cutoffs, func(b audit.Band) bool {
					return b.Value == r.Value && (b.From == nil || *b.From <= *r.Score) && (b.To == nil || *r.Score < *b.To)
				}) {
					t.Errorf("%s: %s is %s with a score of %v among %v", card.ID, r.Name, r.Value, *r.Score, r.Cutoffs)
				}
			}
		}
		if banded == 0 {
			t.Error("no rating has cut-offs")
		}
	})
}

func TestRatingsGiveTheirRankAndAdjustment(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		index, alike := must(audit.Open(testset.Small(t, game))), map[[3]string][]audit.Rating{}
		for _, card := range index.Cards {
			for _, r := range index.Explain(card).Ratings {
				if r.Rank != nil && r.Rank.Regulars {
					key := [3]string{string(card.Role), r.Name, r.Where}
					alike[key] = append(alike[key], r)
				}
				if (r.Adjustment != nil) != strings.Contains(r.Formula, "adjustment") {
					t.Errorf("%s: %s has the formula %q and the adjustment %v", card.ID, r.Name, r.Formula, r.Adjustment)
				} else if r.Name == "Error" && !strings.HasSuffix(r.Adjustment.Name, " at "+cmp.Or(r.Where, "P")) {
					t.Errorf("%s: his error rating at %q is given %s", card.ID, r.Where, r.Adjustment.Name)
				}
			}
		}
		if len(alike) == 0 {
			t.Error("no regular is ranked")
		}
		for key, ratings := range alike {
			for _, r := range ratings {
				higher := slices.DeleteFunc(slices.Clone(ratings), func(other audit.Rating) bool { return *other.Score <= *r.Score })
				if r.Rank.Place != 1+len(higher) || r.Rank.Of != len(ratings) {
					t.Errorf("%v: %d of %d score higher, and the rank is %+v", key, len(higher), len(ratings), r.Rank)
				}
			}
		}
	})
}

func TestStepsLeadFromTheCountsToTheOdds(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	index := must(audit.Open(set))
	e := index.Explain(index.Of(leadoff)[0])
	steps := map[audit.StepName]audit.Rates{}
	for _, step := range e.Steps {
		if step.Split == bb.SplitAll {
			steps[step.Name] = step.Rates
		}
	}
	line := set.Real.Batting[slices.IndexFunc(set.Real.Batting, func(l schemas.BattingLine) bool { return l.Player == leadoff })]
	if want := bb.Ratio(int64(line.H.Int()), int64(line.AB.Int())); steps[audit.Real][audit.Average] != want {
		t.Errorf("real AVG %v, want %v", steps[audit.Real][audit.Average], want)
	}
	for stat, real := range steps[audit.Real] {
		if sum := real + steps[audit.Steadying][stat] + steps[audit.Miss][stat]; sum != steps[audit.Exact][stat] {
			t.Errorf("%s: the steps add up to %v, not %v", stat, sum, steps[audit.Exact][stat])
		}
	}
}

// A user may cut the evidence out of a set and still have a valid one.
func TestCardsWithoutEvidence(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	set.Targets.Batters, set.Workings.Pitchers, set.Real = set.Targets.Batters[1:], nil, schemas.RealLines{}
	for i := range set.Workings.Scales {
		set.Workings.Scales[i].Values = nil
	}
	index := must(audit.Open(set))
	for _, card := range index.Cards {
		e := index.Explain(card)
		if audit.PrintExplanations(io.Discard, []audit.Explanation{e}); len(e.Steps) < 3 || len(e.VsLeft) == 0 {
			t.Errorf("%s has lost its odds or its rows", card.ID)
		}
	}
	if result := index.Check(); !result.Passed {
		t.Errorf("%+v", result.Findings[0])
	}
}

func TestMatchup(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		set := testset.Small(t, game)
		batter, pitcher, club := names.Player{ID: leadoff}, names.Player{ID: ace}, set.Targets.Plan.Clubs[1]
		want := must(compile.Odds(set, schemas.Matchup{Batter: leadoff, Pitcher: ace, Bases: bb.ScoringPosition, Stage: bb.LateInnings, Park: club.Park}))
		m := must(audit.NewMatchup(set, pitcher, batter, audit.Situation{Bases: "scoring", Stage: "late", Park: string(club.ID)}))
		for o, c := range m.Odds {
			if m.Batter.ID != leadoff || c.Chance != want[o] {
				t.Errorf("%s bats, with %+v; want %v", m.Batter.ID, c, want[o])
			}
		}
		if _, err := audit.NewMatchup(set, batter, names.Player{ID: "AAA-b2"}, audit.Situation{Bases: "empty", Stage: "late"}); err == nil {
			t.Error("two batters met")
		}
	})
}
