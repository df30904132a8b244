package ballgame

import "testing"

func TestAccountReadsAsBaseball(t *testing.T) {
	ann, bo, cy := &Player{Name: "Ann"}, &Player{Name: "Bo"}, &Player{Name: "Cy"}
	move := func(p *Player, from, to Base) event { return event{runner: p, from: from, to: to} }
	out := func(p *Player, from Base) event { return event{runner: p, from: from, out: true} }
	for _, c := range []struct {
		story        story
		phrase, want string
	}{
		{story{[]event{out(ann, Plate)}, ann, Out}, "flies to left", "Ann flies out to left."},
		{story{[]event{out(bo, First), move(ann, Plate, First)}, ann, Out}, "grounds to short", "Ann grounds to short for a fielder's choice; Bo is out at second."},
		{story{[]event{out(bo, First), out(ann, Plate), move(cy, Third, Home)}, ann, GroundedIntoDP}, "grounds to second",
			"Ann grounds to second for a double play; Bo is out at second; Cy scores."},
		{story{[]event{out(ann, Plate), out(cy, Second), out(bo, First)}, ann, Out}, "lines to short",
			"Ann lines to short for a triple play; Cy is thrown out from second; Bo is thrown out from first."},
		{story{[]event{move(bo, First, Third), out(ann, Plate)}, ann, Single}, "singles to right", "Ann singles to right; Bo to third; Ann is thrown out trying to stretch it."},
		{story{[]event{{remark: "error by Cy"}, move(ann, Plate, Second)}, ann, OnError}, "flies to left", "Ann flies to left and is safe; error by Cy; Ann to second."},
		{story{events: []event{{remark: stolenBase}, move(bo, First, Second)}}, "", "Bo steals second."},
		{story{[]event{out(ann, Plate), {remark: caughtStealing}, out(bo, First)}, ann, Strikeout}, "", "Ann strikes out; Bo is caught stealing second."},
		{story{events: []event{{remark: "wild pitch"}, move(cy, Third, Home)}}, "", "Wild pitch; Cy scores."},
	} {
		if got := c.story.tell(c.phrase); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
