package boxseat_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	homer, struckOut, retired = "home run, on [], 0 out, 1 in", "strikeout, on [], 1 out, 0 in", "out in play, on [], 1 out, 0 in"
	singled, doubled          = "single, on [1], 0 out, 0 in", "double, on [2], 0 out, 0 in"
)

func TestSymbols(t *testing.T) {
	form := func(symbol bs.Symbol, early, late bs.Grade) func(props) {
		return func(p props) {
			p.card.Symbol, p.pitcher.Early, p.pitcher.Late = symbol, early, late
			p.block(2, "K")
			p.block(3, "K")
		}
	}
	scenes := []scene{
		{name: "2D reads heading 2", inning: 1, set: form(bs.Symbol2D, bs.C, bs.E), want: struckOut},
		{name: "2D stands against an Early D", inning: 1, set: form(bs.Symbol2D, bs.D, bs.A), want: homer},
		{name: "2D ignores both in the sixth", inning: 6, set: form(bs.Symbol2D, bs.E, bs.E), want: struckOut},
		{name: "3E reads heading 3 against a Late D", inning: 7, set: form(bs.Symbol3E, bs.E, bs.D), want: struckOut},
		{name: "3E stands against a Late E", inning: 7, set: form(bs.Symbol3E, bs.A, bs.E), want: homer},
		{name: "A is an out against an Early A", inning: 1, set: form(bs.SymbolA, bs.A, bs.C), want: retired},
		{name: "A stands against a B", inning: 1, set: form(bs.SymbolA, bs.B, bs.A), want: homer},
		{name: "B is an out against a Late B", inning: 8, set: form(bs.SymbolB, bs.C, bs.B), want: retired},
		{name: "B stands in the second", inning: 2, set: form(bs.SymbolB, bs.A, bs.A), want: homer},
		{name: "BTR lets a hit stand with the bases empty", set: func(p props) { p.block(-3, "BTR/K") }, want: homer},
		{name: "the low-average chart gives the symbol", dice: dice("Low-average chart: roll 61", "symbol 2"), want: struckOut, set: func(p props) {
			p.batter.VsRight.HitChart = new(bs.HitChart(0))
			p.block(2, "K")
		}},
	}
	for i := range scenes {
		scenes[i].row, scenes[i].dice = "HR", append(scenes[i].dice, red(5))
	}
	runScenes(t, scenes)
}

func TestBlueResults(t *testing.T) {
	blocks := func(p props) {
		p.pitcher.VsRight.Walks[3-bs.FirstWalkHeading], p.pitcher.VsRight.Strikeouts[0-bs.FirstKHeading] = read[bs.Block]("PU1"), read[bs.Block]("PU1")
	}
	runScenes(t, []scene{
		{name: "a blocked walk", row: "BB(3)", set: blocks, dice: dice(red(5)), want: retired},
		{name: "a blocked starred walk is a strikeout", row: "BB(3)*", set: blocks, want: struckOut},
		{name: "a starred walk that stands", row: "BB(2)*", set: blocks, want: "walk, on [1], 0 out, 0 in"},
		{name: "a blocked strikeout", row: "K(0)", set: blocks, dice: dice(red(5)), want: retired},
		{name: "a plain K ignores the pitcher", row: "K", set: blocks, want: struckOut},
		{name: "a walk forces only who it must", row: "BB", on: "13", want: "walk, on [123], 0 out, 0 in"},
		{name: "a split row on a 4", row: "K/HR", dice: dice(red(4)), want: struckOut},
		{name: "a split row on a 5", row: "K/HR", dice: dice(red(5)), want: homer},
		{name: "DFM is deep on a 6", row: "DFM1", dice: dice(red(6), reroll("Deep fly", 9)), want: homer},
		{name: "DFM2 is LF4 on a 7", row: "DFM2", dice: dice(red(7), "read as LF4"), want: retired},
		{name: "SPH is its out with a man on first", row: "PU1-SPH", on: "1", dice: dice(red(5)), want: "out in play, on [1], 1 out, 0 in"},
		{name: "SPH is a hit with a man on third", row: "PU1-SPH", on: "3", dice: dice(red(6), reroll("Scoring-position hit chart", 4)), want: "single, on [1], 0 out, 1 in"},
		{name: "OI picks a corner", row: "PU-OI", dice: dice(red(3), "goes to 3B"), want: retired},
	})
}

