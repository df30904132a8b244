package dynasty

import (
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

func TestCornersIn(t *testing.T) {
	charts := func(p props) {
		p.Kit.GroundBalls.InfieldIn[1], p.Kit.GroundBalls.Force[1] = read[dy.Chart[dy.GroundPlay]]("0-99 lead runner out"), read[dy.Chart[dy.GroundPlay]]("0-99 double play")
	}
	called := func(p props) {
		charts(p)
		p.call(game.CornersIn)
	}
	runScenes(t, []scene{
		{name: "a corner man throws home", row: "Ground Out 3b (?)", on: "13", set: called, want: "out in play, on 12, 1 out, 0 in"},
		{name: "the shortstop plays for two", row: "Ground Out ss (?)", on: "13", set: called, want: "grounded into double play, on none, 2 out, 1 in"},
		{name: "the in result holds for any fielder", row: "Hard Ground Out ss (?); in: GROUND 1B lf", on: "13", set: called, want: "single, on 12, 0 out, 1 in"},
		{name: "the manager calls it late, with one out", row: "Ground Out 3b (?)", on: "13", inning: 8, outs: 1, set: charts, dice: []string{"The corners are in"}, want: "out in play, on 12, 2 out, 0 in"},
	})
}
