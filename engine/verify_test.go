package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/engine/internal/verdict"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	"github.com/waxpack/waxpack/seasons"
)

func ExampleVerify() {
	ctx := context.Background()
	season, _ := seasons.Load(1927)
	targets, _ := ratings.Rate(season, ratings.Options{})
	set, _ := compile.Set(ctx, season, targets, compile.Options{Trial: engine.Trial(0)})
	v, _ := engine.Verify(ctx, set, engine.Options{Replays: 40, Seed: 1})
	fmt.Println("passed:", v.Passed)
	// Output: passed: true
}

func failures(v *schemas.Verification) (names []string) {
	for _, c := range v.Checks {
		if c.Status == schemas.Fail {
			names = append(names, fmt.Sprintf("%s %s: %g over %g", c.Group, c.Check, *c.Value, *c.Limit))
		}
	}
	return names
}

func mustPass(t *testing.T, set *schemas.CardSet, replays int) *schemas.Verification {
	t.Helper()
	v := testset.Verify(t, set, replays)
	if !v.Passed {
		t.Errorf("failed: %q", failures(v))
	}
	return v
}

func TestBoxSeatMeetsTheStandardOn1996(t *testing.T) {
	set := testset.Compile(t, testset.Embedded(t, 1996), ratings.Options{}, compile.Options{})
	for _, c := range mustPass(t, set, 64).Checks {
		// The one needs the home-field rule, and a Box Seat pitcher's card cannot hit a batter.
		if c.Status == schemas.NotJudged && c.Check != "home_wins" && fmt.Sprint(c.Group, ": ", c.Check) != "pitcher lines: hit batters" {
			t.Errorf("%s %s was not judged: %s", c.Group, c.Check, c.Note)
		}
	}
}

func TestTheYardstickIsTheStandards(t *testing.T) {
	for year, want := range map[int]float64{1961: 7.2, 1982: 5.3, 1996: 3.4, 2022: 3.6} {
		s := testset.Embedded(t, year)
		if got, ok := verdict.Yardstick(&schemas.RealLines{Teams: s.Teams, Batting: s.Batting, Pitching: s.Pitching}); !ok || math.Abs(got-want) > 0.1 {
			t.Errorf("%d: %.2f, want %.1f", year, got, want)
		}
	}
}

func leagueTotal(v *schemas.Verification, name string) schemas.CheckRow {
	return v.Checks[slices.IndexFunc(v.Checks, func(c schemas.CheckRow) bool { return c.Group == schemas.LeagueChecks && c.Check == name })]
}

func TestNothingToJudgeIsNotAPass(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	for i := range set.Real.Batting {
		set.Real.Batting[i].CS = bb.Count{}
	}
	v := testset.Verify(t, set, 4)
	if c := leagueTotal(v, "caught stealing"); c.Status != schemas.NotJudged || c.Passed != nil {
		t.Errorf("got %+v", c)
	}
	set.Real = schemas.RealLines{}
	if testset.Verify(t, set, 4).Passed {
		t.Error("a set with no real season passed")
	}
}

func TestFliesAreScoredAsTheSourceDid(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	row := func(rule schemas.SacrificeFlyRule) schemas.BattingRow {
		set.Rules.SacrificeFlies = rule
		return testset.Verify(t, set, 8).Batting[3]
	}
	separate, inBunts, atBats := row(schemas.FliesSeparate), row(schemas.FliesInBunts), row(schemas.FliesAtBats)
	if flies := *separate.SimSF; flies == 0 || *inBunts.SimSH != *separate.SimSH+flies || *inBunts.SimAB != *separate.SimAB || *atBats.SimAB != *separate.SimAB+flies {
		t.Errorf("%g flies: SH %g and %g, AB %g, %g and %g", flies, *separate.SimSH, *inBunts.SimSH, *separate.SimAB, *inBunts.SimAB, *atBats.SimAB)
	}
}

