package dynasty

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func send(p props) { p.call(game.Send) }
func hold(p props) { p.call(game.Hold) }

func steps(list ...string) []string { return list }

func TestAdvancement(t *testing.T) {
	runScenes(t, []scene{
		{name: "no parenthesis on a single", row: "GROUND 1B", on: "12", set: send, want: "single, on 123, 0 out, 0 in"},
		{name: "no parenthesis on a double", row: "2B INTO GAP", on: "12", set: send, want: "double, on 23, 0 out, 1 in"},
		{name: "(2)", row: "LINE 1B (2)", on: "12", want: "single, on 13, 0 out, 1 in"},
		{name: "(all score)", row: "2B INTO GAP (all score)", on: "123", want: "double, on 2, 0 out, 3 in"},
		{name: "(2-H, 1-3?) held", row: "GROUND 1B rf (2-H, 1-3?)", on: "12", set: hold, want: "single, on 12, 0 out, 1 in"},
		{name: "(2-H, 1-3?) sent", row: "GROUND 1B rf (2-H, 1-3?)", on: "12", set: send, dice: steps("Advancement chart: roll 55\n"), want: "single, on 13, 0 out, 1 in"},
		{name: "thrown out", row: "LINE 1B cf (?)", on: "2", set: send, dice: steps("Advancement chart: roll 99"), want: "single, on 1, 1 out, 0 in"},
		{name: "the throw lets the others up", row: "LINE 1B cf (?)", on: "12", set: send, dice: steps("Advancement chart: roll 10\n"), want: "single, on 23, 0 out, 1 in"},
		{name: "the cut-off play holds them", row: "LINE 1B cf (?)", on: "12", set: func(p props) { send(p); p.runner.Running = 10 }, dice: steps("cut off"), want: "single, on 12, 0 out, 1 in"},
		{name: "the arm counts", row: "2B OFF WALL cf (1-H?)", on: "1", set: func(p props) { p.fielder(bb.CF).Throwing = -4 }, dice: steps("under 30, and is held"), want: "double, on 23, 0 out, 0 in"},
		{name: "a blocked plate counts", row: "2B OFF WALL cf (1-H?)", on: "1", set: func(p props) { p.fielder(bb.C).BlocksPlate = true }, dice: steps("under 73"), want: "double, on 23, 0 out, 0 in"},
		{name: "(3-H, 2-3?)", row: "Long Fly Out cf (3-H, 2-3?)", on: "23", set: hold, want: "sacrifice fly, on 2, 1 out, 1 in"},
		{name: "(3-H?) held", row: "High Fly Out cf (3-H?)", on: "3", set: hold, want: "out in play, on 3, 1 out, 0 in"},
		{name: "line dp", row: "line dp", on: "13", want: "out in play, on 3, 2 out, 0 in"},
		{name: "triple play", row: "triple play", on: "12", want: "out in play, on none, 3 out, 0 in"},
	})
}

func TestGroundBalls(t *testing.T) {
	const grounder = "Ground Out ss (?)"
	runScenes(t, []scene{
		{name: "double play", row: grounder, on: "13", dice: steps("ball chart: roll 45"), want: "grounded into double play, on none, 2 out, 1 in"},
		{name: "no run on the third out", row: grounder, on: "13", outs: 1, dice: steps("ball chart: roll 45"), want: "grounded into double play, on none, 3 out, 0 in"},
		{name: "a poor pivot loses it", row: grounder, on: "1", set: func(p props) { p.fielder(bb.SecondBase).Pivot = 5 }, dice: steps("ball chart: roll 45"), want: "out in play, on 1, 1 out, 0 in"},
		{name: "to the left side the runner holds", row: grounder, on: "2", dice: steps("ball chart: roll 60"), want: "out in play, on 2, 1 out, 0 in"},
		{name: "to the right he moves up", row: "Ground Out 2b (?)", on: "2", dice: steps("ball chart: roll 60"), want: "out in play, on 3, 1 out, 0 in"},
		{name: "infield in", row: grounder, on: "3", inning: 8, dice: steps("infield in, line 20"), want: "out in play, on 1, 1 out, 0 in"},
		{name: "bases full, infield in", row: grounder, on: "123", inning: 8, dice: steps("infield in, line 90"), want: "out in play, on 123, 1 out, 0 in"},
		{name: "the pitcher is always back", row: "Ground Out p (?)", on: "3", inning: 8, dice: steps("infield is in", "first base open, line 20"), want: "out in play, on none, 1 out, 1 in"},
		{name: "hit and run", row: grounder, on: "1", set: hitAndRun(dy.PlainContact), dice: steps("ball chart: roll 45"), want: "out in play, on 2, 1 out, 0 in"},
	})
}