func TestDeepFlies(t *testing.T) {
	rated := func(pitcher, park int8, wind string) func(props) {
		return func(p props) {
			p.pitcher.VsRight.HomeRun, p.park.HomeRunRight, p.Options.Weather = pitcher, park, true
			p.park.Weather[0].Direction, p.park.Weather[0].Velocity = read[bs.RollChart[bs.Wind]]("11-66 "+wind), read[bs.RollChart[bs.Reading]]("11-66 15+")
		}
	}
	runScenes(t, []scene{
		{name: "three parts add up", row: "DFO1", set: rated(-5, 2, "1"), dice: dice(red(1), "wind +3 make +0", reroll("Deep fly", 6)), want: homer},
		{name: "one under the number", row: "DFO1", set: rated(-5, 2, "1"), dice: dice(red(1), "needs 6\n", reroll("Deep fly", 5)), want: retired},
		{name: "wind in subtracts", row: "DFO1", set: rated(0, 0, "5"), dice: dice(red(1), "wind -3 make -3", reroll("Deep fly", 6)), want: retired},
		{name: "wind to another field does nothing", row: "DFO1", set: rated(0, 0, "3"), dice: dice(red(1), "wind +0", reroll("Deep fly", 6)), want: homer},
		{name: "r fails on a 4", row: "DFO1", set: rated(-10, 0, "4"), dice: dice(red(1), "needs 9r", reroll("Deep fly re-roll", 4)), want: retired},
		{name: "r passes on a 5", row: "DFO1", set: rated(-10, 0, "4"), dice: dice(red(1), reroll("Deep fly re-roll", 5)), want: homer},
		{name: "a deep out scores the man on third", row: "DFO1", on: "3", dice: dice(red(1), reroll("Deep fly", 0)), want: "sacrifice fly, on [], 1 out, 1 in"},
	})
}

func TestErrorChecks(t *testing.T) {
	// Every fielder is rated 10.
	asks := func(need int8, star bool) func(props) {
		return func(p props) {
			c := p.card
			c.GB, c.FB, c.POP, c.HIT, c.STL, c.TwoBases = need, need, need, need, need, star
		}
	}
	described := func(p props) {
		asks(11, false)(p)
		p.Options.ErrorDescriptions = true
	}
	stealing := func(throw bool) func(props) {
		return func(p props) {
			asks(11, false)(p)
			p.Options.AutoSteal, p.card.StealSecond, p.card.PickoffThrow = true, -2, throw
		}
	}
	runScenes(t, []scene{
		{name: "an equal rating makes the play", row: "RG1", set: asks(10, false), dice: dice(red(0)), want: retired},
		{name: "only a 0 is checked", row: "RG1", set: asks(21, false), dice: dice(red(1)), want: retired},
		{name: "GB, with the card's fielder", row: "RG1", on: "1", set: asks(11, false), dice: dice(red(0), "RG1 with 5 goes to SS"), want: "safe on error, on [12], 0 out, 0 in"},
		{name: "GB with a star", row: "RG1", on: "2", set: asks(11, true), dice: dice(red(0)), want: "safe on error, on [2], 0 out, 1 in"},
		{name: "FB is two bases", row: "NF1", on: "1", set: asks(11, false), dice: dice(red(0)), want: "safe on error, on [23], 0 out, 0 in"},
		{name: "POP", row: "PU1", set: asks(11, true), dice: dice(red(0)), want: "safe on error, on [1], 0 out, 0 in"},
		{name: "a liner with an even black die", row: "LO1", set: asks(11, false), dice: dice("2, " + red(0)), want: "safe on error, on [1], 0 out, 0 in"},
		{name: "a liner with an odd one", row: "LO1", set: asks(11, false), dice: dice("3, " + red(0)), want: retired},
		{name: "HIT comes after the advance", row: "SN2", on: "1", set: asks(11, false), dice: dice(red(0)), want: "single, on [23], 0 out, 0 in"},
		{name: "a described grounder that moves only forced runners", row: "RG1", on: "13", set: described, dice: dice(red(0), reroll("Ground-ball error", 0)),
			want: "safe on error, on [123], 0 out, 0 in", says: "juggles"},
		{name: "one that gives the runners more than the batter", row: "RG1", on: "12", set: described, dice: dice(red(0), reroll("Ground-ball error", 7)), want: "safe on error, on [13], 0 out, 1 in"},
		{name: "a described fly", row: "NF1", on: "1", set: described, dice: dice(red(0), reroll("Fly-ball error", 9)), want: "safe on error, on [3], 0 out, 1 in"},
		{name: "a described hit", row: "SN2", set: described, dice: dice(red(0), reroll("Error on a hit", 9)), want: "single, on [3], 0 out, 0 in", says: "dugout"},
		{name: "a kit without the charts", row: "NF1", dice: dice(red(0)), want: "safe on error, on [2], 0 out, 0 in", set: func(p props) {
			described(p)
			p.Kit.Errors = nil
		}},
		{name: "never on a strikeout", row: "K", set: asks(21, false), dice: dice(red(0)), want: struckOut},
		{name: "STL is a steal and a base", row: "K", on: "1", set: stealing(false), dice: dice("Stolen-base chart: roll 66, red die 0"), want: "strikeout, on [3], 1 out, 0 in"},
		{name: "E is a wild pickoff throw", row: "K", on: "1", set: stealing(true), want: "strikeout, on [2], 1 out, 0 in", says: "pitcher"},
	})
}

