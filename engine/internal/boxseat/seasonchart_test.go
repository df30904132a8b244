package boxseat_test

import (
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/common"
)

func TestThrowChart(t *testing.T) {
	out := func(p props) { p.Season.RunnerOut = common.ThrowRolls }
	wild := func(need int8) func(props) {
		return func(p props) { p.Season.WildThrow, p.card.GB = common.ThrowRolls, need }
	}
	runScenes(t, []scene{
		{name: "the batter is out stretching", row: "SN1", set: out, dice: dice(red(1)), want: "single, on [], 1 out, 0 in", says: "stretch"},
		{name: "the lead runner is out first", row: "SN1", on: "1", set: out, dice: dice(red(1), black(1)), want: "single, on [1], 1 out, 0 in", says: "thrown out at third"},
		{name: "a run counts before the third out", row: "SN1", on: "3", outs: 2, set: out, dice: dice(red(1)), want: "single, on [], 3 out, 1 in"},
		{name: "a runner is out after a catch", row: "SF1", on: "1", set: out, dice: dice(red(1)), want: "out in play, on [], 2 out, 0 in"},
		{name: "a walk draws no throw", row: "BB", set: out, want: "walk, on [1], 0 out, 0 in"},
		{name: "nor does a pop-up", row: "PU1", on: "1", set: out, dice: dice(red(1)), want: "out in play, on [1], 1 out, 0 in"},
		{name: "a wild relay moves everyone", row: "SN1", set: wild(11), dice: dice(red(1)), want: "single, on [2], 0 out, 0 in", says: "error by third baseman"},
		{name: "a sure hand does not", row: "SN1", set: wild(10), dice: dice(red(1)), want: singled},
	})
}

func TestPickoffThrows(t *testing.T) {
	runScenes(t, []scene{{name: "the catcher throws it away", row: "RP/+WP", on: "3", says: "Error by catcher", want: "strikeout, on [], 1 out, 1 in",
		dice: dice("catcher throws down"), set: func(p props) {
			p.card.GB, p.pitcher.WildPitch = 11, 5
			for roll := 1; roll < len(p.batter.VsRight.Rows); roll++ {
				p.batter.VsRight.Rows[roll] = read[bs.Row]("K")
			}
		}}})
}

func TestHomeField(t *testing.T) {
	always := func(on bool) func(props) {
		return func(p props) { p.Season.HomeField, p.Options.HomeField = common.HomeFieldRolls, on }
	}
	runScenes(t, []scene{
		{name: "a visitor's home run does not count", row: "K/HR", set: always(true), dice: dice("read as HR", "read as K"), want: struckOut, says: "rolls again"},
		{name: "his second result stands", row: "HR", set: always(true), want: homer, says: "rolls again"},
	})
	noRoll := scene{row: "K/HR", set: always(false), dice: dice("read as HR"), want: homer}
	t.Run("the rule starts off", noRoll.run)
	noRoll.set, noRoll.before = always(true), func(g *game.Game) { g.LeadsOff = false }
	t.Run("it is for the first batter only", noRoll.run)
}

func TestAStrikeoutOnTheHitAndRun(t *testing.T) {
	call := func(p props) { p.call(game.HitAndRun) }
	const safe, caught = "Stolen-base chart: roll 11, red die 5", "Stolen-base chart: roll 66, red die 5"
	runScenes(t, []scene{
		{name: "the man on third holds", row: "K", on: "13", set: call, dice: dice(safe), want: "strikeout, on [23], 1 out, 0 in"},
		{name: "a double steal", row: "K", on: "12", set: call, dice: dice(safe), want: "strikeout, on [23], 1 out, 0 in", says: "steals second"},
		{name: "the throw is to third", row: "K", on: "12", set: call, dice: dice(caught), want: "strikeout, on [2], 2 out, 0 in", says: "caught stealing third"},
		{name: "full bases hold", row: "K", on: "123", set: call, want: "strikeout, on [123], 1 out, 0 in"},
	})
}