func TestCharts(t *testing.T) {
	fenway := func(wind string) func(props) {
		return func(p props) {
			p.batter.Hits, p.batter.VsRight.Power, p.park.Fences[dy.LeftField] = dy.Pull, dy.A, dy.Fence{Feet: 365, Height: 37}
			p.park.Wind, p.park.Weather[0].Rolls = read[dy.Chart[dy.Wind]]("0-99 "+wind), read[dy.Chart[dy.Conditions]]("0-99 60s clear")
		}
	}
	bench := steps("Distance hit: roll 68", "Right-pull with A power hits it 395 feet to lf,")
	runScenes(t, []scene{
		{name: "the rulebook's deep drive", row: "Deep Drive?", set: fenway("out 10-19"), dice: bench, want: "home run, on none, 0 out, 1 in"},
		{name: "without the wind it hits the wall", row: "Deep Drive?", set: fenway("out 0-9"), dice: bench, want: "double, on 2, 0 out, 0 in"},
		{name: "the rulebook's diving catch", row: "Outfield Range?", set: func(p props) { p.fielder(bb.CF).Range = dy.BPlus },
			dice: steps("results: roll 59", "shot into the gap cf"), want: "out in play, on none, 1 out, 0 in"},
		{name: "a lesser fielder misses it", row: "Outfield Range?", dice: steps("gap cf", "results: roll 59"), want: "double, on 2, 0 out, 0 in"},
		{name: "turf is faster", row: "Infield Range?", set: func(p props) { p.park.Surface = dy.Turf }, dice: steps("hole ss", "results: roll 52"), want: "single, on 1, 0 out, 0 in"},
		{name: "out of position", row: "Infield Range?", set: func(p props) { p.fielder(bb.SS).Position = bb.C }, dice: steps("hole ss, whose range of F", "results: roll 30"), want: "single, on 1, 0 out, 0 in"},
		{name: "a 1B rating has its own range chart", row: "Infield Range?", on: "1", set: hitAndRun(dy.FindsHoles), dice: steps("vacated hole", "results: roll 20", "cut off"), want: "single, on 13, 0 out, 0 in"},
		{name: "error", row: "Error?", on: "3", dice: steps("position: roll 0\nError chart: roll 49"), want: "safe on error, on 1, 0 out, 1 in"},
		{name: "two-base error", row: "Error?", dice: steps("position: roll 0\nError chart: roll 40"), want: "safe on error, on 2, 0 out, 0 in"},
		{name: "no error", row: "Error?", dice: steps("position: roll 0\nError chart: roll 50"), want: "out in play, on none, 1 out, 0 in"},
		{name: "single and error", row: "Error?", on: "2", dice: steps("position: roll 8\nError chart: roll 49"), want: "single, on 2, 0 out, 1 in"},
		{name: "wide zone", row: "Umpire?", dice: steps("strike zone of B or better and finds B"), want: "strikeout, on none, 1 out, 0 in"},
		{name: "tight zone", row: "Umpire?", dice: steps("strike zone of B or better and finds D"), want: "walk, on 1, 0 out, 0 in"},
		{name: "wild pitch", row: "Umpire?; on: Strikeout", on: "3", set: func(p props) { p.batter.VsRight.Rows, p.pitcher.On = rowOf("Umpire?", 0), true },
			dice: steps("finds C: wild pitch", "Strikeout"), want: "strikeout, on none, 1 out, 1 in"},
		{name: "foul territory", row: "Foul?", dice: steps("roll 99\nFoul territory is average: foul"), want: "out in play, on none, 1 out, 0 in"},
		{name: "bad chemistry", row: "Bizarre?", set: func(p props) { p.Batters[clubHitters].Intangibles, p.Pitchers[clubPitchers].Intangibles = dy.F, dy.D },
			dice: steps("chemistry of C or better and finds F"), want: "single, on 1, 0 out, 0 in"},
		{name: "fair chemistry", row: "Bizarre?", set: func(p props) { p.Batters[clubHitters].Intangibles = dy.F }, dice: steps("chemistry of C or better and finds C"), want: "out in play, on none, 1 out, 0 in"},
	})
}