func TestRangePlays(t *testing.T) {
	// Every fielder is rated 2.
	asks := func(check bs.RangeCheck) func(props) {
		return func(p props) { p.card.Symbol, p.card.Range = bs.SymbolR, check }
	}
	ballpark := func(number int8, more func(props)) func(props) {
		return func(p props) {
			asks(bs.AlwaysMade)(p)
			p.card.Park, p.park.TripleFaces = &number, 5
			p.park.Singles, p.park.Doubles = bs.ParkColumn{bs.ParkHit, bs.ParkHit, bs.ParkHit}, bs.ParkColumn{bs.ParkHit}
			more(p)
		}
	}
	muffs := func(check bs.RangeCheck) func(props) {
		return func(p props) {
			asks(check)(p)
			p.card.FB, p.card.HIT = 21, 21
		}
	}
	plain := func(p props) { p.Options.BallparkFielders = false }
	runScenes(t, []scene{
		{name: "a lower rating takes the hit away", row: "SN1", set: asks(bs.UnderThree), dice: dice(red(6)), want: retired},
		{name: "an equal one does not", row: "SN1", set: asks(bs.UnderTwo), dice: dice(red(6)), want: singled},
		{name: "a hit batter is never checked", row: "HBP", set: asks(bs.AlwaysMade), want: "hit by pitch, on [1], 0 out, 0 in"},
		{name: "a deep fly not reached is a double", row: "DFH1", set: asks(bs.NeverMade), dice: dice(red(1), reroll("Deep fly", 0)), want: doubled},
		{name: "or a home run", row: "DFH1", set: asks(bs.NeverMade), dice: dice(red(1), reroll("Deep fly", 9)), want: homer},
		{name: "a deep fly reached is an out", row: "DFH1", set: asks(bs.AlwaysMade), dice: dice(red(1)), want: retired},
		{name: "power picks the infielder", row: "SN1", dice: dice(red(1), "against the 3B's"), want: retired, set: func(p props) {
			asks(bs.AlwaysMade)(p)
			p.batter.VsRight.Power = bs.Strong
		}},
		{name: "RNG made is the out", row: "RNG-NF1", set: asks(bs.UnderThree), dice: dice(red(5)), want: retired},
		{name: "RNG missed on a normal fly is a single", row: "RNG-NF1", set: asks(bs.UnderTwo), dice: dice(red(5)), want: singled},
		{name: "RNG missed on a long fly is a double", row: "RNG-LF1", set: asks(bs.NeverMade), dice: dice(red(5)), want: doubled},
		{name: "a hit taken away still has its error check", row: "SN1", set: muffs(bs.AlwaysMade), dice: dice(red(0)), want: "safe on error, on [2], 0 out, 0 in"},
		{name: "and so has an out that became a hit", row: "RNG-NF1", set: muffs(bs.NeverMade), dice: dice(red(0)), want: "single, on [2], 0 out, 0 in"},
		{name: "but not under an older kit", row: "SN1", dice: dice(red(0)), want: retired, set: func(p props) {
			muffs(bs.AlwaysMade)(p)
			p.Kit.RangePlays = nil
		}},
		{name: "the kit names the out", row: "SN1", dice: dice(red(6)), want: retired, says: "short fly", set: func(p props) {
			asks(bs.AlwaysMade)(p)
			p.Kit.RangePlays.Single = bs.SF
		}},
		{name: "and the hit", row: "RNG-NF1", dice: dice(red(5)), want: doubled, set: func(p props) {
			asks(bs.NeverMade)(p)
			p.Kit.RangePlays.Doubles = []bs.Play{bs.NF}
		}},
		{name: "BP overrules the fielder", row: "SN1", set: ballpark(-2, plain), dice: dice(red(6)), want: singled},
		{name: "a range of 2 adds 1 to BP", row: "SN1", set: ballpark(-2, func(props) {}), dice: dice(red(6), "ballpark row -1"), want: retired},
		{name: "BP can be switched off", row: "SN1", set: ballpark(-4, func(p props) { p.Options.BallparkEffects = false }), dice: dice(red(6)), want: retired},
		{name: "BP is not for deep flies", row: "DFH1", set: ballpark(-4, plain), dice: dice(red(1)), want: retired},
		{name: "row -4 gives a B runner a triple", row: "DB1", set: ballpark(-4, plain), dice: dice(red(4), reroll("Ballpark triple", 4)), want: "triple, on [3], 0 out, 0 in"},
		{name: "and a C runner a double", row: "DB1", dice: dice(red(4), reroll("Ballpark triple", 4)), want: doubled, set: ballpark(-4, func(p props) {
			plain(p)
			p.batter.Running = bs.RunsC
		})},
		{name: "a peculiarity sets the advance", row: "SN1", on: "1", dice: dice(red(6)), want: "single, on [1], 0 out, 1 in", says: "ivy", set: ballpark(-4, func(p props) {
			plain(p)
			p.park.Singles[0], p.park.Peculiarity = bs.ParkPeculiarHit, &bs.Peculiarity{Description: "lost in the ivy", Bases: 3}
		})},
	})
}