func TestTheSeedAloneDecides(t *testing.T) {
	set := testset.Small(t, schemas.BoxSeat)
	run := func(seed uint64, jobs int) *schemas.Verification {
		v, err := engine.Verify(context.Background(), set, engine.Options{Replays: 70, Seed: seed, Jobs: jobs})
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	if one := run(1, 1); !reflect.DeepEqual(one, run(1, 2)) || reflect.DeepEqual(one.Batting, run(2, 1).Batting) {
		t.Error("jobs changed the result, or the seed did not")
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := engine.Verify(ctx, set, engine.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled replay returned %v", err)
	}
}

// However extreme or thin a league, it must compile to legal cards that play.
func TestAnyLeagueCompilesAndPlays(t *testing.T) {
	league := rapid.Custom(func(t *rapid.T) *schemas.Season {
		s := testset.SmallSeason(rapid.Uint64().Draw(t, "seed"))
		s.Rules.Innings = rapid.SampledFrom([]int{0, 6, 7, 9}).Draw(t, "innings")
		keep, extreme := rapid.IntRange(1, 13).Draw(t, "batters"), rapid.IntRange(0, 4).Draw(t, "extreme")
		s.Batting = slices.DeleteFunc(s.Batting, func(l schemas.BattingLine) bool { return int(l.Player[len(l.Player)-1]-'0') > keep })
		s.Pitching = s.Pitching[:rapid.IntRange(0, len(s.Pitching)).Draw(t, "pitchers")]
		for i := range s.Batting {
			l := &s.Batting[i]
			switch extreme {
			case 1:
				l.H, l.HR, l.Doubles, l.Triples, l.SO = l.AB, l.AB, bb.Known(0), bb.Known(0), bb.Known(0)
			case 2:
				l.H, l.HR, l.Doubles, l.Triples, l.SO = bb.Known(0), bb.Known(0), bb.Known(0), bb.Known(0), l.AB
			case 3:
				l.PlateCounts, l.G, l.PA, l.SB = schemas.PlateCounts{AB: l.AB, H: l.H}, bb.Count{}, bb.Count{}, l.AB
			}
		}
		return s
	})
	for seed := range 16 {
		season := league.Example(seed)
		targets, err := ratings.Rate(season, ratings.Options{})
		if errors.Is(err, ratings.ErrNeedsContext) {
			targets, err = ratings.Rate(season, ratings.Options{Context: testset.SmallSeason(9)})
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		set, err := compile.Set(context.Background(), season, targets, compile.Options{Trial: func(ctx context.Context, set *schemas.CardSet, r trials.Request) (*trials.Trial, error) {
			r.Replays = 1
			return engine.Trial(1)(ctx, set, r)
		}})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, c := range testset.Verify(t, set, 2).Checks {
			if c.Value != nil && (math.IsNaN(*c.Value+*c.Limit) || math.IsInf(*c.Value+*c.Limit, 0)) {
				t.Errorf("seed %d: %s %s is %g, with a limit of %g", seed, c.Group, c.Check, *c.Value, *c.Limit)
			}
		}
	}
}

// In an amateur league the pitchers are everyday players, and games last seven innings.
func TestAmateursPitchAndBat(t *testing.T) {
	season := testset.SmallSeason(1)
	season.Rules.Innings = 7
	season.Batting = slices.DeleteFunc(season.Batting, func(l schemas.BattingLine) bool { return strings.Contains(string(l.Player), "-p") })
	for i := range season.Pitching {
		line := &season.Pitching[i]
		line.Player = bb.PlayerID(strings.Replace(string(line.Player), "-p", "-b", 1))
		line.PlateCounts, line.BF, line.Outs = schemas.PlateCounts{}, bb.Known(line.BF.Int()*5/6), bb.Known(line.Outs.Int()*7/9)
	}
	v := testset.Verify(t, testset.Draft(t, season, compile.Options{}), 8)
	if perGame := pitching(func(r *schemas.PitchingRow) float64 { return *r.SimOuts })(v) / 4 / testset.SmallGames; perGame < 20.5 || perGame > 22 {
		t.Errorf("a club gets %.1f outs a game", perGame)
	}
	// The first is a starter and the sixth a reliever who plays third every day.
	if starter, reliever := v.Batting[0], v.Pitching[5]; *starter.SimGS < 90 || *reliever.SimG < 20 {
		t.Errorf("the starter is in %.0f lineups, and the reliever pitches %.0f times", *starter.SimGS, *reliever.SimG)
	}
}
