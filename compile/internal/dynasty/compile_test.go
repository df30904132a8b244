package dynasty_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func draft(t *testing.T, opts compile.Options) (*schemas.CardSet, *dy.Cards) {
	t.Helper()
	opts.Game = schemas.Dynasty
	set := testset.Draft(t, testset.SmallSeason(1), opts)
	return set, set.Cards.(*dy.Cards)
}

// A card that the compiler does not call an edge must reach its target, and one that it does must really fall short.
func TestCardsReachTheirTargetsOrSayWhyNot(t *testing.T) {
	set := testset.Small(t, schemas.Dynasty)
	check := func(p *schemas.Person, w *schemas.CardWorking) {
		if p.Plate.PA < set.Targets.League.RegularPA {
			return
		}
		want := p.Plate.Overall
		for outcome, miss := range map[schemas.EdgeOutcome]bb.Fixed{schemas.EdgeHits: w.Overall.Hits() - want.Hits(), schemas.EdgeHomeRuns: w.Overall[bb.HomeRun] - want[bb.HomeRun],
			schemas.EdgeWalks: w.Overall[bb.Walk] - want[bb.Walk], schemas.EdgeStrikeouts: w.Overall[bb.Strikeout] - want[bb.Strikeout]} {
			edge, size := slices.ContainsFunc(w.Edges, func(e schemas.Edge) bool { return e.Outcome == outcome }), math.Abs(miss.Float())
			if !edge && size > 0.006 || edge && size < 0.001 {
				t.Errorf("%s misses his %s by %s, and edge is %t", p.Label(), outcome, miss, edge)
			}
		}
	}
	for i := range set.Targets.Batters {
		check(&set.Targets.Batters[i].Person, &set.Workings.Batters[i])
	}
	for i := range set.Targets.Pitchers {
		check(&set.Targets.Pitchers[i].Person, &set.Workings.Pitchers[i])
	}
}

func TestExtremeTargetsMakeLegalCards(t *testing.T) {
	season := testset.SmallSeason(1)
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// Each of the first players does one thing nearly every time.
	for o := range bb.NumOutcomes {
		var line bb.Odds
		line[o] = bb.One * 99 / 100
		for _, p := range []*schemas.PlateTarget{&targets.Batters[o].Plate, &targets.Pitchers[o].Plate} {
			p.Overall, p.VsLeft, p.VsRight = line, line, line
		}
	}
	set, err := compile.Set(t.Context(), season, targets, compile.Options{Game: schemas.Dynasty})
	if err != nil {
		t.Fatal(err)
	}
	for o, want := range map[bb.Outcome]string{bb.Strikeout: "no rolls left for more strikeouts", bb.InPlayOut: "at the floor"} {
		if edges := fmt.Sprint(set.Workings.Pitchers[o].Edges); !strings.Contains(edges, want) {
			t.Errorf("the pitcher with only %s has the edges %s, want %q", o, edges, want)
		}
	}
}

func TestOverrides(t *testing.T) {
	plain, before := draft(t, compile.Options{})
	i := slices.IndexFunc(before.Batters, func(b dy.Batter) bool { return b.VsRight.Power <= dy.B && b.VsLeft.Power <= dy.B })
	rule := func(rating schemas.RatingName, value string) schemas.Ruling {
		return schemas.Ruling{Player: before.Batters[i].ID, Override: schemas.Override{Rating: rating, Value: value, Reason: "a test"}}
	}
	set, after := draft(t, compile.Options{Rulings: []schemas.Ruling{rule("power", "F"), rule("intangibles", "a"), rule("hot temper", "yes")}})
	if card := after.Batters[i]; card.VsLeft.Power != dy.F || card.VsRight.Power != dy.F || card.Intangibles != dy.A || !card.HotTemper {
		t.Errorf("the overrides gave %+v", card.Player)
	}
	if was, is := plain.Workings.Batters[i].Overall[bb.HomeRun], set.Workings.Batters[i].Overall[bb.HomeRun]; math.Abs((is - was).Float()) > 0.001 {
		t.Errorf("his home runs went from %s to %s; the HOME RUN line should make up for the power", was, is)
	}
	if after.Batters[i] = before.Batters[i]; !reflect.DeepEqual(before, after) {
		t.Error("another card changed")
	}

	season := testset.SmallSeason(1)
	for want, ruling := range map[string]schemas.Ruling{"not a grade": rule("power", "E"), "the most is 10": rule("baserunning", "11"), "steps of 5": rule("error", "52"), "from the season": rule("bats", "L")} {
		_, err := compile.Set(t.Context(), season, &plain.Targets, compile.Options{Game: schemas.Dynasty, Rulings: []schemas.Ruling{ruling}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s %s: got %v, want %q", ruling.Rating, ruling.Value, err, want)
		}
	}
}

func TestCardsAreFittedToTheKit(t *testing.T) {
	kit := dy.StandardKit()
	for i := range kit.Range.Balls {
		kit.Range.Balls[i].Grass, kit.Range.Balls[i].Turf = [dy.Grades]int8{100, 100, 100, 100, 100, 100, 100, 100}, [dy.Grades]int8{100, 100, 100, 100, 100, 100, 100, 100}
	}
	hits := func(set *schemas.CardSet) (sum float64) {
		all, err := compile.LeagueOdds(set)
		if err != nil {
			t.Fatal(err)
		}
		for _, card := range all {
			sum += card.Overall.Hits().Float() / float64(len(all))
		}
		return sum
	}
	standard, cards := draft(t, compile.Options{})
	refitted, _ := draft(t, compile.Options{Kit: &kit})
	want := hits(standard)
	cards.Kit = kit
	if swapped, got := hits(standard), hits(refitted); want-swapped < 0.015 || math.Abs(got-want) > 0.003 {
		t.Errorf("hits are %.3f; with no ball ever missed they are %.3f, and after refitting %.3f", want, swapped, got)
	}
}