func TestOutfieldChecks(t *testing.T) {
	card := func(check bs.RangeCheck, rating int8, runner bs.Running) func(props) {
		return func(p props) {
			p.card.Single, p.card.Double, p.card.Z, p.runner.Running = check, check, true, runner
			p.fielder(bb.LF).Range, p.fielder(bb.CF).Range = rating, rating
		}
	}
	toCenter, downTheLine := dice(red(8), black(6), "OF CK"), dice(red(5), black(6), "OF CK")
	runScenes(t, []scene{
		{name: "example 1: a 3 holds the single", row: "SN1", set: card(bs.UnderFour, 3, bs.RunsB), dice: toCenter, want: singled},
		{name: "example 1: a 4 lets it by", row: "SN1", set: card(bs.UnderFour, 4, bs.RunsB), dice: toCenter, want: doubled},
		{name: "example 2: a 2 leaves the double", row: "DB1", set: card(bs.UnderTwo, 2, bs.RunsB), dice: downTheLine, want: doubled},
		{name: "example 2: a 1 cuts it off", row: "DB1", set: card(bs.UnderTwo, 1, bs.RunsB), dice: downTheLine, want: singled},
		{name: "example 3: the arm gets him", row: "DB1", set: card(bs.ArmCheck, 2, bs.RunsB), dice: append(downTheLine[:3:3], reroll("OF CK arm", 0)), want: "single, on [], 1 out, 0 in"},
		{name: "Z scores an A from first", row: "SN1", on: "1", set: card(bs.AlwaysMade, 2, bs.RunsA), dice: toCenter, want: "single, on [1], 0 out, 1 in"},
		{name: "Z holds a C at third on a double", row: "DB1", on: "2", set: card(bs.NeverMade, 2, bs.RunsC), dice: downTheLine, want: "double, on [23], 0 out, 0 in"},
		{name: "but not with two outs", row: "DB1", on: "2", outs: 2, set: card(bs.NeverMade, 2, bs.RunsC), dice: downTheLine, want: "double, on [2], 2 out, 1 in"},
	})
}

