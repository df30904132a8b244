package dynasty_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/engine/internal/dynasty"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The engine rolls and the compiler enumerates. They share only the cards.
func TestDiceAgreeWithExactOdds(t *testing.T) {
	const pairs, rolls = 45, 20_000
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.Dynasty, Without: []string{"weather"}})
	cards, plan := set.Cards.(*dy.Cards), &set.Targets.Plan
	roughen(cards)
	table := gametest.New(set, dynasty.New(set), "")
	table.Tracing, table.Script = false, []game.Call{game.Pitch, game.Swing, game.Hold}
	setup := game.Setup{Rules: dynasty.New(set).NewSeason()}
	schedule := slices.Clone(table.League.Schedule)
	var chiSquare, cells float64
	for pair := range pairs {
		number, slot := pair*7%len(plan.Schedule), pair%9
		scheduled, fixture := plan.Schedule[number], &table.League.Schedule[0]
		m := schemas.Matchup{Batter: scheduled.AwayLineup[slot].Player, Pitcher: scheduled.HomePitcher, Park: scheduled.Park, Defense: scheduled.HomeLineup, Bases: bb.BaseSituation(pair % 3)}
		exact, err := compile.Odds(set, m)
		if err != nil {
			t.Fatal(err)
		}
		*fixture = schedule[number]
		fixture.Lineups[0].Order[0] = fixture.Lineups[0].Order[slot]
		var counts [bb.NumOutcomes]float64
		for roll := range rolls {
			// Each game is a new series, with new umpires.
			fixture.Date += 3
			table.Game.Open(fixture, &setup, game.NewDice(uint64(pair), roll))
			table.PlayBall()
			table.SkipTo(1, 0, 0, [...]string{"", "1", "2"}[m.Bases])
			outcome, _ := table.PlayBatter().Result.Outcome()
			counts[outcome]++
		}
		for outcome, got := range counts {
			want := rolls * exact[outcome].Float()
			if math.Abs(got-want) > 4.5*math.Sqrt(want)+1 {
				t.Errorf("%s against %s: %.0f times %s, want %.0f", m.Batter, m.Pitcher, got, bb.Outcome(outcome), want)
			}
			if want > 5 {
				chiSquare, cells = chiSquare+(got-want)*(got-want)/want, cells+1
			}
		}
	}
	if freedom := cells - pairs; chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.0f with %.0f degrees of freedom", chiSquare, freedom)
	}
}

// roughen spreads the ratings and gives the charts more of the rolls. It takes
// away what the exact odds leave out: leadoff ratings, and
// runners who move in mid-turn.
func roughen(cards *dy.Cards) {
	charted := func(rows []dy.Row, seed int) {
		for i := range rows {
			if rows[i].Result.Play.Outcome() == bb.InPlayOut && rows[i].Result.Play.Final() && i%2 == 0 {
				rows[i].Result = dy.Result{Play: dy.ErrorCheck + dy.Play((seed+i)%7)}
			}
		}
	}
	grade := func(i int) dy.Grade { return dy.APlus + dy.Grade(i%dy.Grades) }
	for i := range len(cards.Batters) + 1 {
		b := cards.Hitter(i)
		b.Lead, b.Running, b.Hits, b.VsRight.Power = [3]int8{1, 1, 1}, 5, dy.Tendency(i%2), grade(i/2)
		charted(b.VsRight.Rows, i)
		for j := range b.Fielding {
			b.Fielding[j].Range, b.Fielding[j].Error, b.Fielding[j].Handling = grade(i*3), int8(5+5*(i%20)), grade(i)
		}
	}
	for i := range cards.Pitchers {
		p := &cards.Pitchers[i]
		p.On, p.Off, p.Range = i%2 == 0, false, grade(i)
		charted(p.VsLeft.Rows, i)
	}
	for i := range cards.Parks {
		park := &cards.Parks[i]
		park.Surface, park.FoulTerritory, park.Background, park.Carry, park.Fences[dy.LeftField].Height = dy.Surface(i%2), dy.FoulGround(i%3), grade(2*i), int8(9*i-9), 37
	}
	cards.Kit.Errors.Positions[2].Chance = dy.OnFly
	for _, chart := range [][]dy.Question{cards.Kit.Umpire, cards.Kit.Bizarre} {
		for i := range chart {
			for _, r := range []*dy.Result{&chart[i].Then, &chart[i].Else} {
				if r.Play > dy.Foul {
					r.Play = dy.Foul
				}
			}
		}
	}
}

func TestEveryOptionalRulePlaysASeason(t *testing.T) {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.Dynasty,
		With: []string{"bullpen-warm-up", "ejections", "injuries", "pitcher-rest", "rainouts", "rest-and-rust", "use-limits"}})
	verify := func(jobs int) *schemas.Verification {
		v, err := engine.Verify(t.Context(), set, engine.Options{Replays: 6, Seed: 1, Jobs: jobs})
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	alone := verify(1)
	if !reflect.DeepEqual(alone.Batting, verify(2).Batting) {
		t.Error("two workers gave other results than one")
	}
	if set.Cards.(*dy.Cards).Options = (dy.Options{Weather: true}); reflect.DeepEqual(alone.Batting, verify(1).Batting) {
		t.Error("the rules changed nothing")
	}
}