func TestStealsAndBunts(t *testing.T) {
	thief := func(p props) { p.runner.Lead, p.pitcher.Pickoff = [3]int8{8, 5, 2}, 3 }
	bunter := func(p props) { p.call(game.Bunt) }
	dragger := func(p props) { p.batter.Running, p.batter.Bunting = 9, dy.A }
	const k, mustSteal = "Strikeout", "Strikeout; h&r: strikeout (must steal)/A-foul?"
	runScenes(t, []scene{
		{name: "good jump", row: k, on: "1", set: thief, dice: steps("Attempt chart: roll 34", "Steal chart: roll 6"), want: "strikeout, on 2, 1 out, 0 in"},
		{name: "poor lead", row: k, on: "1", set: thief, dice: steps("Attempt chart: roll 36"), want: "strikeout, on 1, 1 out, 0 in"},
		{name: "arm, hold and turf", row: k, on: "1", outs: 2, dice: steps("total of 6", "Steal chart: roll 65"), want: "no result, on none, 3 out, 0 in",
			set: func(p props) {
				thief(p)
				p.fielder(bb.C).Throwing, p.pitcher.HoldSteal, p.park.Surface = -4, 2, dy.Turf
			}},
		{name: "third has its own lead", row: k, on: "2", set: thief, dice: steps("lead of 5", "Steal chart: roll 1\n"), want: "strikeout, on 3, 1 out, 0 in"},
		{name: "home", row: k, on: "3", outs: 2, set: thief, dice: steps("lead of 2", "Steal chart: roll 1"), want: "strikeout, on none, 3 out, 1 in"},
		{name: "pickoff", row: k, on: "1", set: thief, dice: steps("Pickoff throw: roll 2"), want: "strikeout, on none, 2 out, 0 in"},
		{name: "a runner who is not held", row: "WALK", on: "1", inning: 9, outs: 2, lead: -6, set: thief, dice: steps("not held", "Steal chart: roll 1\n"), want: "walk, on 12, 2 out, 0 in"},
		{name: "a strikeout on the hit and run costs 2", row: k, on: "1", set: hitAndRun(dy.PlainContact), dice: steps("total of 5", "Steal chart: roll 60"), want: "strikeout, on none, 2 out, 0 in"},
		{name: "an A fouls off one, and the second may be caught", row: mustSteal, on: "1", set: hitAndRun(dy.Protects), dice: steps("fouls it off", "Foul territory is average: Foul Out"), want: "out in play, on 1, 1 out, 0 in"},
		{name: "sacrifice", row: k, on: "12", set: bunter, dice: steps("C: sacrifice"), want: "sacrifice bunt, on 23, 1 out, 0 in"},
		{name: "lead out", row: k, on: "12", set: bunter, dice: steps("C: lead out"), want: "out in play, on 12, 1 out, 0 in"},
		{name: "bunt for a hit", row: k, set: dragger, dice: steps("Bunt chart: roll 41"), want: "single, on 1, 0 out, 0 in"},
		{name: "a failed one is a plain out", row: k, set: dragger, dice: steps("Bunt chart: roll 90"), want: "out in play, on none, 1 out, 0 in"},
	})
}

func TestUmpiresRotate(t *testing.T) {
	s := newStage("Strikeout", nil)
	var crews, umpires []int
	for _, day := range []bb.Date{0, 1, 2, 3, 10} {
		s.League.Schedule[0].Date = openingDay + day
		if day > 0 {
			s.BeginAgain()
		}
		series := s.rules.clubs[1].series
		crews, umpires = append(crews, series.number), append(umpires, series.umpire)
		if want := s.rules.kit.Crews[series.number][series.umpire]; s.rules.zone != want {
			t.Errorf("day %d: the zone is %s, want %s", day, s.rules.zone, want)
		}
	}
	for game := 1; game < 4; game++ {
		if umpires[game] != (umpires[game-1]+1)%4 {
			t.Errorf("the plate umpires of a series are %v, want each to follow the last", umpires[:4])
		}
	}
	if !slices.Equal(crews, []int{1, 1, 1, 1, 2}) {
		t.Errorf("the crews are %v, want the next for the second series", crews)
	}
}