func TestBaseAdvance(t *testing.T) {
	code := func(text string, runner bs.Running, more ...func(props)) func(props) {
		return func(p props) {
			p.Kit.Hits.Singles[6].FromFirst, p.Kit.Hits.Singles[6].FromSecond, p.runner.Running = read[bs.Advance](text), read[bs.Advance](text), runner
			for _, set := range more {
				set(p)
			}
		}
	}
	send, hold := func(p props) { p.call(game.Send) }, func(p props) { p.call(game.Hold) }
	runningClub := func(p props) { p.plan.Clubs[0].Running = 2 * bb.One }
	const example = "B4,A2(C4,B2)"
	holds, takes := "single, on [12], 0 out, 0 in", "single, on [13], 0 out, 0 in"
	scenes := []scene{
		{name: "a B needs a 4", on: "1", set: code(example, bs.RunsB), dice: dice(black(3)), want: holds},
		{name: "and goes on it", on: "1", set: code(example, bs.RunsB), dice: dice(black(4)), want: takes},
		{name: "an A+ always goes", on: "1", set: code(example, bs.RunsAPlus), dice: dice(black(1)), want: takes},
		{name: "a C goes only with two outs", on: "1", outs: 2, set: code(example, bs.RunsC), dice: dice(black(4)), want: "single, on [13], 2 out, 0 in"},
		{name: "the coach holds him", on: "2", set: code("-- cd", bs.RunsB, hold), want: "single, on [13], 0 out, 0 in"},
		{name: "the coach sends him safely", on: "2", set: code("-- cd", bs.RunsB, send), dice: dice(reroll("Coach's decision", 5)), want: "single, on [1], 0 out, 1 in"},
		{name: "he is thrown out, and the back runner moves up", on: "12", set: code("-- cd", bs.RunsB, send),
			dice: dice(reroll("Coach's decision", 6), reroll("Back runner", 9)), want: "single, on [13], 1 out, 0 in"},
		{name: "conservative makes a B a C", on: "1", lead: -5, set: code("B", bs.RunsB), want: holds},
		{name: "aggressive makes a B an A", on: "1", inning: 7, set: code("A", bs.RunsB, runningClub), want: takes},
		{name: "aggressive must try on a star", on: "1", inning: 7, set: code("*--", bs.RunsB, runningClub, hold), dice: dice(reroll("Coach's decision", 0)), want: takes},
		{name: "normal ignores the star", on: "1", set: code("*--", bs.RunsB, send), want: holds},
		{name: "styles can be switched off", on: "1", lead: -5, set: code("B", bs.RunsB, func(p props) { p.Options.RunningStyles = false }), want: takes},
	}
	for i := range scenes {
		scenes[i].row, scenes[i].dice = "SN1", append(scenes[i].dice, red(6))
	}
	runScenes(t, scenes)
}

