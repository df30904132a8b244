package boxseat_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// oddRows reach the notation that the solver seldom writes.
var oddRows = []string{"RNG-LF2", "RNG-HG-II/LO3", "LO1", "DFL2/DFM1", "NF-OO", "HR/TP1", "BB(1)*/K(3)", "SG3-SPH", "FP2/DFH1", "DB3/SN2", "RP/+WP"}

// The engine rolls and the compiler enumerates. They share only the cards.
func TestDiceAgreeWithExactOdds(t *testing.T) {
	const pairs, rolls = 120, 40_000
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Without: []string{"weather", "wild-pitch-cards", "auto-steal", "guard-lines"}})
	cards, plan, random := set.Cards.(*bs.Cards), &set.Targets.Plan, rand.New(rand.NewPCG(3, 4))
	for i := range cards.Batters {
		b := &cards.Batters[i]
		for _, side := range bb.Sides {
			for range 8 {
				b.Column(side).Rows[random.IntN(bs.Rolls)] = read[bs.Row](oddRows[random.IntN(len(oddRows))])
			}
			if column := b.Column(side); column.HitChart == nil && i%2 == 0 {
				column.HitRange.Out = 80
			}
		}
		for j := range b.Fielding {
			b.Fielding[j].Range, b.Fielding[j].Error = int8(1+random.IntN(4)), int8(random.IntN(12))
		}
	}
	for i := range cards.Pitchers {
		p := &cards.Pitchers[i]
		p.Early, p.Late, p.WildPitch = bs.A+bs.Grade(i%5), bs.A+bs.Grade(i/5%5), 5
	}
	for i := range cards.Parks {
		cards.Parks[i].HomeRunLeft, cards.Parks[i].TripleFaces = int8(3*i-4), 9
	}
	// These would change the situation in mid-turn.
	for roll, play := range cards.Kit.RarePlays {
		if play == bs.Balk || play == bs.CaughtNapping || play >= bs.PitcherThrows {
			cards.Kit.RarePlays[roll] = bs.RollAgain
		}
	}
	table := gametest.New(set, boxseat.New(set), "")
	table.Tracing, table.Script = false, []game.Call{game.Pitch, game.Swing}
	schedule := slices.Clone(table.League.Schedule)
	var total, expected bb.Odds
	var chiSquare, cells float64
	for pair := range pairs {
		number, slot := random.IntN(len(plan.Schedule)), random.IntN(9)
		scheduled := plan.Schedule[number]
		m := schemas.Matchup{Batter: scheduled.AwayLineup[slot].Player, Pitcher: scheduled.HomePitcher, Park: scheduled.Park,
			Defense: scheduled.HomeLineup, Bases: bb.BaseSituation(pair % 3), Stage: bb.Stage(pair / 3 % 4)}
		exact, err := compile.Odds(set, m)
		if err != nil {
			t.Fatal(err)
		}
		fixture := &table.League.Schedule[0]
		*fixture = schedule[number]
		fixture.Lineups[0].Order[0] = fixture.Lineups[0].Order[slot]
		table.Begin(pair)
		var rolled [bb.NumOutcomes]float64
		for roll := range rolls {
			table.BeginAgain()
			table.Dice = game.NewDice(uint64(pair), roll)
			table.SkipTo([...]int{1, 4, 7, 4}[m.Stage], 0, 0, [...]string{"", "1", "2"}[m.Bases])
			if m.Stage == bb.InRelief {
				table.Outing().Starter = false
			}
			outcome, _ := table.PlayBatter().Result.Outcome()
			rolled[outcome]++
		}
		for o, n := range rolled {
			want := exact[o].Float() * rolls
			total[o], expected[o] = total[o]+bb.Fixed(n), expected[o]+exact[o]*rolls
			if math.Abs(n-want) > 4.5*math.Sqrt(want)+2 {
				t.Errorf("%+v: %s came up %.0f times, and the odds say %.1f", m, bb.Outcome(o), n, want)
			}
			if want > 10 {
				chiSquare, cells = chiSquare+(n-want)*(n-want)/want, cells+1
			}
		}
	}
	// Pooling shows a bias too small for any one pair to.
	for o, n := range total {
		if want := expected[o].Float(); math.Abs(float64(n)-want) > 4*math.Sqrt(want) {
			t.Errorf("over all pairs %s came up %d times, and the odds say %.0f", bb.Outcome(o), int(n), want)
		}
	}
	if freedom := cells - pairs; chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.0f on %.0f degrees of freedom", chiSquare, freedom)
	}
}
