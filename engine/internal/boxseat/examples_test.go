package boxseat_test

import (
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// clemensAndWilliams sets the few cells of the manual's sample cards that its
// worked plays read, with the flip card's number and symbol.
func clemensAndWilliams(throws, bats bb.Hand, symbol bs.Symbol, number int8) func(props) {
	return func(p props) {
		p.batter.Bats, p.pitcher.Throws = bats, throws
		for _, cell := range []struct {
			white, black int
			left, right  string
		}{{1, 1, "DBL1", "DFH2"}, {1, 5, "BB", "BB(-1)"}, {1, 6, "DFO1", "SN1"}, {2, 2, "DFO1", "DFL1"}, {2, 3, "K(2)", "DFO2"}} {
			roll := bs.RollOf(cell.white, cell.black)
			p.batter.VsLeft.Rows[roll], p.batter.VsRight.Rows[roll] = read[bs.Row](cell.left), read[bs.Row](cell.right)
		}
		p.batter.VsRight.HitRange = bs.HitRange{Hit: 70}
		p.pitcher.Early, p.pitcher.Late, p.pitcher.VsLeft.HomeRun, p.pitcher.VsRight.HomeRun = bs.A, bs.E, -5, -4
		p.pitcher.VsLeft.Hits[0], p.pitcher.VsLeft.Hits[6], p.pitcher.VsRight.Hits[6] = read[bs.Block]("BTR/LO2"), read[bs.Block]("RG3"), read[bs.Block]("SG2")
		p.pitcher.VsRight.Walks[-1-bs.FirstWalkHeading] = read[bs.Block]("RG2")
		p.card.Symbol, p.card.Number = symbol, number
	}
}

func TestWorkedPlays(t *testing.T) {
	switching := func(symbol bs.Symbol, number int8) func(props) {
		return clemensAndWilliams(bb.Right, bb.Both, symbol, number)
	}
	rightHanded := func(symbol bs.Symbol) func(props) { return clemensAndWilliams(bb.Right, bb.Right, symbol, 56) }
	roll := func(text string, more ...string) []string { return append(more, "Batter's card: roll "+text+"\n") }
	scenes := []scene{
		{name: "DFL1 is a long fly to center", set: switching(0, 0), dice: roll("22, red die 8", "LF1 with 8 goes to CF"), want: "out in play, on [1], 1 out, 0 in"},
		{name: "against a left-hander it is a deep fly to right", set: clemensAndWilliams(bb.Left, bb.Both, 0, 0),
			dice: roll("22, red die 8", "DFO1 with 8 goes to RF", reroll("Deep fly", 0)), want: "out in play, on [1], 1 out, 0 in"},
		{name: "DFH2 is blocked by RG3 to short, with a force and a check", set: switching(bs.Symbol3E, 56),
			dice: roll("11, red die 3", "RG3 with 3 goes to SS", reroll("Double-play check", 9)), want: "out in play, on [1], 1 out, 0 in", says: "player1"},
		{name: "a blue 80 makes it an automatic hit", set: switching(bs.Symbol3E, 80),
			dice: roll("11, red die 3", "automatic hit", reroll("Deep fly", 9)), want: "home run, on [], 0 out, 2 in"},
		{name: "a right-handed batter would hit SG2 to third", set: rightHanded(bs.Symbol3E),
			dice: roll("11, red die 3", "SG2 with 3 goes to 3B"), want: "out in play, on [2], 1 out, 0 in"},
		{name: "SN1 is blocked by BTR/LO2 with a runner on", set: switching(bs.SymbolMinus3, 56),
			dice: roll("16, red die 6", "LO2 with 6 goes to SS", reroll("Line-out double play", 9)), want: "out in play, on [1], 1 out, 0 in"},
		{name: "from the right side it is a hard single to center", set: rightHanded(bs.SymbolMinus3),
			dice: roll("16, red die 6", "line for CF (hs): from first --(A+2)"), want: "single, on [12], 0 out, 0 in"},
		{name: "BB(-1) is a walk", set: switching(0, 0), dice: roll("15, red die 2"), want: "walk, on [12], 0 out, 0 in"},
		{name: "DFO2 is a deep fly to right, and the runner holds", set: switching(0, 0),
			dice: roll("23, red die 4", "DFO2 with 4 goes to RF", "make -5", reroll("Deep fly", 0)), want: "out in play, on [1], 1 out, 0 in"},
	}
	for i := range scenes {
		scenes[i].row, scenes[i].on = "K", "1"
	}
	runScenes(t, scenes)
}

func TestHitRangeExamples(t *testing.T) {
	// The pitcher turns the symbol into a strikeout, so the three paths differ.
	const hit, symbol, out = "home run", "strikeout", "out in play"
	for _, example := range []struct {
		number          int8
		hitRange        string
		otherwise, risp string
	}{{85, "80", hit, hit}, {78, "80", symbol, symbol}, {85, "(80)", symbol, out}, {85, "80(65)", hit, out}, {66, "80(65)", symbol, out}} {
		after := map[string][2]string{hit: {", on [], 2 out, 1 in", ", on [], 2 out, 2 in"}, symbol: {", on [], 3 out, 0 in", ", on [2], 3 out, 0 in"}, out: {"", ", on [2], 3 out, 0 in"}}
		for i, want := range []string{example.otherwise, example.risp} {
			scene{row: "HR", on: []string{"", "2"}[i], outs: 2, dice: dice(red(5)), want: want + after[want][i], set: func(p props) {
				p.batter.VsRight.HitRange, p.card.Number = read[bs.HitRange](example.hitRange), example.number
				p.block(-3, "K")
			}}.run(t)
		}
	}
}

type outing struct {
	Starter                   bool
	BF, IBB, Outs, EarnedRuns int
}

// tiredAfter says whether a pitcher is tired after some work, by whether the
// fatigue chart comes into a block.
func tiredAfter(t *testing.T, name string, tired bool, set func(props), work outing) {
	t.Run(name, func(t *testing.T) {
		s := scene{row: "HR", want: "strikeout, on [], 1 out, 0 in", set: func(p props) {
			p.block(-3, "K")
			p.Kit.Fatigue = bs.FatigueChart{LevelOne: 10, LevelTwo: []int8{10}}
			set(p)
		}, before: func(g *game.Game) {
			*g.Outing() = scoring.Outing{Starter: work.Starter, BF: work.BF, Outs: work.Outs, IntentionalWalks: work.IBB, EarnedRuns: work.EarnedRuns}
			g.Inning = work.Outs/3 + 1
		}}
		if tired {
			s.want = "home run, on [], 0 out, 1 in"
		}
		s.run(t)
	})
}

func TestFatigueArithmetic(t *testing.T) {
	rated := func(level, rating int8) func(props) {
		return func(p props) { p.Options.FatigueLevel, p.pitcher.Fatigue1, p.pitcher.Fatigue2 = level, rating, rating }
	}
	start := func(bf, outs, earned int) outing {
		return outing{Starter: true, BF: bf, Outs: outs, EarnedRuns: earned}
	}
	// The manual's inning of seven batters costs 6, which takes a 15 to 9.
	tiredAfter(t, "a 15 has 9 left after seven batters", false, rated(2, 15), start(7+8, 3, 2))
	tiredAfter(t, "and nine more runners use them", true, rated(2, 15), start(7+9, 3, 2))
	tiredAfter(t, "an intentional walk is free", false, rated(2, 15), outing{Starter: true, BF: 16, IBB: 1, Outs: 3})
	// A runner costs 1 and the double play that follows a third.
	tiredAfter(t, "a single and a double play leave two thirds of 2", false, rated(2, 2), outing{BF: 2, Outs: 2})
	tiredAfter(t, "which one more out uses", true, rated(2, 2), outing{BF: 3, Outs: 3})
	tiredAfter(t, "a starter has at least 15", false, rated(2, 4), start(14, 0, 2))
	tiredAfter(t, "a starter's rating is 11 in relief", true, rated(2, 20), outing{BF: 11})
	tiredAfter(t, "seven strong innings add 3", false, rated(2, 20), start(29, 21, 1))
	tiredAfter(t, "and no more", true, rated(2, 20), start(30, 21, 1))
	tiredAfter(t, "two earned runs lose the bonus", true, rated(2, 20), start(27, 21, 2))
	tiredAfter(t, "level 1 counts batters", false, rated(1, 25), start(24, 20, 2))
	tiredAfter(t, "level 1 runs out", true, rated(1, 25), start(25, 20, 2))
	tiredAfter(t, "level 1 adds 4 for seven strong innings", false, rated(1, 25), start(28, 21, 0))
	tiredAfter(t, "level 1 gives a starter 20", false, rated(1, 8), start(19, 0, 2))
	tiredAfter(t, "level 1 gives him 15 in relief", true, rated(1, 25), outing{BF: 15})

	weather := func(temperature string, night bool) func(props) {
		return func(p props) {
			p.Options.Weather, p.plan.Schedule[0].Night = true, night
			p.park.Weather[0].Temperature = read[bs.RollChart[bs.Reading]]("11-66 " + temperature)
		}
	}
	tiredAfter(t, "a day over 90 takes 4", true, weather("95+", false), start(16, 0, 2))
	tiredAfter(t, "a night over 90 takes only 2", false, weather("95+", true), start(17, 0, 2))
	tiredAfter(t, "and does take 2", true, weather("95+", true), start(18, 0, 2))
	tiredAfter(t, "mild weather adds 2", false, weather("72 RC", false), start(21, 0, 2))
}

func TestStealArithmetic(t *testing.T) {
	// The manual's pitcher of 1, catcher of A and runner of 1 make +0.5.
	goes := func(p props) {
		p.Options.AutoSteal, p.card.StealSecond, p.card.StealThird = true, -2, -2
		p.pitcher.SBR, p.fielder(bb.C).Arm, p.runner.SBR = 1, bs.A, 1
	}
	roll := func(text string) []string {
		return dice("A steal total of +0.5 is safe on 11-53", "Stolen-base chart: roll "+text+", red die 5")
	}
	runScenes(t, []scene{
		{name: "the last safe roll", row: "K", on: "1", set: goes, dice: roll("53"), want: "strikeout, on [2], 1 out, 0 in"},
		{name: "the next is out", row: "K", on: "1", set: goes, dice: roll("54"), want: "strikeout, on [], 2 out, 0 in"},
		{name: "third adds one to the roll", row: "K", on: "2", outs: 1, set: goes,
			dice: dice("A steal total of +0.5 is safe on 11-52", "Stolen-base chart: roll 53, red die 5"), want: "strikeout, on [], 3 out, 0 in"},
	})
}