func TestGrounders(t *testing.T) {
	pivot := func(position bb.Position, rating int8) func(props) {
		return func(p props) { p.fielder(position).DP = rating }
	}
	off := func(p props) { p.Options.RunOnContact, p.Options.GuardLines = false, false }
	const twoDown, forced = "grounded into double play, on [], 2 out, 0 in", "out in play, on [1], 1 out, 0 in"
	toShort := func(more ...string) []string { return append(more, red(5)) }
	check, noHit := func(face int) string { return reroll("Double-play check", face) }, reroll("Infield-in hit check", 9)
	runScenes(t, []scene{
		{name: "a double play", row: "RG1", on: "1", dice: toShort(check(4)), want: twoDown},
		{name: "the batter beats the relay", row: "RG1", on: "1", dice: toShort(check(5)), want: forced},
		{name: "a good second baseman turns it", row: "RG1", on: "1", set: pivot(bb.SecondBase, -1), dice: toShort(check(5)), want: twoDown},
		{name: "the shortstop is the middle man from the right side", row: "RG1", on: "1", set: pivot(bb.SS, 1), dice: dice(red(3), check(4)), want: forced},
		{name: "no run scores on an inning-ending one", row: "RG1", on: "13", outs: 1, dice: toShort(check(0)), want: "grounded into double play, on [3], 3 out, 0 in"},
		{name: "with the infield back all move up", row: "SG1", on: "123", dice: toShort(), want: "out in play, on [23], 1 out, 1 in"},
		{name: "with it in the runner holds", row: "RG1", on: "3", inning: 7, dice: toShort(noHit), want: "out in play, on [3], 1 out, 0 in"},
		{name: "but the ball may get through", row: "RG1", on: "3", inning: 7, dice: toShort(reroll("Infield-in hit check", 0)), want: "single, on [1], 0 out, 1 in"},
		{name: "a force at home", row: "RG1", on: "123", inning: 7, dice: toShort(noHit), want: "out in play, on [123], 1 out, 0 in"},
		{name: "on contact he scores", row: "RG1", on: "3", outs: 1, inning: 7, dice: toShort(noHit, reroll("Run on contact", 7)), want: "out in play, on [], 2 out, 1 in"},
		{name: "or is thrown out", row: "RG1", on: "3", outs: 1, inning: 7, dice: toShort(noHit, reroll("Run on contact", 6)), want: "out in play, on [1], 2 out, 0 in"},
		{name: "or doubled off a liner", row: "LO1", on: "3", outs: 1, inning: 7, dice: toShort(reroll("Line-out double play", 7)), want: "out in play, on [], 3 out, 0 in"},
		{name: "contact can be switched off", row: "RG1", on: "3", outs: 1, inning: 7, set: off, dice: toShort(noHit), want: "out in play, on [3], 2 out, 0 in"},
		{name: "a guarded line takes a double on a 5", row: "DB1", inning: 8, lead: -1, dice: dice(red(2), reroll("Guarding the lines", 5)), want: retired},
		{name: "and not on a 4", row: "DB1", inning: 8, lead: -1, dice: dice(red(2), reroll("Guarding the lines", 4)), want: doubled},
		{name: "it gives a single on a 6", row: "HG1", inning: 8, lead: -1, dice: dice(red(2), reroll("Guarding the lines", 6)), want: singled},
		{name: "and not on a 5", row: "HG1", inning: 8, lead: -1, dice: dice(red(2), reroll("Guarding the lines", 5)), want: retired},
	})
}

func TestSteals(t *testing.T) {
	// The card asks for 3, the runner has 2 and the pitcher the given SBF.
	auto := func(hold int8, more ...func(props)) func(props) {
		return func(p props) {
			p.Options.AutoSteal, p.card.StealSecond, p.card.StealThird, p.runner.SBF, p.pitcher.SBF = true, 3, 3, 2, hold
			for i := range p.Kit.Steals.Safe {
				p.Kit.Steals.Safe[i] = bs.Rolls
			}
			for _, set := range more {
				set(p)
			}
		}
	}
	move := func(m bs.Move) func(props) { return func(p props) { p.pitcher.Move = m } }
	sure := func(p props) { p.Options.PickoffRatings = false }
	stays, steals := "strikeout, on [1], 1 out, 0 in", "strikeout, on [2], 1 out, 0 in"
	roll := func(text string, more ...string) []string { return append(more, "Stolen-base chart: roll "+text) }
	scenes := []scene{
		{name: "the combined SBF falls short", on: "1", set: auto(0), want: stays},
		{name: "it is enough", on: "1", set: auto(1, sure), want: steals},
		{name: "four ahead in the sixth", on: "1", inning: 6, lead: 4, set: auto(1, sure), want: steals},
		{name: "four ahead in the seventh", on: "1", inning: 7, lead: 4, set: auto(1), want: stays},
		{name: "four behind in the sixth", on: "1", inning: 6, lead: -4, set: auto(1), want: stays},
		{name: "two behind in the ninth", on: "1", inning: 9, lead: -2, set: auto(1), want: stays},
		{name: "a star ignores the score", on: "1", lead: 9, set: auto(1, sure, func(p props) { p.card.StealAlways = true }), want: steals},
		{name: "third only with one out", on: "2", set: auto(1), want: steals},
		{name: "third with one out", on: "2", outs: 1, set: auto(1), dice: roll("44"), want: "strikeout, on [3], 2 out, 0 in"},
		{name: "first and third uses the jump chart", on: "13", set: auto(1, sure), dice: dice("Jump chart: roll 16, red die 5"), want: "strikeout, on [23], 1 out, 0 in"},
		{name: "where he may get no jump", on: "13", set: auto(1), dice: dice("Jump chart: roll 21, red die 5"), want: "strikeout, on [13], 1 out, 0 in"},
		{name: "a pickoff on 11", on: "1", set: auto(1), dice: roll("11", reroll("Pickoff and balk chart", 0)), want: "strikeout, on [], 2 out, 0 in"},
		{name: "a balk on 12", on: "1", set: auto(1), dice: roll("12", reroll("Pickoff and balk chart", 5)), want: steals, says: "alk"},
		{name: "Ex picks him off on 13", on: "1", set: auto(1, move(bs.ExcellentMove)), dice: roll("13"), want: "strikeout, on [], 2 out, 0 in"},
		{name: "Pr balks on 13", on: "1", set: auto(1, move(bs.PoorMove)), dice: roll("13"), want: steals, says: "alk"},
		{name: "the third out ends the batter's turn", on: "1", outs: 2, set: auto(1, move(bs.ExcellentMove)), dice: roll("13"), want: ", on [], 3 out, 0 in"},
	}
	for i := range scenes {
		scenes[i].row = "K"
	}
	runScenes(t, scenes)
}

