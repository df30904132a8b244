package audit_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func ruling(id bb.PlayerID, rating, value string) schemas.Ruling {
	return schemas.Ruling{Player: id, Override: schemas.Override{Rating: schemas.RatingName(rating), Value: value, Reason: "league vote"}}
}

func overruled(game schemas.GameName, rulings ...schemas.Ruling) (*schemas.CardSet, error) {
	season := testset.SmallSeason(1)
	return compile.Set(context.Background(), season, must(ratings.Rate(season, ratings.Options{})), compile.Options{Game: game, Rulings: rulings})
}

// Each rating is overruled on some card, to a value that its scale or another
// card has. A few have only one value in so small a league.
func TestOverridesChangeOnlyTheirCards(t *testing.T) {
	eachGame(t, func(t *testing.T, game schemas.GameName) {
		plain := must(overruled(game))
		index := must(audit.Open(plain))
		var rulings []schemas.Ruling
		ruled := map[audit.Key]schemas.Override{}
		for _, scale := range plain.Workings.Scales {
			values := slices.Clone(scale.Values)
			for _, card := range slices.Backward(index.Cards) {
				i := slices.IndexFunc(card.Ratings, func(r bb.FaceRating) bool { return r.Name == string(scale.Rating) })
				if _, taken := ruled[card.Key()]; taken || i < 0 || card.Role != scale.Role || card.PA() < 100 || card.ID == schemas.GenericBatter {
					continue
				}
				own := card.Ratings[i]
				other := slices.IndexFunc(values, func(value string) bool { return value != own.Value })
				if values = append(values, own.Value); other >= 0 {
					o := schemas.Override{Rating: scale.Rating, Where: own.Where, Value: values[other]}
					rulings, ruled[card.Key()] = append(rulings, schemas.Ruling{Player: card.ID, Role: card.Role, Override: o, Row: len(rulings)}), o
					break
				}
			}
		}
		// A value may be illegal beside the card's other ratings.
		_, err := overruled(game, rulings...)
		refused, _ := err.(schemas.Problems)
		for _, p := range slices.Backward(refused) {
			t.Log(p)
			delete(ruled, audit.Key{ID: rulings[p.Row].Player, Role: rulings[p.Row].Role})
			rulings = slices.Delete(rulings, p.Row, p.Row+1)
		}
		if len(refused) > 2 {
			t.Errorf("%d legal values were refused", len(refused))
		}
		if 3*len(rulings) < 2*len(plain.Workings.Scales) {
			t.Fatalf("only %d of %d ratings were tried", len(rulings), len(plain.Workings.Scales))
		}
		set := must(overruled(game, rulings...))
		d, after := must(audit.Diff(plain, set)), must(audit.Open(set))
		if len(d.Cards) != len(rulings) || len(d.Other) > 0 {
			t.Errorf("%d rulings changed %d cards and %v", len(rulings), len(d.Cards), d.Other)
		}
		for key, o := range ruled {
			if !slices.Contains(after.Card(key).Ratings, bb.FaceRating{Name: string(o.Rating), Where: o.Where, Value: o.Value}) {
				t.Errorf("%v does not show %+v", key, o)
			}
		}
		result := after.Check()
		if wrong := slices.Concat(withCode(result, audit.Edited), withCode(result, audit.OutOfOrder)); !result.Passed || len(wrong) > 0 || len(withCode(result, audit.Overridden)) != len(rulings) {
			t.Errorf("%d errors, %d overrides and %+v", result.Errors, len(withCode(result, audit.Overridden)), wrong)
		}
	})
}

func TestRowsAreFittedAroundAnOverride(t *testing.T) {
	plain := must(overruled(schemas.BoxSeat))
	d := must(audit.Diff(plain, must(overruled(schemas.BoxSeat, ruling(leadoff, "hit_range", "40")))))
	if len(d.Cards) != 1 || len(d.Cards[0].Ratings) < 2 || len(d.Cards[0].Rows) == 0 {
		t.Fatalf("want new hit ranges and rows on one card: %+v", d)
	}
	if moved := d.Cards[0].New[audit.Average] - d.Cards[0].Old[audit.Average]; max(moved, -moved) > bb.One/200 {
		t.Errorf("his average moved by %v", moved)
	}
}

func TestPitchersRatingGoesToHisPitchingCard(t *testing.T) {
	index := must(audit.Open(must(overruled(schemas.BoxSeat, ruling(ace, "SBF", "+4")))))
	cards := index.Of(ace)
	if len(cards) != 2 || cards[0].Role != bb.Pitcher || !slices.Contains(cards[0].Ratings, bb.FaceRating{Name: "SBF", Value: "4"}) {
		t.Errorf("%+v", cards[0].Ratings)
	}
}

func TestBadOverridesAreReportedTogether(t *testing.T) {
	_, err := overruled(schemas.BoxSeat, ruling(leadoff, "SBF", "99"), ruling(leadoff, "Range at CF", "1"), ruling(leadoff, "range", "2"),
		ruling(leadoff, "Speed", "1"), ruling(leadoff, "Bats", "L"), ruling(ace, "HR", "31"),
		ruling("AAA-b2", "Hit range", "70"), ruling("AAA-b2", "Scoring position", "automatic out"))
	want := []string{"99 is too high", "an earlier override sets it to 1", `no rating "Speed"; choose from`, "straight from the season", "31 is too high", "does not go with"}
	problems, _ := err.(schemas.Problems)
	if !slices.EqualFunc(problems, want, func(p schemas.Problem, text string) bool { return strings.Contains(p.Message, text) }) {
		t.Errorf("got:\n%v", err)
	}
}

func TestMatch(t *testing.T) {
	targets := must(ratings.Rate(testset.SmallSeason(1), ratings.Options{}))
	targets.Pitchers[0].Name, targets.Pitchers[1].Name = "Will Smith", "Will Smith"
	m := audit.Match([]schemas.Ruling{ruling("aaa BATTER 1", "SBF", "1"), ruling("Nobody", "SBF", "1"), ruling("Will Smith", "SBF", "1")}, targets)
	if len(m.Rulings) != 1 || m.Rulings[0].Player != leadoff || len(m.Unmatched) != 1 ||
		len(m.Problems) != 2 || m.Problems[0].Severity != schemas.Warning || m.Problems[1].Severity != schemas.Error {
		t.Errorf("%+v", m)
	}
}
