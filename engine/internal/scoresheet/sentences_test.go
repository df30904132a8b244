package scoresheet

import (
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestPlaysReadAsBaseball(t *testing.T) {
	const plate, first, second, third, home = scoring.Plate, scoring.First, scoring.Second, scoring.Third, scoring.Home
	type advances = map[scoring.Base]scoring.Advance
	to := func(base scoring.Base) scoring.Advance { return scoring.Advance{To: base, Unaided: base} }
	outAt := func(base scoring.Base, cause scoring.Cause) scoring.Advance {
		return scoring.Advance{To: base, Out: true, Cause: cause}
	}
	out, forced := outAt(plate, scoring.NoCause), outAt(second, scoring.FieldersChoice)
	for _, c := range []struct {
		play     scoring.Play
		advances advances
		want     string
	}{
		{scoring.Play{Result: scoring.Out, Ball: scoring.Fly, Fielder: bb.LF}, advances{plate: out}, "Ann flies out to left."},
		{scoring.Play{Result: scoring.Out, Ball: scoring.Grounder, Fielder: bb.SS}, advances{plate: to(first), first: forced},
			"Ann grounds to short for a fielder's choice; Bo is out at second."},
		{scoring.Play{Result: scoring.GroundedIntoDP, Ball: scoring.Grounder, Fielder: bb.SecondBase}, advances{plate: out, first: forced, third: to(home)},
			"Ann grounds to second for a double play; Di scores; Bo is out at second."},
		{scoring.Play{Result: scoring.Out, Ball: scoring.Liner, Fielder: bb.SS}, advances{plate: out, first: outAt(first, 0), second: outAt(second, 0)},
			"Ann lines to short for a triple play; Cy is doubled off second; Bo is doubled off first."},
		{scoring.Play{Result: scoring.Single, Fielder: bb.RF}, advances{plate: outAt(second, 0), first: to(third)},
			"Ann singles to right; Bo to third; Ann is thrown out trying to stretch it."},
		{scoring.Play{Result: scoring.Single, Fielder: bb.RF}, advances{plate: to(second), second: outAt(home, 0)},
			"Ann singles to right; Cy is thrown out at home; Ann to second."},
		{scoring.Play{Result: scoring.Single, Ball: scoring.Liner, Fielder: bb.LF, Error: bb.LF}, advances{plate: {To: second, Unaided: first}, second: {To: home, Unaided: third}},
			"Ann lines a single to left; Cy to third; error by left fielder Ed; Cy scores; Ann to second."},
		{scoring.Play{Result: scoring.OnError, Ball: scoring.Fly, Fielder: bb.LF, Error: bb.LF}, advances{plate: {To: second}},
			"Ann flies to left and is safe; error by left fielder Ed; Ann to second."},
		{scoring.Play{}, advances{first: {To: second, Unaided: second, Cause: scoring.StolenBase}}, "Bo steals second."},
		{scoring.Play{Error: bb.C}, advances{first: {To: third, Unaided: second, Cause: scoring.StolenBase}}, "Bo steals second; error by catcher Ed; Bo to third."},
		{scoring.Play{Result: scoring.Strikeout}, advances{plate: out, first: outAt(second, scoring.CaughtStealing)}, "Ann strikes out; Bo is caught stealing second."},
		{scoring.Play{Pitch: scoring.WildPitch}, advances{third: to(home)}, "Wild pitch; Di scores."},
	} {
		p := game.Play{Play: c.play, Runners: [...]*game.Player{{Name: "Ann"}, {Name: "Bo"}, {Name: "Cy"}, {Name: "Di"}}}
		p.Advances = [...]scoring.Advance{to(plate), to(first), to(second), to(third)}
		for from, advance := range c.advances {
			p.Advances[from], p.Bases = advance, p.Bases.With(from)
		}
		if got := tellPlay(&p, &game.Player{Name: "Ed"}, nil); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