func TestHitAndRun(t *testing.T) {
	called := func(runner bs.Running) func(props) {
		return func(p props) {
			p.call(game.HitAndRun)
			p.batter.VsRight.HitAndRun, p.runner.Running = bs.A, runner
		}
	}
	scenes := []scene{
		{name: "a strikeout takes 2.5 off the steal", row: "K", set: called(bs.RunsB),
			dice: dice("A steal total of -2.5", "Stolen-base chart: roll 44, red die 5"), want: "strikeout, on [], 2 out, 0 in"},
		{name: "the grade makes contact", row: "K", set: called(bs.RunsB), dice: dice(reroll("Hit-and-run contact", 4)), want: "out in play, on [2], 1 out, 0 in"},
		{name: "a grounder is no double play", row: "HG1", set: called(bs.RunsB), dice: dice(red(5)), want: "out in play, on [2], 1 out, 0 in"},
		{name: "a liner is", row: "LO1", set: called(bs.RunsB), dice: dice(red(5)), want: "out in play, on [], 2 out, 0 in"},
		{name: "a single to center is two bases", row: "SN1", set: called(bs.RunsCMinus), dice: dice(red(6)), want: "single, on [13], 0 out, 0 in"},
		{name: "to left an A needs a 3", row: "SN1", set: called(bs.RunsA), dice: dice(red(5)), want: "single, on [13], 0 out, 0 in"},
		{name: "and a B a 7", row: "SN1", set: called(bs.RunsB), dice: dice(red(5)), want: "single, on [12], 0 out, 0 in"},
		{name: "a double scores him", row: "DB1", set: called(bs.RunsCMinus), dice: dice(red(1)), want: "double, on [2], 0 out, 1 in"},
	}
	for i := range scenes {
		scenes[i].on = "1"
	}
	runScenes(t, scenes)
}

// With two runners going, the range line's own field, center, is not where the ball went.
func TestHitAndRunBehindAThrowHome(t *testing.T) {
	scene{row: "RNG-NF1", on: "12", want: "single, on [12], 0 out, 1 in",
		dice: dice(red(1), reroll("Coach's decision", 0), reroll("Back runner", 0)),
		set: func(p props) {
			p.card.Range, p.Kit.Hits.RangeSingle.FromSecond = bs.NeverMade, read[bs.Advance]("-- cd")
			p.call(game.HitAndRun)
			p.call(game.Send)
		}}.run(t)
}

func TestBuntsAndWalks(t *testing.T) {
	bunt := func(p props) {
		p.call(game.Bunt)
		p.card.GB = 11
	}
	roll := func(text string) []string { return dice("Sacrifice chart: roll " + text) }
	runScenes(t, []scene{
		{name: "a sacrifice", row: "HR", on: "12", set: bunt, dice: roll("33, red die 5"), want: "sacrifice bunt, on [23], 1 out, 0 in"},
		{name: "a hit", row: "HR", on: "1", set: bunt, dice: roll("11, red die 5"), want: "single, on [12], 0 out, 0 in"},
		{name: "the lead runner is out", row: "HR", on: "12", set: bunt, dice: roll("62, red die 5"), want: "out in play, on [12], 1 out, 0 in"},
		{name: "an error adds a base to a sacrifice", row: "HR", on: "1", set: bunt, dice: roll("33, red die 0"), want: "sacrifice bunt, on [13], 0 out, 0 in"},
		{name: "an error saves the lead runner", row: "HR", on: "1", set: bunt, dice: roll("62, red die 0"), want: "safe on error, on [12], 0 out, 0 in"},
		{name: "an intentional walk", row: "HR", on: "2", outs: 2, want: "intentional walk, on [12], 2 out, 0 in",
			set: func(p props) { p.call(game.IntentionalWalk) }},
	})
}

func TestWildPitchesAndRarePlays(t *testing.T) {
	cards := func(rating, catcher int8) func(props) {
		return func(p props) {
			p.Options.WildPitchCards, p.pitcher.WildPitch, p.fielder(bb.C).Range = true, rating, catcher
			p.block(-3, "K")
		}
	}
	check := func(face, ruling int) []string {
		steps := dice("a wild-pitch card\n" + reroll("Wild-pitch check", face))
		if ruling >= 0 {
			steps = append(steps, reroll("Scorer's ruling", ruling))
		}
		return steps
	}
	rare := func(play string) func(props) {
		return func(p props) {
			p.Kit.RareFaces, p.Kit.RarePlays, p.card.GB = 10, read[bs.RollChart[bs.RarePlay]]("11-66 "+play), 11
			p.batter.VsRight.Rows[0], p.pitcher.WildPitch = read[bs.Row]("K"), 5
		}
	}
	const held, movedUp = "strikeout, on [1], 1 out, 0 in", "strikeout, on [2], 1 out, 0 in"
	first := dice("read as RP/+WP")
	runScenes(t, []scene{
		{name: "a wild pitch", row: "HR", on: "1", set: cards(0, 2), dice: check(3, 0), want: movedUp, says: "ild pitch"},
		{name: "a passed ball", row: "HR", on: "1", set: cards(0, 2), dice: check(3, 9), want: movedUp, says: "assed ball"},
		{name: "the pitcher's rating is added", row: "HR", on: "1", set: cards(1, 2), dice: check(3, -1), want: held},
		{name: "a better catcher stops it", row: "HR", on: "1", set: cards(0, 1), dice: check(3, -1), want: held},
		{name: "without the cards RP/+WP checks", row: "RP/+WP", on: "3", dice: dice("RP/+WP\n" + reroll("Wild-pitch check", 0)), want: "strikeout, on [], 1 out, 1 in",
			set: func(p props) {
				rare("roll again")(p)
				p.pitcher.WildPitch = 0
			}},
		{name: "interference", row: "RP/+WP", set: rare("interference"), dice: first, want: "interference, on [1], 0 out, 0 in"},
		{name: "a bad hop is always checked", row: "RP/+WP", set: rare("bad hop"), dice: first, want: "safe on error, on [1], 0 out, 0 in"},
		{name: "a dribbler is the catcher's", row: "RP/+WP", set: rare("dribbler"), dice: first, want: "safe on error, on [1], 0 out, 0 in", says: "catcher"},
		{name: "a triple play", row: "RP/+WP", on: "12", set: rare("triple play"), dice: first, want: "out in play, on [], 3 out, 0 in"},
		{name: "caught napping", row: "RP/+WP", on: "1", set: rare("caught napping"), dice: first, want: "strikeout, on [], 2 out, 0 in"},
	})
}

// The deck is dealt through before any card comes up again.
func TestSixWildPitchCardsInEachPass(t *testing.T) {
	set, p := plainSet("HR")
	p.Options.WildPitchCards, p.pitcher.WildPitch = true, 5
	p.Kit.Deck = slices.Repeat([]bs.FlipCard{*p.card}, 100)
	p.block(-3, "K")
	table := gametest.New(set, boxseat.New(set), "")
	table.Begin(1)
	const passes = 20
	for range 100 * passes {
		table.SkipTo(1, 0, 0, "3")
		table.Outing().BF = 0
		table.PlayBatter()
	}
	// The last pass may end before its last wild-pitch cards.
	n := strings.Count(table.Account(), "a wild-pitch card")
	if n > 6*passes || n < 6*(passes-1) {
		t.Errorf("%d wild-pitch cards in %d passes through the deck", n, passes)
	}
}
